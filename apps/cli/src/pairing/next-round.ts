import { err, ok, type Result } from '@pawnhall/engine';
import { bergerRoundCount, pairRoundRobin, pairTeams } from '@pawnhall/tournament';
import { describeTrfError, type Pair, pairRound, parseTrf, type Trf, TRF_LIMITS } from '@pawnhall/tournament';
import { readLimited } from '../files.ts';
import { describeRefusal, EXIT_CODES, type Failure, NO_TOTAL_ROUNDS, otherSystem } from './failures.ts';

export type Round = { readonly round: number; readonly pairs: readonly Pair[]; readonly bye: number | null };

export function readTournament(file: string): Result<Trf, Failure> {
  const bytes = readLimited(file, TRF_LIMITS.bytes);
  if (!bytes.ok) return err({ exitCode: EXIT_CODES.fileAccess, message: `Cannot read it: ${bytes.error}.` });
  const parsed = parseTrf(bytes.value);
  if (parsed.ok) return parsed;
  const { line, code } = parsed.error;
  const exitCode = code === 'too-large' ? EXIT_CODES.tooLarge : EXIT_CODES.badRequest;
  return err({ exitCode, message: describeTrfError(parsed.error), details: { line, code } });
}

export function nextSwissRound(trf: Trf): Result<Round, Failure> {
  // A caller of the engine has asked for the Dutch system, so only the coded record can stand in its way.
  if (trf.kindCode && (trf.otherSystem || trf.system !== 'swiss')) return err(otherSystem(trf.kindCode, 'FIDE_DUTCH'));
  if (trf.totalRounds === null) return err(NO_TOTAL_ROUNDS);
  const pairing = pairRound(trf);
  return pairing.ok ? pairing : err(describeRefusal(pairing.error));
}

export function nextTeamSwissRound(trf: Trf, table: NonNullable<Trf['teamEvent']>): Result<Round, Failure> {
  if (trf.otherSystem) return err(otherSystem(trf.otherSystem, 'FIDE_TEAM'));
  if (trf.totalRounds === null) return err(NO_TOTAL_ROUNDS);
  const pairing = pairTeams(table);
  if (pairing.ok) return pairing;
  if (pairing.error.code !== 'no-legal-pairing') return err(describeRefusal(pairing.error));
  const { code, round } = pairing.error;
  const message = `There is no legal pairing for round ${round}: it would take a rematch, a forbidden match or a second bye.`;
  return err({ exitCode: EXIT_CODES.impossible, message, details: { code } });
}

export function nextRoundRobinRound(
  entrants: Parameters<typeof pairRoundRobin>[0],
  cycles: number,
): Result<Round, Failure> {
  const next = pairRoundRobin(entrants, cycles);
  if (!next) {
    const totalRounds = bergerRoundCount(entrants.length, false) * cycles;
    return err(describeRefusal({ code: 'all-rounds-paired', totalRounds }));
  }
  const { round, pairs, free } = next;
  if (free.length <= 1) return ok({ round, pairs, bye: free[0] ?? null });
  const message = `The rounds so far follow no Berger table, and the games that are left cannot fill round ${round} without a rematch.`;
  return err({ exitCode: EXIT_CODES.impossible, message, details: { code: 'no-legal-pairing', reason: 'rematch' } });
}

/** White's and Black's start numbers, with the bye last, against 0. */
export function boardsOf({ pairs, bye }: Pick<Round, 'pairs' | 'bye'>): [number, number][] {
  const boards = pairs.map(({ white, black }): [number, number] => [white, black]);
  return bye === null ? boards : [...boards, [bye, 0]];
}

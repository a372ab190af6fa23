import { attending } from '../attendance.ts';
import { alteredBy, edit } from '../changes.ts';
import { byId } from '../evolve.ts';
import { mirrored, boardResultOf } from '../results.ts';
import { isOnline, newGame, openingGame } from '../seats.ts';
import { colorOf } from '../sheet.ts';
import type { BoardResult, GameReport, Pairing, StaffRole } from '../state.ts';
import { boardRef, type CommandOf, type Context, did, type Outcome, refuse, unseenChanges } from './decision.ts';
import { offScreen, playerOfDevice } from './devices.ts';
import { unattendedStarts } from './rounds.ts';

export function setResult(context: Context, pairing: Pairing, command: CommandOf<'set-result'>): Outcome {
  if (command.attempt !== pairing.attempt) return refuse('old-attempt');
  const { result, isProvisional = false, withdraw } = command;
  if (withdraw !== undefined && !colorOf(pairing, withdraw)) return refuse('unknown-player');
  const leaver = byId(context.state.players, withdraw ?? 0);
  const leaving = leaver ? edit('players', leaver, attending(context.state, leaver, 'withdrawn')) : [];
  const also = leaving.length > 0 && { withdrawn: withdraw };
  const by: StaffRole = context.by === 'assistant' ? 'assistant' : 'director';
  const unseen = unseenChanges(context)
    .filter(({ of, id }) => of === 'pairings' && id === pairing.id)
    .flatMap(alteredBy);
  // A result names colours, so it means something else once they have been swapped.
  if (unseen.includes('white')) return refuse('conflict');
  const was = boardResultOf(pairing);
  const isFirm = pairing.report !== null || pairing.ruling?.isProvisional === false;
  const isUnseen = unseen.includes('ruling') || unseen.includes('report');
  const isOutranked = by === 'assistant' && pairing.ruling?.by !== 'assistant';
  const board = boardRef(pairing);
  if (isFirm && (isUnseen || isOutranked) && (result !== was || isProvisional)) {
    if (result === null || isProvisional) return refuse(isUnseen ? 'conflict' : 'not-allowed');
    return did({ kind: 'result-disputed', board, result, ...also }, [
      ...edit('pairings', pairing, { conflict: { result, by } }),
      ...leaving,
    ]);
  }
  const isAgreement = isFirm && result === was && !isProvisional;
  const ruling = isAgreement ? pairing.ruling : result && { result, isProvisional, by, atMs: context.nowMs };
  // Agreeing with a result settles no dispute that the sender has not seen.
  const conflict = isAgreement && unseen.includes('conflict') ? pairing.conflict : null;
  return did({ kind: 'result-set', board, result, was, isProvisional, ...also }, [
    ...edit('pairings', pairing, { ruling, conflict }),
    ...leaving,
  ]);
}

export function correctColors(_: Context, pairing: Pairing, { white }: CommandOf<'correct-colors'>): Outcome {
  if (!colorOf(pairing, white)) return refuse('unknown-player');
  if (isOnline(pairing)) return refuse('board-is-online');
  const turn = <Held extends { readonly result: BoardResult }>(held: Held | null): Held | null =>
    held && { ...held, result: mirrored(held.result) };
  const { white: whiteMs, black: blackMs } = pairing.penalties;
  const swapped = {
    white: pairing.black,
    black: pairing.white,
    ruling: turn(pairing.ruling),
    report: turn(pairing.report),
    conflict: turn(pairing.conflict),
    penalties: {
      ...(blackMs === undefined ? {} : { white: blackMs }),
      ...(whiteMs === undefined ? {} : { black: whiteMs }),
    },
    // A game left for a wooden board had the other colours, so it is no record of this one.
    game: null,
  };
  const board = boardRef({ ...pairing, ...swapped });
  return did({ kind: 'colors-corrected', board }, white === pairing.white ? [] : edit('pairings', pairing, swapped));
}

export function replay({ state, newGameId }: Context, pairing: Pairing, { attempt }: CommandOf<'replay'>): Outcome {
  if (attempt !== pairing.attempt) return refuse('old-attempt');
  const blank = {
    ...pairing,
    attempt: attempt + 1,
    report: null,
    ruling: null,
    conflict: null,
    relay: null,
    penalties: {},
  };
  const next = {
    ...blank,
    game: isOnline(pairing) && !pairing.game.links ? newGame(newGameId()) : openingGame(state, blank, newGameId),
  };
  const commands = unattendedStarts(state, [next]);
  return did({ kind: 'replayed', board: boardRef(pairing) }, edit('pairings', pairing, next), { commands });
}

export function reportResult(context: Context, pairing: Pairing, command: CommandOf<'report-result'>): Outcome {
  if (!context.state.settings.playersReport) return refuse('not-allowed');
  const player = playerOfDevice(context);
  if (!player || !colorOf(pairing, player.id)) return refuse('not-your-board');
  if (command.attempt !== pairing.attempt) return refuse('old-attempt');
  if (isOnline(pairing)) return refuse('board-is-online');
  const { result } = command;
  const isFirm = pairing.report !== null || pairing.ruling?.isProvisional === false;
  if (isFirm && result !== boardResultOf(pairing)) return refuse('board-decided');
  const changes = isFirm ? [] : edit('pairings', pairing, { report: { result, by: 'player', atMs: context.nowMs } });
  return did({ kind: 'result-reported', board: boardRef(pairing), result }, changes);
}

export function takeGameReport({ state, nowMs }: Context, pairing: Pairing, reported: GameReport): Outcome {
  if (!isOnline(pairing) || pairing.game.id !== reported.gameId || pairing.attempt !== reported.attempt) {
    return refuse('old-attempt');
  }
  const board = boardRef(pairing);
  // A tablet left lying must not decide a game that is being played on wood. A real no-show is the desk's to enter.
  if (reported.isForfeit && pairing.game.isUnchosen && !state.settings.isUnattended) {
    return did({ kind: 'moved-to-wood', board }, [
      ...edit('pairings', pairing, { game: null }),
      ...offScreen(state, pairing),
    ]);
  }
  // A game that was restored from a backup no longer knows who came.
  const result = reported.isForfeit && pairing.report?.result === '--' ? '--' : reportedResult(reported);
  const isRepeated = result === (pairing.report?.result ?? null);
  const report = isRepeated ? pairing.report : result && { result, by: 'game' as const, atMs: nowMs };
  return did(
    result && !isRepeated
      ? { kind: 'result-reported', board, result }
      : { kind: 'game-status', board, status: reported.status },
    edit('pairings', pairing, { report, game: { ...pairing.game, status: reported.status } }),
  );
}

export function noteRelays({ state }: Context, { boards }: CommandOf<'relay'>): Outcome {
  const changes = boards.flatMap(({ pairing: id, white, offer }) => {
    const pairing = byId(state.pairings, id);
    return pairing && colorOf(pairing, white) ? edit('pairings', pairing, { relay: { white, offer } }) : [];
  });
  return did({ kind: 'relayed', pairings: changes.map(({ id }) => id) }, changes);
}

function reportedResult({ result, isForfeit, isDoubleForfeit }: GameReport): BoardResult | null {
  if (!isForfeit || result === null || result === '1/2-1/2') return result;
  if (isDoubleForfeit) return '--';
  return result === '1-0' ? '+-' : '-+';
}

import type { RoundEntry } from '../crosstable.ts';
import type { SectionProblem } from './draft.ts';
import { byId } from './evolve.ts';
import { formatOf, totalRoundsOf } from './formats/index.ts';
import { TOURNAMENT_LIMITS } from './limits.ts';
import { roundSheet, roundsPublished } from './sheet.ts';
import type { RequestedBye } from './state.ts';
import type { Sheet } from './view-types.ts';

/** How far ahead byes are offered in a section that has no last round. */
const ROUNDS_AHEAD = 4;

export type ByeRounds = { readonly missed: readonly number[]; readonly toCome: readonly number[] };

/** The rounds in which a player can be given a bye: those they missed, and those not yet paired. */
export function byeRounds(sheet: Sheet, playerId: number): ByeRounds {
  const player = byId(sheet.players, playerId);
  const section = player && byId(sheet.sections, player.section);
  if (!section || !formatOf(section).allows.byes) return { missed: [], toCome: [] };
  const played = roundsPublished(sheet, section.id);
  const length = totalRoundsOf(sheet, section) ?? played + ROUNDS_AHEAD;
  const rounds = Array.from({ length }, (_, index) => index + 1);
  const wasMissed = (round: number): boolean =>
    roundSheet(sheet, section.id, round).sittingOut.some((one) => one.player === playerId && one.why !== 'pairing');
  return { missed: rounds.slice(0, played).filter(wasMissed), toCome: rounds.slice(played) };
}

/** Where a section has enough players present but too few to pair, those who have asked to miss its next round. */
export function byesInTheWay(sheet: Sheet, { code, section }: SectionProblem): number[] {
  const present = sheet.players.filter((player) => player.section === section && player.attendance === 'present');
  if (code !== 'too-few-players' || present.length < 2) return [];
  const round = roundsPublished(sheet, section) + 1;
  return present.filter(({ byes }) => byes.some((bye) => bye.round === round)).map(({ id }) => id);
}

/** The byes that a player or a team asked for, from their rounds in a file. */
export function requestedByesIn(rounds: readonly (RoundEntry | null)[]): RequestedBye[] {
  return rounds
    .slice(0, TOURNAMENT_LIMITS.rounds)
    .flatMap((entry, index) =>
      entry?.kind === 'bye' && entry.bye !== 'pairing' ? { round: index + 1, bye: entry.bye } : [],
    );
}

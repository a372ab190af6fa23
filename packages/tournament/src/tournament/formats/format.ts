import { err, ok, type Result } from '@pawnhall/engine';
import type { Crosstable } from '../../crosstable.ts';
import type { Exception, Obstacle, Pair, PairingOptions, UnmetWish } from '../../pairing/types.ts';
import type { Standings, StandingsOptions } from '../../standings/index.ts';
import type { Refusal, SectionDraft } from '../commands.ts';
import { TOURNAMENT_LIMITS } from '../limits.ts';
import type { Change } from '../log.ts';
import { holdsUpPairing } from '../results.ts';
import { roundsPublished } from '../sheet.ts';
import type { Section, Tournament } from '../state.ts';
import type { Sheet, TournamentView } from '../view-types.ts';
import type { Additions } from './additions.ts';

/** What a section's next round is to be made of. */
export type Plan = {
  readonly round: number;
  /** Those who are here and have not asked for a bye: players, or teams where they play. */
  readonly available: readonly number[];
  /** Where it makes a difference to the draft. */
  readonly moment?: Moment;
};

/** When a section is being paired. `isAskedFor` if the director wants it now, so nobody is left to rest first. */
export type Moment = { readonly nowMs: number; readonly isAskedFor?: boolean };

/** A draft, with what the director should be asked about before it is published. */
export type ProposedDraft = SectionDraft & {
  /** Set when no legal round exists. The draft is then the one that needs the smallest `exceptions`. */
  readonly obstacle: Obstacle | null;
  readonly exceptions: readonly Exception[];
  /** Such as siblings who have to meet. */
  readonly unmetWishes: readonly UnmetWish[];
  /** Here, but with no game: a round robin's free player, and latecomers for whom its table has no room. */
  readonly unpaired: readonly number[];
};

/** One part of a score. `value` is what the game was played for, and `share` how much of that was earned. */
export type ScoreTerm = {
  readonly kind: 'own' | 'game' | 'doubled' | 'bye' | 'absent' | 'forfeit';
  /** The round, or in an arena the player's own count of games. It is 0 for the player's own value. */
  readonly round: number;
  readonly opponent: number | null;
  readonly value: number;
  readonly share: number;
  readonly amount: number;
};

/** All that differs between ways of running a section. Other code asks these questions, and never for a system's name. */
export type Format = {
  readonly allows: {
    /** The desk offers to book byes. */
    readonly byes: boolean;
    /** A latecomer can be given a board in the round under way. */
    readonly lateEntry: boolean;
    /** A draft can be changed by hand. */
    readonly handEdits: boolean;
    /** The first rounds can be accelerated. */
    readonly acceleration: boolean;
    /** The director chooses the number of rounds. */
    readonly chosenRounds: boolean;
    /** Players are ranked by their points and the tournament's tie-breaks. */
    readonly tiebreaks: boolean;
    /** Players leave and come back by themselves. */
    readonly breaks: boolean;
    /** A section that has had rounds in another format can change to this one. */
    readonly takingOver: boolean;
  };
  /** Boards are added as players become free, and not a round at a time. */
  readonly isRolling: boolean;
  readonly hasBracket: boolean;
  /** Results can be shown as a grid of everybody against everybody. */
  readonly isAllPlayAll: boolean;
  /**
   * The first round fixes who meets whom. So whoever is in the section's `order` has to stay in it, and is paired even
   * when absent, to lose by forfeit.
   */
  readonly hasFixedTable: boolean;

  /** How many rounds the section is to have, or `null` if it goes on until the director finishes it. */
  totalRounds(sheet: Sheet, section: Section): number | null;
  /** Who can be paired now, or why nobody can. The desk, drafting and publishing all ask this. */
  next(sheet: Sheet, section: Section, moment?: Moment): Result<Plan, Refusal>;
  /** It takes the director's view, which alone knows the families. */
  draft(view: TournamentView, section: Section, plan: Plan): Result<ProposedDraft, Refusal>;
  /** Why a draft, which may have been changed by hand or be out of date, cannot be published. */
  check(sheet: Sheet, section: Section, plan: Plan, draft: SectionDraft): Refusal | null;
  /** What publishing adds, where that is not just a round with a board for each pair. */
  publish?(additions: Additions, section: Section, draft: SectionDraft): void;
  /** What must follow any change, in the same entry of the log. */
  followUp?(before: Sheet, after: Tournament, section: Section): Change[];
  /** When time alone may next give it something to pair, after `afterMs`. */
  dueMs?(sheet: Sheet, section: Section, afterMs: number): number | null;
  /** Every round's pairs, those to come included, where a table fixes them. */
  fixtures?(sheet: Sheet, section: Section): (readonly Pair[])[];
  /** The arithmetic of a score that is not just the points of the games. */
  scoreTerms?(sheet: Sheet, section: Section, player: number): ScoreTerm[];
  /** The section's `order`, to be stored whenever boards are added. */
  order(sheet: Sheet, section: Section): readonly number[];
  /** Those who are here, but whom no round to come would pair. */
  outsiders(sheet: Sheet, section: Section): number[];
  /** An `order` that has room for an outsider and agrees with the rounds so far, or `null` if there is none. */
  orderWith?(sheet: Sheet, section: Section, player: number): readonly number[] | null;
  standings(sheet: Sheet, section: Section, options: StandingsOptions): Standings;
  /** Whether a tournament with no director at the desk should go on to another round. */
  goesOnUnattended(sheet: Sheet, section: Section): boolean;
  /** What the Dutch system is given for a round. A format without it has no warnings and explains no pairing. */
  dutchInput?(view: TournamentView, section: Section, plan: Plan): { table: Crosstable; options: PairingOptions };
};

export const ALLOWS_NOTHING: Format['allows'] = {
  ...{ byes: false, lateEntry: false, handEdits: false, acceleration: false },
  ...{ chosenRounds: false, tiebreaks: false, breaks: false, takingOver: false },
};

/** A draft about which there is nothing to ask. */
export function plainDraft(
  { id }: Section,
  round: number,
  pairs: readonly Pair[],
  bye: number | null = null,
): ProposedDraft {
  return {
    section: id,
    round,
    pairs,
    bye,
    departures: [],
    obstacle: null,
    exceptions: [],
    unmetWishes: [],
    unpaired: [],
  };
}

export function presentPlayers(sheet: Sheet, section: Section): Sheet['players'] {
  return sheet.players.filter((player) => player.section === section.id && player.attendance === 'present');
}

/** `next` for a format that is played in rounds. Without a `table`, the round pairs those who are available. */
export function planRound(
  sheet: Sheet,
  section: Section,
  totalRounds: number | null,
  table?: readonly number[],
): Result<Plan, Refusal> {
  if (sheet.settings.isFinished) return err({ code: 'tournament-finished' });
  const round = roundsPublished(sheet, section.id) + 1;
  const available = presentPlayers(sheet, section)
    .filter(({ byes }) => !byes.some((bye) => bye.round === round))
    .map(({ id }) => id);
  if (round > 1 && round > (totalRounds ?? round)) return err({ code: 'all-rounds-played' });
  const field = table ?? available;
  if (field.length < 2) return err({ code: 'too-few-players' });
  const isFull = sheet.pairings.length + field.length / 2 > TOURNAMENT_LIMITS.pairings;
  if (isFull || round > TOURNAMENT_LIMITS.rounds) return err({ code: 'too-many-rounds' });
  const open = sheet.pairings.filter((pairing) => pairing.section === section.id && holdsUpPairing(pairing));
  if (open.length > 0) return err({ code: 'boards-open', pairings: open.map(({ id }) => id) });
  return ok({ round, available });
}

export function playersOf({ pairs, bye }: Pick<SectionDraft, 'pairs' | 'bye'>): number[] {
  return [...pairs.flatMap(({ white, black }) => [white, black]), ...(bye === null ? [] : [bye])];
}

/** Refuses a draft that has somebody twice, has somebody who is not `expected`, or lacks somebody who is. */
export function checkPlayers(draft: SectionDraft, expected: readonly number[]): Refusal | null {
  const missing = new Set(expected);
  const extra = playersOf(draft).filter((id) => !missing.delete(id));
  const players = [...extra, ...missing];
  return players.length > 0 ? { code: 'draft-outdated', players } : null;
}

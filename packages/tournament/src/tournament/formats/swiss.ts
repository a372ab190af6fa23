import { err, ok, type Result } from '@pawnhall/engine';
import { type Crosstable, pointsFor } from '../../crosstable.ts';
import { pairRound } from '../../pairing/index.ts';
import type { Pair, PairingOptions, TwoPlayers } from '../../pairing/types.ts';
import { sumOfPoints } from '../../team-table.ts';
import type { Refusal } from '../commands.ts';
import { sectionTable } from '../crosstable.ts';
import { rankByTiebreaks } from '../ranking.ts';
import { roundsPublished } from '../sheet.ts';
import type { Section } from '../state.ts';
import type { Sheet, TournamentView } from '../view-types.ts';
import {
  ALLOWS_NOTHING,
  checkPlayers,
  planRound,
  playersOf,
  presentPlayers,
  type Format,
  type Plan,
  type ProposedDraft,
} from './format.ts';
import { suggestFormat } from './suggest.ts';
import { groupsApart, nextInLineForBye, overduePairs } from './wishes.ts';

/** FIDE's Dutch system: each round pairs whoever is there, by score. */
export const swiss: Format = {
  // Since it can follow any rounds, it is the way out for a round robin that more players want to join.
  allows: {
    ...ALLOWS_NOTHING,
    byes: true,
    lateEntry: true,
    handEdits: true,
    acceleration: true,
    chosenRounds: true,
    tiebreaks: true,
    takingOver: true,
  },
  isRolling: false,
  hasBracket: false,
  isAllPlayAll: false,
  hasFixedTable: false,
  totalRounds: (_, section) => section.totalRounds,
  next: (sheet, section) => planRound(sheet, section, section.totalRounds),
  draft,
  check: (_sheet, _section, plan, drafted) => checkPlayers(drafted, plan.available),
  order: (_, section) => section.order,
  outsiders: () => [],
  standings: (sheet, section, options) => rankByTiebreaks(sheet, section, section.totalRounds, options),
  goesOnUnattended,
  dutchInput,
};

function draft(view: TournamentView, section: Section, plan: Plan): Result<ProposedDraft, Refusal> {
  const { table, options } = dutchInput(view, section, plan);
  const paired = pairByScoreFirst(table, options);
  const common = { section: section.id, obstacle: null, unpaired: [] };
  if (paired.ok) return ok({ ...common, ...paired.value });
  if (paired.error.code !== 'no-legal-pairing') return err({ code: 'too-many-players' });
  return ok({ ...common, ...paired.error.pairing, obstacle: paired.error.reason });
}

/**
 * The Dutch system avoids a term's earlier opponents even across score groups. Where that makes scores differ more than
 * they must, the pairs that they demand are let through, a few at a time.
 */
function pairByScoreFirst(table: Crosstable, options: PairingOptions): ReturnType<typeof pairRound> {
  let avoided = options.recentOpponents ?? [];
  const plain = pairRound(table, { ...options, recentOpponents: [] });
  if (avoided.length === 0 || !plain.ok) return avoided.length === 0 ? plain : pairRound(table, options);
  const scores = new Map(
    table.players.map(({ id, rounds }) => [id, sumOfPoints(rounds.map((entry) => pointsFor(entry, table.points)))]),
  );
  const gapOf = ({ white, black }: Pair): number => Math.abs(scores.get(white)! - scores.get(black)!);
  const totalGap = (pairs: readonly Pair[]): number => sumOfPoints(pairs.map(gapOf));
  for (;;) {
    const paired = pairRound(table, { ...options, recentOpponents: avoided });
    if (!paired.ok) return plain;
    if (totalGap(paired.value.pairs) <= totalGap(plain.value.pairs)) return paired;
    const stretched = new Set(playersOf({ pairs: paired.value.pairs.filter((pair) => gapOf(pair) > 0), bye: null }));
    const demanded =
      (pairs: readonly Pair[]) =>
      ([one, other]: TwoPlayers): boolean =>
        pairs.some(({ white, black }) => (white === one && black === other) || (white === other && black === one));
    const near = demanded(plain.value.pairs.filter(({ white, black }) => stretched.has(white) || stretched.has(black)));
    const isLetThrough = avoided.some(near) ? near : demanded(plain.value.pairs);
    if (!avoided.some(isLetThrough)) return plain;
    avoided = avoided.filter((pair) => !isLetThrough(pair));
  }
}

function dutchInput(
  view: TournamentView,
  section: Section,
  plan: Plan,
): { table: Crosstable; options: PairingOptions } {
  const table = sectionTable(view, section, section.totalRounds);
  const available = new Set(plan.available);
  const inLine = new Set(nextInLineForBye(view, section, plan.available, plan.round));
  const options = {
    round: plan.round,
    absent: table.players.map(({ id }) => id).filter((id) => !available.has(id)),
    keepApart: groupsApart(view, available),
    recentOpponents: overduePairs(section, available),
    recentByes: section.recentByes.length > 0 ? plan.available.filter((id) => !inLine.has(id)) : [],
  };
  return { table, options };
}

/** With no number of rounds set, it has the number suggested, and stops before everybody has met everybody. */
function goesOnUnattended(sheet: Sheet, section: Section): boolean {
  const count = presentPlayers(sheet, section).length;
  const planned = section.totalRounds ?? Math.min(suggestFormat(count).rounds, count - 1 + (count % 2));
  return roundsPublished(sheet, section.id) < planned;
}

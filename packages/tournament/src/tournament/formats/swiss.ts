import { err, ok, type Result } from '@pawnhall/engine';
import type { Crosstable } from '../../crosstable.ts';
import { pairRound } from '../../pairing/index.ts';
import type { PairingOptions } from '../../pairing/types.ts';
import type { Refusal } from '../commands.ts';
import { sectionTable } from '../crosstable.ts';
import { groupKey } from '../../text.ts';
import { rankByTiebreaks } from '../ranking.ts';
import { roundsPublished } from '../sheet.ts';
import type { Section } from '../state.ts';
import type { Sheet, TournamentView } from '../view-types.ts';
import { checkPlayers, type Format, type Plan, planRound, presentPlayers, type ProposedDraft } from './format.ts';
import { suggestFormat } from './suggest.ts';

/** FIDE's Dutch system: each round pairs whoever is there, by score. */
export const swiss: Format = {
  // Since it can follow any rounds, it is the way out for a round robin that more players want to join.
  allows: {
    byes: true,
    lateEntry: true,
    handEdits: true,
    trf: true,
    acceleration: true,
    chosenRounds: true,
    takingOver: true,
  },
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
  const paired = pairRound(table, options);
  const common = { section: section.id, obstacle: null, unpaired: [] };
  if (paired.ok) return ok({ ...common, ...paired.value });
  if (paired.error.code !== 'no-legal-pairing') return err({ code: 'too-many-players' });
  return ok({ ...common, ...paired.error.pairing, obstacle: paired.error.reason });
}

function dutchInput(
  view: TournamentView,
  section: Section,
  plan: Plan,
): { table: Crosstable; options: PairingOptions } {
  const table = sectionTable(view, section, section.totalRounds);
  const available = new Set(plan.available);
  const options = {
    round: plan.round,
    absent: table.players.map(({ id }) => id).filter((id) => !available.has(id)),
    keepApart: view.settings.keepsFamiliesApart ? families(view, available) : [],
    recentOpponents: section.recentOpponents.filter((players) => players.every((id) => available.has(id))),
    recentByes: section.recentByes.filter((id) => available.has(id)),
  };
  return { table, options };
}

function families(view: TournamentView, available: ReadonlySet<number>): number[][] {
  const members = new Map<string, number[]>();
  for (const { id, details } of view.players) {
    const family = groupKey(details?.family);
    if (family && available.has(id)) members.set(family, [...(members.get(family) ?? []), id]);
  }
  return [...members.values()].filter((family) => family.length > 1);
}

/** With no number of rounds set, it has the number suggested, and stops before everybody has met everybody. */
function goesOnUnattended(sheet: Sheet, section: Section): boolean {
  const count = presentPlayers(sheet, section).length;
  const planned = section.totalRounds ?? Math.min(suggestFormat(count).rounds, count - 1 + (count % 2));
  return roundsPublished(sheet, section.id) < planned;
}

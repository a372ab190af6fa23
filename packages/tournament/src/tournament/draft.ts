import { ok, type Result } from '@pawnhall/engine';
import type { Crosstable } from '../crosstable.ts';
import { checkRound, explainBye, explainPair } from '../pairing/index.ts';
import type { Breach, ByeExplanation, Pair, PairExplanation, PairingOptions } from '../pairing/types.ts';
import type { Refusal, SectionDraft } from './commands.ts';
import { byId } from './evolve.ts';
import { absenceAt } from './formats/additions.ts';
import { type Moment, playersOf, type ProposedDraft } from './formats/format.ts';
import { formatOf } from './formats/index.ts';
import { boardResultOf } from './results.ts';
import { roundSheet, roundsPublished } from './sheet.ts';
import type { BoardResult, Section } from './state.ts';
import { teamPlayOf } from './teams/teams.ts';
import type { Sheet, TournamentView } from './view-types.ts';

/** Why one section cannot be paired now. */
export type SectionProblem = Refusal & { readonly section: number };

export type RoundProposal = {
  readonly drafts: readonly ProposedDraft[];
  readonly problems: readonly SectionProblem[];
};

export type DraftOptions = {
  /** By default every section that has players. */
  readonly sections?: readonly number[];
  /** No-shows to leave out. Publish with the same list. */
  readonly leaveOut?: readonly number[];
  /** Without it, an arena that has begun has nobody to pair. */
  readonly moment?: Moment;
};

/** The sections that have players, or all of them if nobody is entered. */
export function sectionsInUse({ sections, players }: Sheet): readonly Section[] {
  const used = new Set(players.map(({ section }) => section));
  return used.size > 0 ? sections.filter(({ id }) => used.has(id)) : sections;
}

/** Pairs the next round from the director's view, which alone knows the families. It changes nothing. */
export function draftRound(
  view: TournamentView,
  { sections, leaveOut = [], moment }: DraftOptions = {},
): RoundProposal {
  const remaining = leavingOut(view, new Set(leaveOut));
  const wanted = sections ? view.sections.filter(({ id }) => sections.includes(id)) : sectionsInUse(view);
  const outcomes = wanted.map((section) => ({ section: section.id, draft: draftSection(remaining, section, moment) }));
  return {
    drafts: outcomes.flatMap(({ draft }) => (draft.ok ? [draft.value] : [])),
    problems: outcomes.flatMap(({ section, draft }) => (draft.ok ? [] : [{ ...draft.error, section }])),
  };
}

function leavingOut(view: TournamentView, gone: ReadonlySet<number>): TournamentView {
  const players = view.players.map((player) =>
    gone.has(player.id) ? { ...player, attendance: 'withdrawn' as const } : player,
  );
  return { ...view, players };
}

function draftSection(view: TournamentView, section: Section, moment?: Moment): Result<ProposedDraft, Refusal> {
  const format = formatOf(section);
  const plan = format.next(view, section, moment);
  const draft = plan.ok ? format.draft(view, section, plan.value) : plan;
  // Results keep coming while a rolling round is drafted, and its own check knows which of them matter.
  return draft.ok && !format.isRolling ? ok({ ...draft.value, basis: resultsDigest(view, section.id) }) : draft;
}

/** For each pair of a draft, the forfeit that publishing will enter because a player is away, or `null`. */
export function forfeitsOf(
  view: TournamentView,
  draft: SectionDraft,
  leaveOut: readonly number[],
): (BoardResult | null)[] {
  const section = byId(view.sections, draft.section);
  const remaining = leavingOut(view, new Set(leaveOut));
  const plan = section && !teamPlayOf(section) ? formatOf(section).next(remaining, section) : null;
  const here = plan?.ok ? new Set(plan.value.available) : null;
  return draft.pairs.map((pair) => here && absenceAt(remaining, pair, here).result);
}

/** FNV-1a over a section's colours and results: enough to notice a correction, and no defence against anybody. */
export function resultsDigest(sheet: Sheet, section: number): number {
  let digest = 0x811c9dc5;
  for (const pairing of sheet.pairings) {
    if (pairing.section !== section) continue;
    for (const letter of `${pairing.white} ${pairing.black} ${boardResultOf(pairing)};`) {
      digest = Math.imul(digest ^ letter.charCodeAt(0), 0x01000193);
    }
  }
  return digest >>> 0;
}

/** The two players change places. One of them may have the bye, or be each other's opponents. */
export function swapPlayers<Draft extends SectionDraft>(draft: Draft, one: number, other: number): Draft {
  const swap = (id: number): number => (id === one ? other : id === other ? one : id);
  return {
    ...draft,
    pairs: draft.pairs.map(({ white, black }) => ({ white: swap(white), black: swap(black) })),
    bye: draft.bye === null ? null : swap(draft.bye),
    departures: [...new Set([...draft.departures, 'fixed-by-hand' as const])],
  };
}

/** Reverses the colours at this player's board. */
export function swapColors<Draft extends SectionDraft>(draft: Draft, player: number): Draft {
  const pair = draft.pairs.find(({ white, black }) => white === player || black === player);
  return pair ? swapPlayers(draft, pair.white, pair.black) : draft;
}

type Where = { readonly section: number; readonly round: number };

/** What the Dutch system is given for a round as it was published, or as it is drafted. */
function dutchInputFor(
  view: TournamentView,
  { section: id, round }: Where,
  draft?: SectionDraft,
): { table: Crosstable; options: PairingOptions } | null {
  const section = byId(view.sections, id);
  if (!section) return null;
  const available = draft ? playersOf(draft) : playersInRound(view, section, round);
  return formatOf(section).dutchInput?.(view, section, { round, available }) ?? null;
}

function playersInRound(view: TournamentView, section: Section, round: number): readonly number[] {
  if (round > roundsPublished(view, section.id)) {
    const plan = formatOf(section).next(view, section);
    return plan.ok ? plan.value.available : [];
  }
  const { pairings, sittingOut } = roundSheet(view, section.id, round);
  return playersOf({ pairs: pairings, bye: sittingOut.find(({ why }) => why === 'pairing')?.player ?? null });
}

/** The rules and wishes that a Swiss draft breaks. They are warnings: it may be published all the same. */
export function checkDraft(view: TournamentView, draft: SectionDraft): Breach[] {
  const input = dutchInputFor(view, draft, draft);
  return input ? checkRound(input.table, draft.pairs, draft.bye, input.options) : [];
}

/** "Why this opponent?" for a published pairing, or a pair of `draft`. `null` in a round robin, which has a table. */
export function explainPairing(view: TournamentView, pair: Pair & Where, draft?: SectionDraft): PairExplanation | null {
  const input = dutchInputFor(view, pair, draft);
  return input && explainPair(input.table, { white: pair.white, black: pair.black }, input.options);
}

export function explainPairingBye(
  view: TournamentView,
  bye: Where & { readonly player: number },
  draft?: SectionDraft,
): ByeExplanation | null {
  const input = dutchInputFor(view, bye, draft);
  return input && explainBye(input.table, bye.player, input.options);
}

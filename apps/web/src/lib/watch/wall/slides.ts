import { type BracketPart, bracketParts, openRounds } from '#lib/formats/bracket-parts.ts';
import { teamName } from '#lib/formats/describe.ts';
import { isArena } from '#lib/formats/is-arena.ts';
import { awardGroups } from '#lib/standings/prizes.ts';
import { sectionResults, type ResultLine, type SectionResults } from '#lib/standings/section-results.ts';
import { nameLines, sectionRounds, type NameLine, type SectionRound } from '#lib/tournament/round-lists.ts';
import {
  boardResultOf,
  bracketOf,
  byId,
  currentPairings,
  currentRound,
  formatOf,
  isOnline,
  isOpen,
  isRelayed,
  matchesOf,
  openBoards,
  podiumOf,
  schoolTableOf,
  teamPlayOf,
  teamStandingsOf,
} from '@pawnhall/tournament/tournament';
import type { Award, Match, Pairing, Section, TournamentView } from '@pawnhall/tournament/tournament';

/** A page of a list, and the size of its letters. */
type Page<Line> = { readonly lines: readonly Line[]; readonly scale: number };

export type PrizeLine = Award & { readonly name: string };

/** A place in a table of players, teams or schools. */
export type TableLine = Pick<ResultLine, 'rank' | 'isShared' | 'points'> & {
  readonly name: string;
  readonly isProvisional?: boolean;
};

export type Slide =
  | { readonly kind: 'welcome' }
  | ({ readonly kind: 'names' } & Page<NameLine>)
  | { readonly kind: 'boards'; readonly featured?: Pairing; readonly pairings: readonly Pairing[] }
  | ({ readonly kind: 'results'; readonly rounds: readonly SectionRound[] } & Page<Pairing>)
  | ({ readonly kind: 'standings' | 'teams' | 'schools'; readonly section: Section } & Page<TableLine>)
  | ({ readonly kind: 'matches'; readonly section: Section } & Page<Match>)
  | { readonly kind: 'bracket'; readonly section: Section; readonly rounds: BracketPart }
  | { readonly kind: 'arena'; readonly section: Section; readonly leaders: readonly TableLine[] }
  | ({ readonly kind: 'prizes'; readonly section: Section } & Page<PrizeLine>)
  | { readonly kind: 'podium'; readonly section: Section; readonly steps: readonly (readonly TableLine[])[] };

/** How many fit on one screen in letters that the back of the room can read. */
export type Capacity = {
  /** For each size of letter, largest first. */
  readonly lines: readonly { readonly scale: number; readonly count: number }[];
  readonly boards: number;
  readonly besideFeatured: number;
};

/** Nobody waits through more pages than this for their name. */
const MOST_PAGES = 2;

/** Of a bracket's first round, on one screen. */
const MOST_TIES = 8;

/** Splits items into pages of nearly equal length, so that the last is not left with a name or two. */
function pagesOf<Item>(items: readonly Item[], capacity: number): Item[][] {
  const pages = Math.ceil(items.length / capacity);
  const size = Math.ceil(items.length / pages);
  return Array.from({ length: pages }, (_, page) => items.slice(page * size, (page + 1) * size));
}

/** In the largest letters that keep a list to two pages, or else in the smallest. */
function listPages<Line>(lines: readonly Line[], capacity: Capacity): Page<Line>[] {
  const { scale, count } =
    capacity.lines.find((one) => one.count * MOST_PAGES >= lines.length) ?? capacity.lines.at(-1)!;
  return pagesOf(lines, count).map((page) => ({ lines: page, scale }));
}

function prizeSlides(view: TournamentView, section: Section, capacity: Capacity): Slide[] {
  const lines = awardGroups(section, view.awards).flatMap(({ name, awards }) =>
    awards.map((one) => ({ ...one, name })),
  );
  return listPages(lines, capacity).map((page) => ({ kind: 'prizes', section, ...page }));
}

/** The first page features the top board of chess, or failing that of the Pawn Game. */
function boardSlides(view: TournamentView, live: readonly Pairing[], capacity: Capacity): Slide[] {
  const featured = live.find(({ section }) => byId(view.sections, section)?.variant !== 'pawns') ?? live[0];
  const others = live.filter((pairing) => pairing !== featured);
  const beside = featured ? others.splice(0, capacity.besideFeatured) : [];
  const later = pagesOf(others, capacity.boards).map((pairings): Slide => ({ kind: 'boards', pairings }));
  return featured ? [{ kind: 'boards', featured, pairings: beside }, ...later] : later;
}

type Table = { readonly kind: 'standings' | 'teams' | 'schools'; readonly lines: readonly TableLine[] };

/** The one that names the winner comes first. */
function tablesOf(view: TournamentView, { section, lines }: SectionResults): [Table, Table] {
  const schools = { kind: 'schools', lines: schoolTableOf(view, section.id) } as const;
  if (teamPlayOf(section)) {
    const { rows } = teamStandingsOf(view, section);
    return [{ kind: 'teams', lines: rows.map((row) => ({ ...row, name: teamName(view, row.id) })) }, schools];
  }
  const players = lines.map((line) => ({
    ...line,
    name: line.player.name,
    isProvisional: line.provisional.length > 0,
  }));
  return [{ kind: 'standings', lines: players }, schools];
}

function bracketSlides(view: TournamentView, section: Section): Slide[] {
  const bracket = formatOf(section).hasBracket ? openRounds(bracketOf(view, section), MOST_TIES) : [];
  return bracketParts(bracket, MOST_TIES).map((rounds) => ({ kind: 'bracket', section, rounds }));
}

/** Its own slide holds at least a third of the lines that a screen can. With more boards, everybody is listed by name too. */
function arenaSlides(
  view: TournamentView,
  section: Section,
  leaders: readonly TableLine[],
  capacity: Capacity,
): Slide[] {
  const isCrowded =
    openBoards(view).filter((one) => one.section === section.id).length > capacity.lines.at(-1)!.count / 3;
  const names = isCrowded ? listPages(nameLines(view, sectionRounds(view, [section], 1)), capacity) : [];
  return [{ kind: 'arena', section, leaders }, ...names.map((page): Slide => ({ kind: 'names', ...page }))];
}

/** A bracket has its own scores. */
function matchSlides(view: TournamentView, section: Section, capacity: Capacity): Slide[] {
  const matches = formatOf(section).hasBracket
    ? []
    : matchesOf(view, section.id, currentRound(view, section.id)!.number);
  return listPages(matches, capacity).map((page) => ({ kind: 'matches', section, ...page }));
}

/** The slides that the wall shows now, in order. There is always at least one. */
export function slidesOf(view: TournamentView, capacity: Capacity): Slide[] {
  const sections = view.sections.filter(({ id }) => currentRound(view, id));
  if (sections.length === 0) return [{ kind: 'welcome' }];

  const parts = sections.map((section) => {
    const results = sectionResults(view, section.id);
    return { section, isFinal: results.isFinal, tables: tablesOf(view, results) };
  });
  const isFinal = parts.every((part) => part.isFinal);
  // Until the end, a bracket or an arena's own slide says who leads.
  const standings = parts.flatMap(({ section, tables }) =>
    tables
      .slice(formatOf(section).isRolling && !isFinal ? 1 : 0)
      .flatMap(({ kind, lines }) => listPages(lines, capacity).map((page): Slide => ({ kind, section, ...page }))),
  );
  const brackets = sections.flatMap((section) => bracketSlides(view, section));
  if (isFinal) {
    const podiums = parts.flatMap(({ section, tables }): Slide[] => [
      { kind: 'podium', section, steps: podiumOf(tables[0].lines) },
      ...prizeSlides(view, section, capacity),
    ]);
    return [...podiums, ...brackets, ...standings];
  }

  const current = currentPairings(view);
  const live = current.filter((one) => isOpen(one) && (isOnline(one) ? one.game.status !== 'waiting' : isRelayed(one)));
  const arenas = parts.flatMap(({ section, tables }) =>
    isArena(section) ? arenaSlides(view, section, tables[0].lines, capacity) : [],
  );
  const boards = [...arenas, ...boardSlides(view, live, capacity)];
  const listed = sections.filter((section) => !isArena(section));
  const pairings = current.filter(({ section }) => listed.some(({ id }) => id === section));
  const rounds = listed.flatMap((section) => sectionRounds(view, [section], currentRound(view, section.id)!.number));
  const matches = listed.flatMap((section) => matchSlides(view, section, capacity));
  // Until the first result, people are still looking for their seats.
  if (listed.length > 0 && pairings.every((pairing) => boardResultOf(pairing) === null)) {
    const names = listPages(nameLines(view, rounds), capacity).map((page): Slide => ({ kind: 'names', ...page }));
    return [...boards, ...names, ...brackets, ...matches];
  }
  const results = listPages(pairings, capacity).map((page): Slide => ({ kind: 'results', rounds, ...page }));
  return [...boards, ...brackets, ...matches, ...results, ...standings];
}

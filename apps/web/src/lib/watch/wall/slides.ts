import { awardGroups } from '#lib/standings/prizes.ts';
import { sectionResults, type ResultLine } from '#lib/standings/section-results.ts';
import { nameLines, sectionRounds, type NameLine, type SectionRound } from '#lib/tournament/round-lists.ts';
import {
  boardResultOf,
  byId,
  currentPairings,
  currentRound,
  isOnline,
  isOpen,
  isRelayed,
  podiumOf,
} from '@pawnhall/tournament/tournament';
import type { Award, Pairing, Section, TournamentView } from '@pawnhall/tournament/tournament';

/** A page of a list, and the size of its letters. */
type Page<Line> = { readonly lines: readonly Line[]; readonly scale: number };

export type PrizeLine = Award & { readonly name: string };

export type Slide =
  | { readonly kind: 'welcome' }
  | ({ readonly kind: 'names' } & Page<NameLine>)
  | { readonly kind: 'boards'; readonly featured?: Pairing; readonly pairings: readonly Pairing[] }
  | ({ readonly kind: 'results'; readonly rounds: readonly SectionRound[] } & Page<Pairing>)
  | ({ readonly kind: 'standings'; readonly section: Section } & Page<ResultLine>)
  | ({ readonly kind: 'prizes'; readonly section: Section } & Page<PrizeLine>)
  | { readonly kind: 'podium'; readonly section: Section; readonly steps: readonly (readonly ResultLine[])[] };

/** How many fit on one screen in letters that the back of the room can read. */
export type Capacity = {
  /** For each size of letter, largest first. */
  readonly lines: readonly { readonly scale: number; readonly count: number }[];
  readonly boards: number;
  readonly besideFeatured: number;
};

/** Nobody waits through more pages than this for their name. */
const MOST_PAGES = 2;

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

/** The slides that the wall shows now, in order. There is always at least one. */
export function slidesOf(view: TournamentView, capacity: Capacity): Slide[] {
  const sections = view.sections.filter(({ id }) => currentRound(view, id));
  if (sections.length === 0) return [{ kind: 'welcome' }];

  const tables = sections.map((section) => ({ section, ...sectionResults(view, section.id) }));
  const standings = tables.flatMap(({ section, lines }) =>
    listPages(lines, capacity).map((page): Slide => ({ kind: 'standings', section, ...page })),
  );
  if (tables.every(({ isFinal }) => isFinal)) {
    const podiums = tables.flatMap(({ section, lines }): Slide[] => [
      { kind: 'podium', section, steps: podiumOf(lines) },
      ...prizeSlides(view, section, capacity),
    ]);
    return [...podiums, ...standings];
  }

  const pairings = currentPairings(view);
  const live = pairings.filter(
    (one) => isOpen(one) && (isOnline(one) ? one.game.status !== 'waiting' : isRelayed(one)),
  );
  const boards = boardSlides(view, live, capacity);
  const rounds = sections.flatMap((section) => sectionRounds(view, [section], currentRound(view, section.id)!.number));
  // Until the first result, people are still looking for their seats.
  if (pairings.every((pairing) => boardResultOf(pairing) === null)) {
    const names = listPages(nameLines(view, rounds), capacity).map((page): Slide => ({ kind: 'names', ...page }));
    return [...boards, ...names];
  }
  const results = listPages(pairings, capacity).map((page): Slide => ({ kind: 'results', rounds, ...page }));
  return [...boards, ...results, ...standings];
}

import { err, ok, opposite } from '@pawnhall/engine';
import type { Pair } from '../../pairing/index.ts';
import { remove } from '../changes.ts';
import type { SectionDraft } from '../commands.ts';
import { sectionTable } from '../crosstable.ts';
import { byId } from '../evolve.ts';
import { TOURNAMENT_LIMITS } from '../limits.ts';
import type { Change } from '../log.ts';
import { matchesOf } from '../matches.ts';
import { rankByScore } from '../ranking.ts';
import { endedAtMs, isOpen } from '../results.ts';
import { roundsPublished } from '../sheet.ts';
import type { BoardResult, Pairing, Section } from '../state.ts';
import { teamPlayOf } from '../teams/teams.ts';
import type { Sheet, TournamentView } from '../view-types.ts';
import type { Additions } from './additions.ts';
import { bracketOf, placesIn, seedsOf, type Tie } from './bracket.ts';
import { colorHistoryOf, withColors } from './colors.ts';
import { ALLOWS_NOTHING, type Format, type Moment, plainDraft, playersOf, presentPlayers } from './format.ts';
import { addTeamMatch, pointsStandings } from './teams.ts';
import { keptApart } from './wishes.ts';

/** A game or a team match that can begin, and when the last result that it waited for came. */
type Ready = { readonly tie: Tie; readonly pair: Pair; readonly sinceMs: number };

function readyIn(sheet: Sheet, section: Section, bracket: readonly (readonly Tie[])[]): Ready[] {
  const matches = matchesOf(sheet, section.id);
  const boards = sheet.pairings.filter((pairing) => pairing.section === section.id);
  return bracket.flat().flatMap((tie) => {
    const {
      sides: [upper, lower],
      match,
      state,
      round,
      number,
      isThirdPlace,
    } = tie;
    if (typeof upper !== 'number' || typeof lower !== 'number' || (state && state.status !== 'due')) return [];
    const feeders = bracket[round - 2]?.slice(isThirdPlace ? 0 : 2 * number - 2, isThirdPlace ? 2 : 2 * number) ?? [];
    const sinceMs = Math.max(0, ...[tie, ...feeders].flatMap((one) => one.state?.boards.map(endedAtMs) ?? []));
    if (match && state)
      return { tie, sinceMs, pair: { white: match[state.next.white], black: match[opposite(state.next.white)] } };
    const [one, other] = [upper, lower].map((id) => colorHistoryOf(id, teamPlayOf(section) ? matches : boards));
    return {
      tie,
      sinceMs,
      pair: withColors(one!, other!, number % 2 === 1 ? section.initialColor : opposite(section.initialColor)),
    };
  });
}

/** With nobody at the desk, a match waits for the pause between rounds. */
function hasRested({ settings }: Sheet, moment: Moment | undefined): (ready: Ready) => boolean {
  return ({ sinceMs }) => !moment || !!moment.isAskedFor || moment.nowMs >= sinceMs + settings.roundPauseMs;
}

/** Where schoolmates would meet in the first round, the lower seed changes places with the nearest seed who helps. */
function seedsApart(view: TournamentView, section: Section): readonly number[] {
  const seeds = [...seedsOf(view, section)];
  if (teamPlayOf(section) || roundsPublished(view, section.id) > 0) return seeds;
  const areApart = keptApart(view, seeds);
  const size = 2 ** Math.ceil(Math.log2(seeds.length));
  const lowerSeeds = [...seeds.keys()].filter((seed) => seed >= size / 2);
  const clashes = (seed: number, id: number): boolean => areApart(seeds[size - 1 - seed]!, id);
  for (const seed of lowerSeeds.filter((one) => clashes(one, seeds[one]!))) {
    const [other] = lowerSeeds
      .filter((one) => clashes(seed, seeds[seed]!) && !clashes(seed, seeds[one]!) && !clashes(one, seeds[seed]!))
      .sort((a, b) => Math.abs(a - seed) - Math.abs(b - seed));
    if (other !== undefined) [seeds[seed], seeds[other]] = [seeds[other]!, seeds[seed]!];
  }
  return seeds;
}

/** The seeding that a first round's draft has, given the seeds of its upper half. `null` if it is no such round. */
function seedsIn(sheet: Sheet, section: Section, { pairs }: SectionDraft): readonly number[] | null {
  const seeds = seedsOf(sheet, section);
  if (roundsPublished(sheet, section.id) > 0) return seeds;
  const size = 2 ** Math.ceil(Math.log2(seeds.length));
  const opponents = new Map(
    pairs.flatMap(({ white, black }) => [
      [white, black],
      [black, white],
    ]),
  );
  const drafted = seeds.map((id, seed) => (seed < size / 2 ? id : opponents.get(seeds[size - 1 - seed]!)));
  return seeds.every((id) => drafted.includes(id)) ? (drafted as number[]) : null;
}

/** Those of the draft's pairs that can begin, in the bracket's order. */
function readyOf(sheet: Sheet, section: Section, draft: SectionDraft): Ready[] {
  const seeds = seedsIn(sheet, section, draft);
  const isDrafted = ({ pair }: Ready): boolean =>
    draft.pairs.some(({ white, black }) => white === pair.white && black === pair.black);
  return seeds ? readyIn(sheet, section, bracketOf(sheet, section, seeds)).filter(isDrafted) : [];
}

function publish(additions: Additions, section: Section, draft: SectionDraft): void {
  const { state } = additions;
  const seeds = seedsIn(state, section, draft)!;
  additions.editSection(teamPlayOf(section) ? { teamOrder: seeds } : { order: seeds });
  const here = new Set(presentPlayers(state, section).map(({ id }) => id));
  // A match that goes on keeps its board, so those take theirs first.
  const ready = readyOf(state, section, draft).sort((one, other) => Number(!one.tie.match) - Number(!other.tie.match));
  for (const { tie, pair } of ready) {
    const { round, number } = tie;
    additions.round(round);
    if (teamPlayOf(section)) addTeamMatch(additions, section, round, number, pair);
    else {
      const match = tie.match ?? additions.match({ round, number, ...pair });
      const { white: _, ...game } = tie.state?.status === 'due' ? tie.state.next : { number: 1, white: null };
      additions.board(round, pair, {
        inMatch: { match: match.id, ...game },
        here,
        prefers: tie.state?.boards.at(-1)?.board,
      });
    }
  }
}

/** The matches, boards and rounds that the results no longer lead to. */
function overtaken(sheet: Sheet, section: Section): Change[] {
  const ties = bracketOf(sheet, section).flat();
  const [matches, boards] = [
    new Set(ties.map(({ match }) => match)),
    new Set(ties.flatMap(({ state }) => state?.boards ?? [])),
  ];
  const lastRound = Math.max(1, ...ties.map(({ match }) => match?.round ?? 0));
  const own = <Item extends { readonly section: number }>(items: readonly Item[]): Item[] =>
    items.filter((item) => item.section === section.id);
  return [
    ...own(sheet.pairings).flatMap((pairing) => (boards.has(pairing) ? [] : remove('pairings', pairing))),
    ...own(sheet.matches).flatMap((match) => (matches.has(match) ? [] : remove('matches', match))),
    ...own(sheet.rounds)
      .reverse()
      .flatMap((round) => (round.number <= lastRound ? [] : remove('rounds', round))),
  ];
}

/** The boards of a knockout that would be taken away if the desk entered this result. */
export function boardsOvertakenBy(sheet: Sheet, pairing: Pairing, result: BoardResult | null): Pairing[] {
  const section = byId(sheet.sections, pairing.section);
  if (section?.system !== 'knockout') return [];
  const ruling = result && ({ result, isProvisional: false, by: 'director', atMs: 0 } as const);
  const changed = {
    ...sheet,
    pairings: sheet.pairings.map((one) => (one.id === pairing.id ? { ...one, ruling } : one)),
  };
  return overtaken(changed, section).flatMap(({ of, id }) =>
    of === 'pairings' ? (byId(sheet.pairings, id) ?? []) : [],
  );
}

/** A seeded bracket, of players or of teams. Each match can begin as soon as both its sides are known. */
export function knockout({ hasTeams }: { hasTeams: boolean }): Format {
  return {
    allows: ALLOWS_NOTHING,
    ...{ isRolling: true, hasBracket: true, isAllPlayAll: false, hasFixedTable: !hasTeams },
    totalRounds: (sheet, section) => Math.ceil(Math.log2(Math.max(1, seedsOf(sheet, section).length))),
    next(sheet, section, moment) {
      if (sheet.settings.isFinished) return err({ code: 'tournament-finished' });
      const bracket = bracketOf(sheet, section);
      if (bracket.length === 0) return err({ code: hasTeams ? 'too-few-teams' : 'too-few-players' });
      const all = readyIn(sheet, section, bracket);
      const ready = all.filter(hasRested(sheet, moment));
      const boards = ready.length * (section.teamPlay?.boards ?? 1);
      if (sheet.pairings.length + boards > TOURNAMENT_LIMITS.pairings) return err({ code: 'too-many-rounds' });
      const here = hasTeams
        ? playersOf({ pairs: ready.map(({ pair }) => pair), bye: null })
        : presentPlayers(sheet, section).map(({ id }) => id);
      if (ready.length > 0) return ok({ round: ready[0]!.tie.round, available: here, moment });
      if (all.length > 0) return err({ code: 'nobody-free' });
      if (bracket.flat().some(({ state }) => state?.status === 'level')) return err({ code: 'match-level' });
      const open = sheet.pairings
        .filter((pairing) => pairing.section === section.id && isOpen(pairing))
        .map(({ id }) => id);
      return err(open.length > 0 ? { code: 'boards-open', pairings: open } : { code: 'all-rounds-played' });
    },
    draft(view, section, { round, moment }) {
      const ready = readyIn(view, section, bracketOf(view, section, seedsApart(view, section)));
      return ok(
        plainDraft(
          section,
          round,
          ready.filter(hasRested(view, moment)).map(({ pair }) => pair),
        ),
      );
    },
    check(sheet, section, _, draft) {
      const isWhole = draft.pairs.length > 0 && readyOf(sheet, section, draft).length === draft.pairs.length;
      return isWhole && draft.bye === null ? null : { code: 'draft-outdated' };
    },
    publish,
    followUp: (_, after, section) => (roundsPublished(after, section.id) > 0 ? overtaken(after, section) : []),
    dueMs(sheet, section, afterMs) {
      const { isUnattended, roundPauseMs } = sheet.settings;
      const ready =
        isUnattended && roundsPublished(sheet, section.id) > 0
          ? readyIn(sheet, section, bracketOf(sheet, section))
          : [];
      const times = ready.map(({ sinceMs }) => sinceMs + roundPauseMs).filter((ms) => ms > afterMs);
      return times.length > 0 ? Math.min(...times) : null;
    },
    order: (_, section) => section.order,
    outsiders: () => [],
    standings(sheet, section, options) {
      const byPoints = pointsStandings(sheet, section, options);
      if (hasTeams) return byPoints;
      const places = placesIn(sheet, section);
      const points = new Map(byPoints.rows.map((row) => [row.id, row.points]));
      const { players } = sectionTable(sheet, section, null);
      const scores = players.map(({ id }) => ({ id, points: points.get(id) ?? 0, order: places.get(id) ?? 0 }));
      return rankByScore(scores, byPoints.rounds);
    },
    goesOnUnattended: () => true,
  };
}

import { COLORS, err, ok, opposite } from '@pawnhall/engine';
import { edit } from '../changes.ts';
import { seeded } from '../crosstable.ts';
import { byId } from '../evolve.ts';
import { TOURNAMENT_LIMITS } from '../limits.ts';
import type { Change } from '../log.ts';
import { rankByScore, withPlayoff } from '../ranking.ts';
import { endedAtMs, hasForfeited } from '../results.ts';
import { isOnline } from '../seats.ts';
import { currentRound } from '../sheet.ts';
import type { Section, Tournament } from '../state.ts';
import type { Sheet } from '../view-types.ts';
import { pairWaiting, type Waiting } from './arena-pairing.ts';
import { arenaTermsOf, talliesOf, type Tally } from './arena-tallies.ts';
import { withColors } from './colors.ts';
import {
  ALLOWS_NOTHING,
  type Format,
  type Moment,
  plainDraft,
  planRound,
  playersOf,
  presentPlayers,
} from './format.ts';
import { keptApart } from './wishes.ts';

/** After a result, in which others may become free too. On a screen it is also the time to see how the game ended. */
const REST_MS = { wood: 2000, screen: 3000 };
/** How long after a result a player waits for an opponent near their score. */
const PATIENCE_MS = 5000;

/** When an arena stops pairing, or `null` if the section is none, or has not begun. */
export function arenaEndsAtMs(sheet: Sheet, section: Section): number | null {
  const round = section.system === 'arena' ? currentRound(sheet, section.id) : undefined;
  return round ? round.publishedAtMs + section.durationMs : null;
}

/** Somebody who has had no game has been waiting since the start. */
function timesOf(tally: Tally | undefined): { sinceMs: number; restedMs: number; impatientMs: number } {
  const last = tally?.games.at(-1);
  const sinceMs = last ? endedAtMs(last) : 0;
  return {
    sinceMs,
    restedMs: sinceMs + REST_MS[last && isOnline(last) ? 'screen' : 'wood'],
    impatientMs: sinceMs + PATIENCE_MS,
  };
}

/** Those who are in the arena and at no board, longest waiting first. */
export function freePlayers(sheet: Sheet, section: Section): number[] {
  const tallies = talliesOf(sheet, section);
  return presentPlayers(sheet, section)
    .flatMap(({ id }) => (tallies.get(id)?.isPlaying ? [] : id))
    .sort((one, other) => timesOf(tallies.get(one)).sinceMs - timesOf(tallies.get(other)).sinceMs);
}

function scoresOf(sheet: Sheet, section: Section): { id: number; points: number }[] {
  const tallies = talliesOf(sheet, section);
  return seeded(sheet, section)
    .filter(({ id, attendance }) => attendance === 'present' || tallies.has(id))
    .map(({ id }) => ({ id, points: tallies.get(id)?.points ?? 0 }));
}

function waitingOf(sheet: Sheet, section: Section, available: readonly number[], moment?: Moment): Waiting[] {
  const tallies = talliesOf(sheet, section);
  const scores = scoresOf(sheet, section).sort((one, other) => other.points - one.points);
  // Equal scores are next to each other, however many have them. The fraction keeps them in the order of their seeds.
  const firsts = new Map(scores.map(({ points }, place) => [points, place] as const).reverse());
  const places = new Map(scores.map(({ id, points }, place) => [id, firsts.get(points)! + place / scores.length]));
  return available.map((id) => {
    const { balance = 0, last = null, waitedMs = 0, games = [] } = tallies.get(id) ?? {};
    const { sinceMs, impatientMs } = timesOf(tallies.get(id));
    const game = games.at(-1);
    const lastOpponent = game ? (game.white === id ? game.black : game.white) : null;
    const isImpatient = !moment || !!moment.isAskedFor || moment.nowMs >= impatientMs;
    return { id, balance, last, waitedMs, sinceMs, lastOpponent, isImpatient, place: places.get(id)! };
  });
}

/** Whoever did not come to a board would forfeit one game after another, so they take a break until they say otherwise. */
function breaksForNoShows(before: Sheet, after: Tournament, section: Section): Change[] {
  if (before.pairings === after.pairings) return [];
  return [...talliesOf(after, section).values()].flatMap(({ id, games }) => {
    const [board, player] = [games.at(-1)!, byId(after.players, id)];
    const color = COLORS.find((side) => board[side] === id)!;
    if (!hasForfeited(board, color) || player?.attendance !== 'present') return [];
    const old = byId(before.pairings, board.id);
    return old && !hasForfeited(old, old.white === id ? 'white' : 'black')
      ? edit('players', player, { attendance: 'expected' })
      : [];
  });
}

/** For a set time, whoever is free is paired again. All of it is one rolling round. */
export const arena: Format = {
  allows: { ...ALLOWS_NOTHING, breaks: true },
  ...{ isRolling: true, hasBracket: false, isAllPlayAll: false, hasFixedTable: false },
  totalRounds: () => null,
  next(sheet, section, moment) {
    const endsAtMs = arenaEndsAtMs(sheet, section);
    if (endsAtMs === null || sheet.settings.isFinished) return planRound(sheet, section, null);
    if (moment && moment.nowMs >= endsAtMs) return err({ code: 'all-rounds-played' });
    const tallies = talliesOf(sheet, section);
    const isRested = (id: number): boolean =>
      !!moment && (moment.isAskedFor || moment.nowMs >= timesOf(tallies.get(id)).restedMs);
    const available = freePlayers(sheet, section).filter(isRested);
    if (available.length < 2) return err({ code: 'nobody-free' });
    const isFull = sheet.pairings.length + available.length / 2 > TOURNAMENT_LIMITS.pairings;
    return isFull ? err({ code: 'too-many-rounds' }) : ok({ round: 1, available, moment });
  },
  draft(view, section, { available, moment }) {
    const field = { size: presentPlayers(view, section).length, areApart: keptApart(view, available) };
    const pairs = pairWaiting(waitingOf(view, section, available, moment), field)
      .sort(([one], [other]) => one.place - other.place)
      .map(([one, other], index) =>
        withColors(one, other, index % 2 === 0 ? section.initialColor : opposite(section.initialColor)),
      );
    const paired = new Set(playersOf({ pairs, bye: null }));
    const unpaired = available.filter((id) => !paired.has(id));
    return pairs.length > 0 ? ok({ ...plainDraft(section, 1, pairs), unpaired }) : err({ code: 'nobody-free' });
  },
  check(_sheet, _section, { available }, { pairs, bye }) {
    const free = new Set(available);
    const players = playersOf({ pairs, bye: null }).filter((id) => !free.delete(id));
    return players.length > 0 || pairs.length === 0 || bye !== null ? { code: 'draft-outdated', players } : null;
  },
  publish(additions, _, { pairs }) {
    additions.round(1);
    for (const pair of pairs) additions.board(1, pair);
  },
  followUp: breaksForNoShows,
  dueMs(sheet, section, afterMs) {
    const endsAtMs = arenaEndsAtMs(sheet, section);
    if (endsAtMs === null || endsAtMs <= afterMs) return null;
    const [tallies, free] = [talliesOf(sheet, section), freePlayers(sheet, section)];
    const times = (free.length < 2 ? [] : free)
      .map((id) => timesOf(tallies.get(id)))
      .flatMap(({ restedMs, impatientMs }) => [restedMs, impatientMs]);
    return Math.min(endsAtMs, ...times.filter((ms) => ms > afterMs));
  },
  order: (_, section) => section.order,
  outsiders: () => [],
  standings(sheet, section, options) {
    const games = Math.max(0, ...Array.from(talliesOf(sheet, section).values(), (tally) => tally.games.length));
    return withPlayoff(rankByScore(scoresOf(sheet, section), games), section, options);
  },
  scoreTerms: (sheet, section, player) =>
    section.hasStreakBonus
      ? arenaTermsOf(player, talliesOf(sheet, section).get(player)?.games ?? [], sheet.settings.points, true)
      : [],
  // It goes on by itself in any tournament.
  goesOnUnattended: () => false,
};

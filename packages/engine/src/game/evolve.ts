import { formatSan, play } from '../index.ts';
import { readFen } from '../notation/read-fen.ts';
import type { Uci } from '../types.ts';
import { remainingMs, startClock, stopClock, withFace, withMoveCounted, type ClockFace } from './clock.ts';
import type { GameEvent } from './events.ts';
import { gameFrom, isOver, NO_HANDSHAKE, NO_OFFERS, type Game, type GameSetup } from './game.ts';

/** Applies one event that `decide` gave. It judges nothing, so a replay always gives the same game. */
export function evolve(game: Game, event: GameEvent): Game {
  return runClock({ ...apply(game, event), eventCount: game.eventCount + 1 }, event.atMs);
}

/** Throws if the set-up or the events are not ones that `createGame` and `decide` accepted. */
export function replay(setup: GameSetup, events: readonly GameEvent[]): Game {
  const start = readFen(setup.fen, setup.variant);
  if (!start.ok) throw new Error(`The game's FEN is impossible: ${start.error.kind}.`);
  return events.reduce(evolve, gameFrom(setup, start.value));
}

/** After any event, the clock runs for the side to move exactly when the game is under way. */
function runClock(game: Game, nowMs: number): Game {
  const { clock, position } = game;
  if (!clock) return game;
  const isUnderWay = game.hasStarted && !game.pause && !isOver(game);
  if (isUnderWay && clock.running?.color === position.turn) return game;
  const stopped = stopClock(clock, nowMs);
  return { ...game, clock: isUnderWay ? startClock(stopped, position.turn, nowMs) : stopped };
}

function apply(game: Game, event: GameEvent): Game {
  switch (event.kind) {
    case 'moved':
      return { ...applyMove(game, event.uci, event.face), day: event.day ?? game.day };
    case 'ended':
      return { ...game, ending: event.ending, pause: null, offers: NO_OFFERS, declined: [] };
    case 'offered':
      return { ...game, offers: { ...game.offers, [event.offer]: event.by } };
    case 'declined': {
      const by = game.offers[event.offer];
      const declined = by ? [...game.declined, { offer: event.offer, by }] : game.declined;
      return { ...game, offers: { ...game.offers, [event.offer]: null }, declined };
    }
    case 'took-back': {
      const moves = game.moves.slice(0, -event.plies);
      return { ...game, moves, position: moves.at(-1)?.position ?? game.start, offers: NO_OFFERS, declined: [] };
    }
    case 'rematch-agreed':
      return { ...game, isRematchAgreed: true, offers: NO_OFFERS };
    case 'shook-hands':
      return { ...game, handshake: { ...game.handshake, [event.by]: true } };
    case 'started':
      return { ...game, hasStarted: true };
    case 'clock-set': {
      if (!game.clock) return game;
      const { color, leftMs, reason, atMs } = event;
      const byMs = leftMs - remainingMs(game.clock, color, atMs);
      const stopped = game.clock.running?.color === color ? stopClock(game.clock, atMs) : game.clock;
      const clockChanges = [...game.clockChanges, { color, byMs, reason, atMs }];
      return { ...game, clock: withFace(stopped, color, { leftMs }), clockChanges };
    }
    case 'paused': {
      const clock = game.clock && stopClock(game.clock, event.chargedUntilMs);
      return { ...game, clock, pause: { reason: event.reason, sinceMs: event.atMs } };
    }
    case 'resumed':
      return { ...game, pause: null };
    case 'reopened':
      return { ...game, ending: null, ruling: null, pause: null, handshake: NO_HANDSHAKE, offers: NO_OFFERS };
    case 'ruled':
      return { ...game, ruling: event.ruling, offers: NO_OFFERS };
  }
}

function applyMove(game: Game, uci: Uci, face: ClockFace | undefined): Game {
  const color = game.position.turn;
  const position = play(game.position, uci);
  if (!position) throw new Error(`Move ${game.moves.length + 1} of the game, ${uci}, is not legal.`);
  const move = { uci, san: formatSan(game.position, uci), color, position, clockMs: face?.leftMs ?? null };
  const clock = game.clock && withMoveCounted(game.clock, color, Math.floor(game.moves.length / 2) + 1);
  return {
    ...game,
    position,
    moves: [...game.moves, move],
    clock: clock && { ...withFace(clock, color, face ?? {}), running: null },
    hasStarted: game.hasStarted || game.moves.length >= 1,
    // Making a move turns down the opponent's offer of a draw (FIDE 9.1.2.1), but one's own stands.
    offers: { ...NO_OFFERS, draw: game.offers.draw === color ? color : null },
    declined: [],
  };
}

export { remainingMs, type Clock, type ClockSettings } from './clock.ts';
export type { DirectorCommand, GameCommand, GameRefusal, HostCommand, PlayerAction } from './commands.ts';
export { createGame } from './create.ts';
export { decide, MOST_GAME_EVENTS } from './decide.ts';
export { nextTickMs } from './decide-host.ts';
export type { Ending, GameRuling } from './ending.ts';
export type { GameEvent } from './events.ts';
export { evolve, replay } from './evolve.ts';
export { foreseeMove } from './foresee-move.ts';
export { canAgreeDraw, isOver, OFFERS, gameResultOf } from './game.ts';
export type { ClockChange, Game, GameSetup, Offer, PauseReason, PlayedMove } from './game.ts';
export { lossOrDraw } from './loss.ts';
export { formatGamePgn } from './pgn.ts';
export { view, type GameRecord, type GameView, type PlayerName } from './view.ts';

/** @deprecated Use `GameRuling`. */
export type { GameRuling as Ruling } from './ending.ts';
/** @deprecated Use `gameResultOf`. */
export { gameResultOf as resultOf } from './game.ts';
export { formatPeriods, periodsOf, STAGE_LIMITS } from './periods.ts';

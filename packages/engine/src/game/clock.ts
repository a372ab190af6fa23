import type { ByColor, Color } from '../types.ts';

export type ClockSettings = {
  readonly initialMs: number;
  /** Added after each move. */
  readonly incrementMs: number;
  /** Free time at the start of each turn, which cannot be saved up. */
  readonly delayMs?: number;
  /** Black's starting time, where it differs from White's. */
  readonly blackInitialMs?: number;
  /** Time that each player is given on completing so many moves of the game. */
  readonly stages?: readonly { readonly afterMoves: number; readonly addMs: number }[];
};

/** One player's side of the clock, as it stood when it last stopped or was set. */
export type ClockFace = {
  readonly leftMs: number;
  /** How much network lag may still be refunded. */
  readonly lagAllowanceMs: number;
  /** The lag on this player's last move. */
  readonly lagMs: number;
};

export type Clock = {
  readonly settings: ClockSettings;
  readonly faces: ByColor<ClockFace>;
  readonly running: { readonly color: Color; readonly sinceMs: number } | null;
  /** With stages: the most moves that each player has ever completed. A take-back does not lower it. */
  readonly mostMoves?: Partial<ByColor<number>>;
};

const LONGEST_GRACE_MS = 2000;

/** Longer games can spare more: the allowance grows with the time that 40 moves would be given. */
function lagGainMs({ initialMs, incrementMs, delayMs = 0 }: ClockSettings): number {
  return Math.min(1000, Math.round(150 + (4 * (initialMs + 40 * (incrementMs + delayMs))) / 1000));
}

export function createClock(settings: ClockSettings): Clock {
  const face = (leftMs: number): ClockFace => ({ leftMs, lagAllowanceMs: 3 * lagGainMs(settings), lagMs: 0 });
  const faces = { white: face(settings.initialMs), black: face(settings.blackInitialMs ?? settings.initialMs) };
  return { settings, faces, running: null };
}

/** What `color`'s clock shows at `nowMs`. */
export function remainingMs(clock: Clock, color: Color, nowMs: number): number {
  const { leftMs } = clock.faces[color];
  if (clock.running?.color !== color) return leftMs;
  const chargedMs = Math.max(0, nowMs - clock.running.sinceMs - (clock.settings.delayMs ?? 0));
  return Math.max(0, leftMs - chargedMs);
}

/** When the running flag falls. A player with a slow connection is given time for a last move to arrive. */
export function flagFallMs({ running, faces, settings }: Clock): number | null {
  if (!running) return null;
  const { leftMs, lagAllowanceMs, lagMs } = faces[running.color];
  const graceMs = Math.min(lagAllowanceMs, 2 * lagMs, LONGEST_GRACE_MS);
  return running.sinceMs + (settings.delayMs ?? 0) + leftMs + graceMs;
}

/**
 * The mover's face after a move that arrived at `nowMs`, or `null` if it came too late. `thinkMs` is the player's own
 * measure of the turn; the rest was lag, and is refunded as far as the allowance goes.
 */
export function faceAfterMove(clock: Clock, color: Color, nowMs: number, thinkMs = Infinity): ClockFace | null {
  const face = clock.faces[color];
  if (!clock.running) return face;

  const lagMs = Math.min(face.lagAllowanceMs, Math.max(0, nowMs - clock.running.sinceMs - thinkMs));
  const leftMs = remainingMs(clock, color, nowMs - lagMs);
  if (leftMs <= 0) return null;

  const gainMs = lagGainMs(clock.settings);
  const lagAllowanceMs = Math.min(7 * gainMs, face.lagAllowanceMs - lagMs + gainMs);
  return { leftMs: leftMs + clock.settings.incrementMs, lagAllowanceMs, lagMs };
}

/** What completing this move earns from the stages. A move that is made again after a take-back has been paid already. */
export function stageBonusMs({ settings, mostMoves }: Clock, color: Color, move: number): number {
  const due = move > (mostMoves?.[color] ?? 0) ? settings.stages?.filter(({ afterMoves }) => afterMoves === move) : [];
  return due?.reduce((sum, { addMs }) => sum + addMs, 0) ?? 0;
}

export function withMoveCounted(clock: Clock, color: Color, move: number): Clock {
  const isNew = clock.settings.stages && move > (clock.mostMoves?.[color] ?? 0);
  return isNew ? { ...clock, mostMoves: { ...clock.mostMoves, [color]: move } } : clock;
}

export function withFace(clock: Clock, color: Color, change: Partial<ClockFace>): Clock {
  return { ...clock, faces: { ...clock.faces, [color]: { ...clock.faces[color], ...change } } };
}

/** Charges the turn in progress up to `untilMs`, and stops. */
export function stopClock(clock: Clock, untilMs: number): Clock {
  if (!clock.running) return clock;
  const { color } = clock.running;
  return { ...withFace(clock, color, { leftMs: remainingMs(clock, color, untilMs) }), running: null };
}

export function startClock(clock: Clock, color: Color, sinceMs: number): Clock {
  return { ...clock, running: { color, sinceMs } };
}

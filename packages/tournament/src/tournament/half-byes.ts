import type { HalfByeLimit, RequestedBye } from './state.ts';

export const NO_HALF_BYE_LIMIT: HalfByeLimit = { most: null, notInLastRounds: 0 };

/**
 * Why a player who has the `booked` byes may not have a half-point bye in `round`, or `null` if they may. A bye that
 * is booked already stands, even if the limit came later. `totalRounds` is the section's; `null` has no last rounds.
 */
export function whyNoHalfBye(
  { most, notInLastRounds }: HalfByeLimit,
  totalRounds: number | null,
  booked: readonly RequestedBye[],
  round: number,
): 'half-bye-too-late' | 'too-many-half-byes' | null {
  const halves = booked.filter(({ bye }) => bye === 'half');
  if (halves.some((bye) => bye.round === round)) return null;
  if (notInLastRounds > 0 && totalRounds !== null && round > totalRounds - notInLastRounds) return 'half-bye-too-late';
  return most !== null && halves.length >= most ? 'too-many-half-byes' : null;
}

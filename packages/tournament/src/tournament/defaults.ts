import type { TeamPlay } from './match-state.ts';
import type { Section } from './state.ts';

/** The rules of each format, for a section that is made without saying. */
export const USUAL_RULES = {
  durationMs: 45 * 60_000,
  hasStreakBonus: false,
  knockout: { games: 1, playoffs: 2, playoffClock: null, decider: 'armageddon', hasThirdPlace: false },
  keizer: { topValue: null, byeShare: 67, absentShare: 33, roundsApart: 5 },
  teamPlay: null,
} as const satisfies Partial<Section>;

/** FIDE's defaults (C.04.6). */
export const USUAL_TEAM_PLAY: TeamPlay = {
  boards: 4,
  boardColors: null,
  primaryScore: 'matchPoints',
  usesSecondaryScore: true,
  colorPreferences: 'A',
  matchPoints: { win: 2, draw: 1, loss: 0, forfeitLoss: 0 },
  pairingBye: null,
  tiebreaks: null,
};

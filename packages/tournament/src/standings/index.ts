export { parseTiebreak, type Tiebreak, tiebreakParts, TIEBREAKS } from './codes.ts';
export { rankedAmong, standings, tiebreakTerms } from './standings.ts';
export { parseTeamTiebreak, type TeamTiebreak, teamTiebreakParts } from './team-codes.ts';
export { type TeamStandings, teamStandings } from './teams.ts';
export { defaultTeamTiebreaks, defaultTiebreaks } from './types.ts';
export type { Standings, StandingsOptions, StandingsRow, Term, TiebreakTerms } from './types.ts';

export { parseTiebreak, type Tiebreak, tiebreakParts, TIEBREAKS } from './codes.ts';
export { rankedAmong, standings, tiebreakTerms } from './standings.ts';
export { parseTeamTiebreak, type TeamTiebreak } from './team-codes.ts';
export { teamStandings } from './teams.ts';
export { defaultTiebreaks } from './types.ts';
export type { Standings, StandingsOptions, StandingsRow, Term } from './types.ts';

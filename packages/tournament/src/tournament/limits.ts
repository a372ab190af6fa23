export const TOURNAMENT_LIMITS = {
  players: 2000,
  sections: 20,
  rounds: 100,
  /** Of all rounds together. */
  pairings: 20_000,
  teams: 999,
  teamBoards: 200,
  logEntries: 200_000,
  nameLength: 80,
  announcementLength: 300,
  tiebreaks: 60,
  /** Of a line of an imported file's header, and how many deputy arbiters it may name. */
  headerLength: 300,
  deputyArbiters: 50,
  /** Those that have not been approved. */
  signUps: 1000,
  /** In one section, and the prizes in each. */
  prizeLists: 30,
  prizes: 100,
  /** Wooden boards whose moves are kept, and the plies of each. All of them must fit one backup. */
  relayedGames: 2000,
  relayedPlies: 600,
} as const;

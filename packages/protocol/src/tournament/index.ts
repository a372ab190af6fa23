export {
  createOnlineTournament,
  joinByCode,
  readCaptainPage,
  sendLineup,
  readSignUpPage,
  sendRoundPgn,
  sendSignUp,
  type NewTournament,
} from './api.ts';
export {
  BACKUP_FORMAT,
  backupHead,
  LONGEST_BACKED_UP_GAME,
  LONGEST_BACKUP_HEAD,
  MOST_BACKED_UP_LINES,
  parseBackup,
  parseGameEvents,
  relayedGamesOf,
  withGames,
  type BackedUpGame,
  type BackedUpLine,
  type LeftOut,
  type TournamentBackup,
} from './backup.ts';
export { TournamentClient, type TournamentClientOptions, type TournamentFile, type TournamentState } from './client.ts';
export { CODE_ALPHABET, CODE_LENGTH, formatCode, parseCode } from './codes.ts';
export type { Joined, LogPage, TournamentAnswer, TournamentMessage, TournamentSnapshot } from './messages.ts';
export { JoinSchema, LineupSchema, NewTournamentSchema, SignUpSchema, TournamentCommandSchema } from './requests.ts';
export type { AccessCommand, PlayByLink, RecordingNote, TournamentCommand, TournamentRequest } from './requests.ts';

/** @deprecated Use `createOnlineTournament`. */
export { createOnlineTournament as createTournament } from './api.ts';

export type {
  Command,
  Entry,
  PlayerEdit,
  Refusal,
  SectionDraft,
  SectionSetup,
  ServerCommand,
  Setup,
} from './commands.ts';
export { TOURNAMENT_LIMITS } from './limits.ts';
export type { Author, BoardRef, TournamentEvent, LogEntry, LogLine } from './log.ts';
export { BOARD_RESULTS, FILE_HEADER_FIELDS, IMPORT_WARNINGS, LIST_NAMES, PRIZE_SHARINGS } from './state.ts';
export type {
  BoardResult,
  GameReport,
  HalfByeLimit,
  OnlineGame,
  Pairing,
  Player,
  PrizeList,
  RecordingRule,
  SignUp,
  SignUpForm,
  Register,
  RequestedBye,
  TournamentRole,
  Round,
  Section,
  Settings,
  StaffRole,
  Tournament,
} from './state.ts';
export type { Links, Me, PlayerView, Presence, Sheet, TournamentView } from './view-types.ts';

// Reading a tournament, or any view of one.
export { canChooseWood, canShareDevice, hasMovedToWood, whyNotOnScreen } from './board-choices.ts';
export { boardClock, sectionClock } from './board-clock.ts';
export { recordingAidOf } from './recording-aid.ts';
export { podiumOf, provisionalRounds, stagedStandingsOf } from './standings-stage.ts';
export { byId } from './evolve.ts';
export {
  boardResultOf,
  hasForfeited,
  isForfeit,
  isOpen,
  isPostponed,
  isProvisional,
  toggledForfeit,
} from './results.ts';
export { isLive, isOnline, isRelayed } from './seats.ts';
export { currentPairings, currentRound, lateOpponents, latestBoards, noShows, openBoards } from './sheet.ts';
export { pairingsOf, placeOf, roundSheet } from './sheet.ts';
export type { Place, RoundSheet, SittingOut } from './sheet.ts';
export { earlierGameOf, heldBoards, playingPlaceOf } from './earlier-games.ts';
export { canCheckIn, isInOpenSession } from './attendance.ts';
export { roundPauseOf } from './round-pause.ts';
export { type Progress, progressOf } from './progress.ts';

// People.
export { type AgeGroup, ageGroupsOf } from '../person/ages.ts';
export { DATE_LIMITS, dayAt, type ImpossibleDetail, isPossibleBirth, isPossibleDay } from '../person/dates.ts';
export { PERSONAL_FIELDS } from '../person/details.ts';
export { sortingNames, withoutLastName } from '../person/last-name.ts';

// Formats.
export { SYSTEMS } from '../crosstable.ts';
export type { Format, ProposedDraft } from './formats/format.ts';
export { DEFAULT_SYSTEM, formatOf } from './formats/index.ts';
export {
  crosstableOf,
  pointsBeforeRound,
  scoredTableOf,
  standingsOf,
  tiebreaksOf,
  totalRoundsOf,
} from './formats/index.ts';

// Teams, knockouts, arenas and seasons.
export { whyNotPostponed } from './decide/postponements.ts';
export { USUAL_RULES, USUAL_TEAM_PLAY } from './defaults.ts';
export { arenaEndsAtMs, freePlayers } from './formats/arena.ts';
export { bracketOf, type Side, type Tie } from './formats/bracket.ts';
export { boardsOvertakenBy } from './formats/knockout.ts';
export type { Lineup, Match, Team, TeamPlay } from './match-state.ts';
export { boardsOfMatch, matchesOf } from './matches.ts';
export { schoolTableOf } from './schools.ts';
export { type CaptainPage, captainPage } from './teams/captain.ts';
export { boardPrizesOf, teamStandingsOf } from './teams/standings.ts';
export { matchScoreOf } from './teams/table.ts';
export { nextLineupOf, seededTeams, TEAM_SYSTEMS, teamOf, teamPlayOf } from './teams/teams.ts';

// Rated tournaments.
export { signUpName } from './decide/sign-ups.ts';
export { type Award, awardsOf } from './prizes.ts';
export { ratingChangesOf } from './rating-changes.ts';
export { reportDetailsOf, type ReportGap, reportGapsOf, roundDateOf } from './report.ts';
export { type SignUpPage, signUpPage } from './sign-ups.ts';

// Preparing commands at the desk.
export {
  checkDraft,
  draftRound,
  explainPairing,
  explainPairingBye,
  forfeitsOf,
  swapColors,
  swapPlayers,
} from './draft.ts';
export type { DraftOptions, RoundProposal } from './draft.ts';
export { boardsOf } from './board-numbers.ts';
export { hasPlainRounds, holdsResult } from './decide/rounds.ts';
export { byeRounds, byesInTheWay } from './byes.ts';
export { whyNoHalfBye } from './half-byes.ts';
export { draftInputs, needsConsent } from './draft-review.ts';
export { canExtendTable, latecomers } from './latecomers.ts';
export { changePoints } from './points.ts';
export { mayCommand } from './rights.ts';
export { type SuggestedFormat, suggestFormat } from './formats/suggest.ts';

// Hosting one.
export { nextRevealMs } from './broadcast.ts';
export { alteredBy } from './changes.ts';
export { createTournament, defaultSettings, type TournamentData } from './create.ts';
export type { Context } from './decide/decision.ts';
export { decide, type Step } from './decide/index.ts';
export { deviceToRemove, devicesInUse, earlierNames } from './devices.ts';
export { evolve } from './evolve.ts';
export { briefOf, type GameBrief, gameRulingOf, type MessageToGame, messagesToGames } from './game-messages.ts';
export { exportCsv } from './csv.ts';
export { flawOf } from './integrity.ts';
export { logLines } from './log-lines.ts';
export { upgrade } from '../upgrade.ts';
export { applyPatch, diffView, type ViewPatch } from './patch.ts';
export { importWarningsOf } from './trf-header.ts';
export { exportTrf } from './trf-export.ts';
export { automaticSteps, automaticStepsDueMs, unattendedCommand } from './unattended.ts';
export { decideFirstMove, firstMoveDueMs } from './first-move.ts';
export { tournamentFromTrf, type TrfImportCause, type TrfImportError } from './trf-import.ts';
export { directorView, meOf, type Stored, view } from './view.ts';

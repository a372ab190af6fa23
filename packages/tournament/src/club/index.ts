export type { ClubChange, ClubRefusal, MessageToMeeting } from './commands.ts';
export { CLUB_LIMITS } from './state.ts';
export type {
  Club,
  ClubDate,
  ClubGame,
  ClubRole,
  ClubSettings,
  Group,
  Meeting,
  MeetingRecord,
  Scoresheet,
  Term,
} from './state.ts';

// Hosting a club.
export {
  type Correction,
  type CorrectionTimes,
  correctionsOf,
  noteCorrections,
  sparingCorrections,
  takeCorrections,
} from './corrections.ts';
export { createClub } from './create.ts';
export { decideClub } from './decide.ts';
export { commandsFor, erasuresMissed } from './meeting-messages.ts';
export { meetingSetup } from './meeting-setup.ts';
export { clubFlaw, membersEntered } from './integrity.ts';
export { isKnown, memberNames, sharedNameStyle, withId } from './members.ts';
export { rebuildMeeting } from './rebuild-meeting.ts';
export { concernsClub, memberOf, recordOf } from './record.ts';
export { historyNames, mayCommandClub, mayReadClub } from './rights.ts';
export {
  type ClubView,
  clubView,
  type Headline,
  headlineOf,
  latestMeeting,
  meetingUnderWay,
  type MeetingView,
  type MemberView,
} from './view.ts';
export { takeBackNewcomers } from './undone-entries.ts';
export { hasNewcomers, takeInNewcomers } from './walk-ins.ts';

// Over time.
export { type Award, awardsOf } from './awards.ts';
export { describeScoring, rosterCsv, termTableCsv } from './csv.ts';
export { type MemberGame, type MemberPage, memberPage, memberTotals, type Visit } from './member-page.ts';
export { type PublicPage, publicPage } from './public-page.ts';
export { type Ladder, ratingsAfter, type ShownRating } from './ratings.ts';
export { type TermRow, type TermTable, termTable } from './term-table.ts';

// Recording games.
export { applyRepair, type Repair, repairsFor } from './repairs.ts';
export { playScoresheet, readScoresheet, scoresheetPositions } from './scoresheet.ts';
export type { Reading, ScoresheetCause, ScoresheetError } from './scoresheet.ts';
export { type WritingSlip, writingSlip } from './written-move.ts';

/** @deprecated Use `MessageToMeeting`. */
export type { MessageToMeeting as Errand } from './commands.ts';
/** @deprecated Use `meetingSetup`. */
export { meetingSetup as eveningSetup } from './meeting-setup.ts';

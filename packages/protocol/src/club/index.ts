export { CLUB_BACKUP_FORMAT, ClubBackupReader, type BackupHost, type RestoredMeeting } from './backup.ts';
export { ClubClient, type ClubClientOptions, type ClubState } from './client.ts';
export type {
  BoardPage,
  ClubAnswer,
  ClubCreated,
  ClubLinks,
  ClubLogLine,
  ClubSnapshot,
  SampleNote,
} from './messages.ts';
export { ClubCommandSchema, NewClubSchema, NewSampleSchema } from './requests.ts';
export type { ClubAccessCommand, ClubCommand, ClubRequest, NewClub, NewSample, SaveScoresheet } from './requests.ts';
export type { LearnerPage, LessonLine, ProgressAnswer, PublicGame, PublicMeeting } from './messages.ts';
export { ProgressSchema, type BackedUpClassroom } from './teaching.ts';

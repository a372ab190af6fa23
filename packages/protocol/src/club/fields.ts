import { CLUB_LIMITS, type ClubSettings } from '@pawnhall/tournament/club';
import { SYSTEMS } from '@pawnhall/tournament/tournament';
import * as v from 'valibot';
import { NameSchema, schemaOf, VariantSchema, wholeNumber } from '../schemas.ts';
import {
  DetailsSchema,
  GivenDay,
  Ids,
  listOf,
  Points,
  Rating,
  RoundNumber,
  SettingsSchema,
} from '../tournament/fields.ts';

const { clock, boards, keepsFamiliesApart, recording, date } = SettingsSchema.entries;

/** As it may be stored. A request gives a `GivenDay`. */
export const Day = date;
export const Title = v.pipe(NameSchema, v.nonEmpty('A name is needed'));

const ClubDateSchema = v.object({
  date: GivenDay,
  time: v.nullable(v.pipe(v.string(), v.regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'A time is written like 15:30'))),
  minutes: wholeNumber(1, 24 * 60),
  title: Title,
});

export const ClubSettingsSchema = schemaOf<ClubSettings>()(
  v.object({
    name: Title,
    clock,
    boards,
    keepsFamiliesApart,
    rounds: v.nullable(RoundNumber),
    isRecording: v.boolean(),
    recording: recording.wrapped,
    houseRules: listOf(v.pipe(v.string(), v.maxLength(CLUB_LIMITS.houseRuleLength)), CLUB_LIMITS.houseRules),
    isForAdults: v.boolean(),
    notices: listOf(v.pipe(v.string(), v.maxLength(CLUB_LIMITS.noticeLength)), CLUB_LIMITS.notices),
    dates: listOf(ClubDateSchema, CLUB_LIMITS.dates),
  }),
);

export const MemberDetailsSchema = v.object({ ...DetailsSchema.entries, rating: Rating });

export const ScoringSchema = v.object({
  ...v.entriesFromList(['win', 'draw', 'loss', 'bye', 'attending'], Points),
  bestMeetings: v.nullable(wholeNumber(1, CLUB_LIMITS.meetings)),
});

export const GroupSchema = v.object({ name: Title, variant: VariantSchema });

/** The moves are checked by playing them. */
export const WrittenGameSchema = v.object({
  fen: v.optional(v.nullable(v.pipe(v.string(), v.maxLength(200))), null),
  moves: listOf(v.pipe(v.string(), v.maxLength(5)), CLUB_LIMITS.scoresheetPlies),
});

export const SeasonSchema = v.object({
  name: v.pipe(NameSchema, v.nonEmpty('A competition needs a name')),
  system: v.picklist(SYSTEMS),
  members: Ids,
});

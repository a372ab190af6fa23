import { parseTeamTiebreak, parseTiebreak, type TeamTiebreak, type Tiebreak } from '@pawnhall/tournament';
import {
  DATE_LIMITS,
  dayAt,
  isPossibleBirth,
  isPossibleDay,
  USUAL_RULES,
  USUAL_TEAM_PLAY,
} from '@pawnhall/tournament/tournament';
import {
  BOARD_RESULTS,
  PERSONAL_FIELDS,
  PRIZE_SHARINGS,
  SYSTEMS,
  TOURNAMENT_LIMITS,
} from '@pawnhall/tournament/tournament';
import type { Entry, SectionSetup, Settings, SignUpForm } from '@pawnhall/tournament/tournament';
import * as v from 'valibot';
import { LONGEST_CLOCK_MS } from '../limits.ts';
import { ClockSettingsSchema, ColorSchema, NameSchema, schemaOf, VariantSchema, wholeNumber } from '../schemas.ts';

export const Id = wholeNumber(1, 100_000_000);
export const Version = wholeNumber(0, 100_000_000);
export const RoundNumber = wholeNumber(1, TOURNAMENT_LIMITS.rounds);
export const BoardNumber = wholeNumber(1, 99_999);
export const Duration = wholeNumber(1, LONGEST_CLOCK_MS);
export const Rating = v.nullable(wholeNumber(0, 9999));
export const KFactor = v.nullable(wholeNumber(1, 100));
export const BoardResult = v.picklist(BOARD_RESULTS);
export const Bye = v.picklist(['full', 'half', 'zero']);
export const Attendance = v.picklist(['expected', 'present', 'withdrawn']);
export const ClockReason = v.picklist(['lost-time', 'penalty', 'correction']);
export const Member = v.nullable(v.pipe(v.string(), v.maxLength(64)));

/** A list that is too long is refused before any of its items is looked at. */
export function listOf<Input, Output>(
  item: v.GenericSchema<Input, Output>,
  most: number = TOURNAMENT_LIMITS.players,
): v.GenericSchema<readonly Input[], readonly Output[]> {
  const list: v.GenericSchema<readonly Input[], readonly Output[]> = v.pipe(v.array(item), v.maxLength(most));
  const lengthOnly: typeof list = v.pipe(v.custom<never[]>(Array.isArray), v.maxLength(most));
  const checked = v.lazy((input) => (Array.isArray(input) && input.length > most ? lengthOnly : list));
  // It keeps the look of a plain list, which is what the OpenAPI document is made from.
  return { ...list, '~run': (dataset, config) => checked['~run'](dataset, config) };
}

export const Ids = listOf(Id);
export const RoundNumbers = listOf(RoundNumber, TOURNAMENT_LIMITS.rounds);
export const Departures = listOf(
  v.picklist(['fixed-by-hand', 'keep-apart', 'recent-opponents', 'recent-byes', 'exception']),
  5,
);

export const Announcement = v.pipe(v.string(), v.maxLength(TOURNAMENT_LIMITS.announcementLength), v.trim());

export const Points = v.pipe(
  v.number(),
  v.minValue(0),
  // A TRF file can state this much, and whatever was imported must come back from a backup.
  v.maxValue(10_000),
  v.check((points) => Math.abs(points * 10 - Math.round(points * 10)) < 1e-9, 'Points are a whole number of tenths'),
);

const TiebreakCode = v.pipe(
  v.string(),
  v.maxLength(40),
  v.check((code) => parseTiebreak(code) === code, 'A tie-break is a code such as BH/C1'),
) as v.GenericSchema as v.GenericSchema<Tiebreak>;

const WrittenDay = v.pipe(v.string(), v.isoDate('A date is written like 2027-03-14'));

export const GivenDay = v.pipe(WrittenDay, v.check(isPossibleDay, 'This is not a possible date'));

/** As they may be stored. Earlier releases took any date that had the right form, and their backups must restore. */
export const SettingsSchema = schemaOf<Settings>()(
  v.object({
    name: NameSchema,
    organizer: NameSchema,
    date: WrittenDay,
    boards: v.picklist(['mixed', 'wooden', 'online']),
    clock: v.nullable(ClockSettingsSchema),
    isUnattended: v.boolean(),
    roundPauseMs: wholeNumber(0, 60 * 60 * 1000),
    points: v.object(
      v.entriesFromList(
        ['win', 'draw', 'loss', 'forfeitWin', 'forfeitLoss', 'pairingBye', 'fullBye', 'halfBye', 'zeroBye', 'unknown'],
        Points,
      ),
    ),
    lateEntryBye: v.picklist(['half', 'zero']),
    halfByeLimit: v.object({
      most: v.optional(v.nullable(wholeNumber(0, TOURNAMENT_LIMITS.rounds)), null),
      notInLastRounds: v.optional(wholeNumber(0, TOURNAMENT_LIMITS.rounds), 0),
    }),
    tiebreaks: v.nullable(listOf(TiebreakCode, TOURNAMENT_LIMITS.tiebreaks)),
    keepsFamiliesApart: v.boolean(),
    playersReport: v.boolean(),
    recording: v.nullable(
      v.object({
        fromAge: wholeNumber(0, 150),
        penaltyMs: Duration,
        givesTimeToOpponent: v.boolean(),
        aid: v.picklist(['hide-moves', 'write-moves']),
      }),
    ),
    viewerNames: v.picklist(['short', 'full']),
    broadcastDelayMs: wholeNumber(0, 24 * 60 * 60 * 1000),
    showsEvaluation: v.boolean(),
    isRated: v.boolean(),
    report: v.partial(
      v.object({
        ...v.entriesFromList(['city', 'federation', 'chiefArbiter'], NameSchema),
        endDate: v.union([v.literal(''), GivenDay]),
        deputyArbiters: listOf(NameSchema, TOURNAMENT_LIMITS.deputyArbiters),
      }),
    ),
    signUp: v.object({
      cap: v.optional(v.nullable(wholeNumber(1, TOURNAMENT_LIMITS.players)), null),
      closesAtMs: v.optional(v.nullable(wholeNumber(0, 8e15)), null),
      isListPublic: v.optional(v.boolean(), false),
    }),
    prizeSharing: v.picklist(PRIZE_SHARINGS),
    currency: v.pipe(NameSchema, v.maxLength(8)),
    keepsSchoolsApart: v.boolean(),
    schoolTableSize: v.nullable(wholeNumber(1, 100)),
    isSeason: v.boolean(),
    ranksByesLast: v.boolean(),
  }),
);

/** As a request may give them. */
export const GivenSettingsSchema = v.object({ ...SettingsSchema.entries, date: GivenDay });

const PrizeListSchema = v.object({
  ...v.entriesFromList(['ratingFrom', 'ratingBelow'], v.optional(Rating, null)),
  ...v.entriesFromList(['ageFrom', 'ageBelow'], v.optional(v.nullable(wholeNumber(0, DATE_LIMITS.oldestAge)), null)),
  sex: v.optional(v.nullable(v.picklist(['m', 'w'])), null),
  amounts: listOf(wholeNumber(1, 1e12), TOURNAMENT_LIMITS.prizes),
});

const { knockout, keizer } = USUAL_RULES;

const KnockoutRulesSchema = v.object({
  games: v.optional(wholeNumber(1, 24), knockout.games),
  playoffs: v.optional(wholeNumber(0, 10), knockout.playoffs),
  playoffClock: v.optional(v.nullable(ClockSettingsSchema), knockout.playoffClock),
  decider: v.optional(v.picklist(['armageddon', 'director']), knockout.decider),
  hasThirdPlace: v.optional(v.boolean(), knockout.hasThirdPlace),
});

const KeizerRulesSchema = v.object({
  topValue: v.optional(v.nullable(wholeNumber(1, 10_000)), keizer.topValue),
  byeShare: v.optional(wholeNumber(0, 100), keizer.byeShare),
  absentShare: v.optional(wholeNumber(0, 100), keizer.absentShare),
  roundsApart: v.optional(wholeNumber(0, TOURNAMENT_LIMITS.rounds), keizer.roundsApart),
});

const TeamTiebreakCode = v.pipe(
  v.string(),
  v.maxLength(40),
  v.check((code) => parseTeamTiebreak(code) === code, 'A team tie-break is a code such as EMGSB/C1'),
) as v.GenericSchema as v.GenericSchema<TeamTiebreak>;

const TeamPlaySchema = v.object({
  boards: wholeNumber(1, TOURNAMENT_LIMITS.teamBoards),
  boardColors: v.optional(v.nullable(listOf(ColorSchema, TOURNAMENT_LIMITS.teamBoards)), null),
  primaryScore: v.optional(v.picklist(['matchPoints', 'gamePoints']), USUAL_TEAM_PLAY.primaryScore),
  usesSecondaryScore: v.optional(v.boolean(), USUAL_TEAM_PLAY.usesSecondaryScore),
  colorPreferences: v.optional(v.picklist(['A', 'B', 'none']), USUAL_TEAM_PLAY.colorPreferences),
  matchPoints: v.optional(
    v.object(v.entriesFromList(['win', 'draw', 'loss', 'forfeitLoss'], Points)),
    USUAL_TEAM_PLAY.matchPoints,
  ),
  pairingBye: v.optional(v.nullable(v.object({ matchPoints: Points, gamePoints: Points })), null),
  tiebreaks: v.optional(v.nullable(listOf(TeamTiebreakCode, TOURNAMENT_LIMITS.tiebreaks)), null),
});

export const Lineup = listOf(v.nullable(Id), TOURNAMENT_LIMITS.teamBoards);
export const TeamName = v.pipe(NameSchema, v.nonEmpty('A team needs a name'));

export const SectionSetupSchema = schemaOf<SectionSetup>()(
  v.object({
    name: NameSchema,
    variant: VariantSchema,
    system: v.picklist(SYSTEMS),
    totalRounds: v.nullable(RoundNumber),
    initialColor: ColorSchema,
    clock: v.nullable(v.union([v.literal('tournament'), ClockSettingsSchema])),
    isAccelerated: v.boolean(),
    dates: listOf(v.nullable(GivenDay), TOURNAMENT_LIMITS.rounds),
    prizes: listOf(PrizeListSchema, TOURNAMENT_LIMITS.prizeLists),
    durationMs: wholeNumber(1000, LONGEST_CLOCK_MS),
    hasStreakBonus: v.boolean(),
    knockout: KnockoutRulesSchema,
    keizer: KeizerRulesSchema,
    teamPlay: v.nullable(TeamPlaySchema),
  }),
);

const Text = v.nullable(NameSchema);
const PlayerName = v.pipe(NameSchema, v.nonEmpty('A player needs a name'));

const WrittenBirth = v.pipe(
  v.string(),
  v.regex(/^\d{4}(-\d\d-\d\d)?$/, 'A birth date is written like 2015-03-14 or 2015'),
);

/** For somebody new. An edit may repeat an impossible date that is stored already, so there the rules check it. */
export const NewBirth = v.nullable(
  v.pipe(
    WrittenBirth,
    v.check((born) => isPossibleBirth(born, dayAt(Date.now())), 'This is not a possible date of birth'),
  ),
);

const VALUES = {
  name: PlayerName,
  birth: v.nullable(WrittenBirth),
  age: v.nullable(v.pipe(v.number(), v.safeInteger())),
  text: Text,
};

type DetailEntries = { [Field in keyof typeof PERSONAL_FIELDS]: (typeof VALUES)[(typeof PERSONAL_FIELDS)[Field]] };

/** As they may be stored: earlier releases took impossible dates of birth, and worked ages out from them. */
export const DetailsSchema = v.object(
  Object.fromEntries(Object.entries(PERSONAL_FIELDS).map(([field, kind]) => [field, VALUES[kind]])) as DetailEntries,
);

/** As a request may give them. */
export const GivenDetailsSchema = v.object({
  ...DetailsSchema.entries,
  age: v.nullable(wholeNumber(0, DATE_LIMITS.oldestAge)),
});

export const EntrySchema = schemaOf<Entry>()(
  v.object({
    ...v.partial(GivenDetailsSchema).entries,
    name: PlayerName,
    born: v.optional(NewBirth),
    rating: v.optional(Rating),
    kFactor: v.optional(KFactor),
    section: v.optional(Id),
    group: v.optional(Text),
    member: v.optional(Member),
    halfByes: v.optional(RoundNumbers),
    attendance: v.optional(v.picklist(['expected', 'present'])),
  }),
);

/** Two of these and a space make a name. */
const HalfName = v.pipe(NameSchema, v.maxLength(Math.floor((TOURNAMENT_LIMITS.nameLength - 1) / 2)));

export const SignUpFormSchema = schemaOf<SignUpForm>()(
  v.object({
    firstName: v.optional(HalfName, ''),
    lastName: v.pipe(HalfName, v.nonEmpty('A player needs a name')),
    fideId: v.optional(
      v.nullable(v.pipe(v.string(), v.trim(), v.regex(/^\d{1,11}$/, 'A FIDE id has only digits'))),
      null,
    ),
    rating: v.optional(Rating, null),
    section: v.optional(Id, 1),
    halfByes: v.optional(RoundNumbers, []),
  }),
);

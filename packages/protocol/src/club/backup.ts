import { err, ok, type Result } from '@pawnhall/engine';
import { replay } from '@pawnhall/engine/game';
import { CLUB_LIMITS, clubFlaw, isKnown, membersEntered, playScoresheet, withId } from '@pawnhall/tournament/club';
import type { Club, Meeting, Scoresheet } from '@pawnhall/tournament/club';
import { TEACHING_LIMITS, type ClubLesson, type Homework, type Progress } from '@pawnhall/tournament/teaching';
import { TOURNAMENT_LIMITS } from '@pawnhall/tournament/tournament';
import * as v from 'valibot';
import { ListSplitter, type ListItem } from '../list-splitter.ts';
import type { ApiError, BackupFlaw } from '../refusals/codes.ts';
import { apiError, errorFrom } from '../refusals/table.ts';
import { schemaOf, VariantSchema } from '../schemas.ts';
import { LONGEST_BACKED_UP_GAME, LONGEST_BACKUP_HEAD, parseBackedUpGame, parseBackup } from '../tournament/backup.ts';
import {
  parseBackupPart,
  upgraded,
  withGames,
  type BackedUpGame,
  type TournamentBackup,
} from '../tournament/backup.ts';
import { Id, listOf } from '../tournament/fields.ts';
import * as field from './fields.ts';
import { ClassroomSchema, HomeworkSchema, LessonSchema, ProgressSchema, type BackedUpClassroom } from './teaching.ts';

export const CLUB_BACKUP_FORMAT = { format: 'pawnhall-club', version: 1 } as const;

// A restored meeting notes its corrections afresh, so `correctedMs` is left behind.
const Ties = schemaOf<Omit<Meeting, 'tournament' | 'correctedMs'>>()(
  v.object({
    id: Id,
    term: Id,
    season: v.optional(field.SeasonSchema),
    groups: listOf(v.object({ section: Id, group: Id, isNew: v.optional(v.boolean()) }), TOURNAMENT_LIMITS.pairings),
    walkIns: listOf(
      v.object({ player: Id, member: Id, effect: v.optional(v.picklist(['joined', 'returned'])) }),
      CLUB_LIMITS.members,
    ),
  }),
);

const WrittenGame = schemaOf<Omit<Scoresheet, 'meeting'>>()(
  v.object({ pairing: Id, variant: VariantSchema, ...field.WrittenGameSchema.entries }),
);

const MeetingSchema = upgraded(
  'meeting',
  v.object({
    ...Ties.entries,
    scoresheets: listOf(v.literal(0, 'This is not a scoresheet'), TOURNAMENT_LIMITS.pairings),
    // The meeting's tournament, under the name that the file format has for it.
    evening: v.unknown(),
  }),
);

const Profile = v.object({ ...field.MemberDetailsSchema.entries, ageAsOf: v.nullable(field.Day) });

const Lists = schemaOf<Omit<Club, 'meetings' | 'lastMeetingId'>>()(
  v.object({
    settings: field.ClubSettingsSchema,
    groups: listOf(
      v.object({ id: Id, ...field.GroupSchema.entries, isRemoved: v.optional(v.boolean()) }),
      CLUB_LIMITS.groups,
    ),
    members: listOf(
      v.object({ id: Id, group: Id, hasLeft: v.boolean(), profile: v.nullable(Profile) }),
      CLUB_LIMITS.members,
    ),
    terms: listOf(v.object({ id: Id, name: field.Title, scoring: field.ScoringSchema }), CLUB_LIMITS.terms),
  }),
);

const HeadSchema = upgraded(
  'club',
  v.object({
    version: v.literal(CLUB_BACKUP_FORMAT.version),
    ...Lists.entries,
    meetings: listOf(v.literal(0, 'This is not a meeting'), CLUB_LIMITS.meetings),
    lessons: v.optional(listOf(v.literal(0, 'This is not a lesson'), TEACHING_LIMITS.lessons)),
    homework: v.optional(listOf(v.literal(0, 'This is not homework'), TEACHING_LIMITS.homework)),
    progress: v.optional(listOf(v.literal(0, 'This is not progress'), CLUB_LIMITS.members)),
    classroom: v.optional(ClassroomSchema),
  }),
);

const MemberProgress = v.object({ member: Id, progress: ProgressSchema });

/** A lesson, a piece of homework or one member's progress, as JSON. */
const LONGEST_TEACHING_ITEM = 4 * 1024 * 1024;
const TEACHING_LISTS = ['lessons', 'homework', 'progress'] as const;
type TeachingList = (typeof TEACHING_LISTS)[number];

export type RestoredMeeting = {
  readonly meeting: Meeting;
  /** The meeting's tournament. */
  readonly backup: Omit<TournamentBackup, 'games'>;
};

/** It is given each meeting's games and scoresheets, and then the meeting. If the file is refused, all must be dropped. */
export type BackupHost = {
  newTournamentId(): string;
  keepGame(game: BackedUpGame): void;
  keepScoresheet(scoresheet: Omit<Scoresheet, 'meeting'>): void;
  keepMeeting(restored: RestoredMeeting): void;
  keepLesson?(lesson: ClubLesson): void;
  keepHomework?(homework: Homework): void;
  keepProgress?(member: number, progress: Progress): void;
  keepClassroom?(classroom: BackedUpClassroom): void;
};

const NOT_A_BACKUP = errorFrom('club', 'not-a-backup');
const NEWER = apiError('newer-backup');
const TOO_LARGE = apiError('too-large', { what: 'club-backup-part', limitBytes: LONGEST_BACKUP_HEAD });

function damaged(reason: string, flaw: BackupFlaw = 'inconsistent'): ApiError {
  return apiError('damaged-backup', { flaw }, reason);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Reads a club's backup piece by piece, so that a file larger than a Worker's memory can be restored. */
export class ClubBackupReader {
  readonly #host: BackupHost;
  readonly #splitter = new ListSplitter({
    meetings: 1,
    scoresheets: 3,
    games: 4,
    lessons: 1,
    homework: 1,
    progress: 1,
  });
  readonly #meetings: Meeting[] = [];
  /** Of the meeting that is being read. The games are without their events. */
  #games: BackedUpGame[] = [];
  #boardsWritten = new Set<number>();
  #highestMember = 0;
  /** The members whose progress has been read. */
  readonly #learners = new Set<number>();
  /** It is not told until the end, since the file may turn out to be of another kind or a newer version. */
  #fault: ApiError | null = null;

  constructor(host: BackupHost) {
    this.#host = host;
  }

  /** A refusal here means that there is no use in reading on. */
  push(text: string): Result<null, ApiError> {
    const splitter = this.#splitter;
    const items = splitter.push(text);
    if (splitter.isTooDeep) return err(damaged('It is nested more than 32 deep.', 'too-deep'));
    if (splitter.excess) return err(apiError('too-large', splitter.excess));
    const isTooLarge =
      Math.max(splitter.rest.length, splitter.pendingLength('meetings')) > LONGEST_BACKUP_HEAD ||
      Math.max(splitter.pendingLength('games'), splitter.pendingLength('scoresheets')) > LONGEST_BACKED_UP_GAME ||
      TEACHING_LISTS.some((list) => splitter.pendingLength(list) > LONGEST_TEACHING_ITEM);
    if (isTooLarge) return err(TOO_LARGE);
    for (const { list, text } of items) {
      const isOfMeeting = list === 'meetings' || list === 'scoresheets' || list === 'games';
      this.#fault ??= isOfMeeting ? this.#take({ list, text }) : this.#takeTeaching(list, parseJson(text));
    }
    return ok(null);
  }

  end(): Result<Club, ApiError> {
    const { rest } = this.#splitter;
    const document = parseJson(rest);
    if (document === undefined) {
      return err(
        rest.includes(CLUB_BACKUP_FORMAT.format)
          ? damaged('It is cut short, or is not valid JSON.', 'not-json')
          : NOT_A_BACKUP,
      );
    }
    if (!v.is(v.object({ format: v.literal(CLUB_BACKUP_FORMAT.format) }), document)) return err(NOT_A_BACKUP);
    if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(CLUB_BACKUP_FORMAT.version)) }), document))
      return err(NEWER);
    const head = parseBackupPart(HeadSchema, document);
    if (!head.ok) return head;
    if (this.#fault) return err(this.#fault);
    const { version, lessons, homework, progress, classroom, ...lists } = head.value;
    const meetings = this.#meetings;
    if (head.value.meetings.length !== meetings.length) return err(damaged('Its list of meetings cannot be read.'));
    if (this.#highestMember > lists.members.length)
      return err(damaged(`Member ${this.#highestMember} is not on the roster.`));
    const club = { ...lists, meetings, lastMeetingId: meetings.at(-1)?.id ?? 0 };
    const flaw = clubFlaw(club);
    if (flaw) return err(damaged(flaw));
    const answerers = classroom?.question?.answers.flatMap(({ member }) => member ?? []) ?? [];
    const unknown = [...this.#learners, ...answerers].find((member) => !isKnown(withId(club.members, member)));
    if (unknown) return err(damaged(`Member ${unknown} is not on the roster.`));
    if (classroom) this.#host.keepClassroom?.(classroom);
    return ok(club);
  }

  #takeTeaching(list: TeachingList, document: unknown): ApiError | null {
    if (document === undefined) return damaged('It is not valid JSON.', 'not-json');
    const keep = <Item>(schema: v.GenericSchema<unknown, Item>, take: (item: Item) => void): ApiError | null => {
      const parsed = parseBackupPart(schema, document);
      if (parsed.ok) take(parsed.value);
      return parsed.ok ? null : { ...parsed.error, message: `${parsed.error.message} (in the list of ${list})` };
    };
    if (list === 'lessons') return keep(LessonSchema, (lesson) => this.#host.keepLesson?.(lesson));
    if (list === 'homework') return keep(HomeworkSchema, (homework) => this.#host.keepHomework?.(homework));
    return keep(MemberProgress, ({ member, progress }) => {
      this.#learners.add(member);
      this.#host.keepProgress?.(member, progress);
    });
  }

  #take({ list, text }: ListItem<'meetings' | 'scoresheets' | 'games'>): ApiError | null {
    if (this.#meetings.length === CLUB_LIMITS.meetings) return damaged(`It has over ${CLUB_LIMITS.meetings} meetings.`);
    const meeting = this.#meetings.length + 1;
    const document = parseJson(text);
    const read = { meetings: this.#readMeeting, scoresheets: this.#readScoresheet, games: this.#readGame }[list];
    const fault = document === undefined ? damaged('It is not valid JSON.', 'not-json') : read.call(this, document);
    if (!fault) return null;
    const message = `${fault.message} (meeting ${meeting} in the file)`;
    if (fault.code !== 'damaged-backup') return { ...fault, message };
    return { ...fault, message, details: { ...fault.details, meeting } };
  }

  #readGame(document: unknown): ApiError | null {
    if (this.#games.length === TOURNAMENT_LIMITS.pairings) return damaged('It has too many games.');
    const game = parseBackedUpGame(document);
    if (!game.ok) return game.error;
    try {
      replay(game.value.setup, game.value.events);
    } catch (error) {
      return damaged((error as Error).message, 'bad-game');
    }
    this.#host.keepGame(game.value);
    this.#games.push({ ...game.value, events: [] });
    return null;
  }

  #readScoresheet(document: unknown): ApiError | null {
    const sheet = parseBackupPart(WrittenGame, document);
    if (!sheet.ok) return sheet.error;
    if (this.#boardsWritten.has(sheet.value.pairing)) return damaged('A board has two scoresheets.', 'bad-scoresheet');
    if (this.#boardsWritten.size === TOURNAMENT_LIMITS.pairings) return damaged('It has too many scoresheets.');
    const played = playScoresheet(sheet.value);
    if (!played.ok) return damaged(`A scoresheet cannot be played. ${played.error.message}`, 'bad-scoresheet');
    this.#boardsWritten.add(sheet.value.pairing);
    this.#host.keepScoresheet(sheet.value);
    return null;
  }

  #readMeeting(document: unknown): ApiError | null {
    const parsed = parseBackupPart(MeetingSchema, document);
    if (!parsed.ok) return parsed.error;
    const { evening, scoresheets, ...ties } = parsed.value;
    if (scoresheets.length !== this.#boardsWritten.size) return damaged('Its list of scoresheets cannot be read.');
    if (ties.id <= (this.#meetings.at(-1)?.id ?? 0)) return damaged('The meetings are out of order.');
    const tournament = parseBackup(withGames(evening, this.#games));
    if (!tournament.ok)
      return tournament.error.code === 'not-a-backup' ? damaged('An evening is missing.') : tournament.error;
    const { games, ...backup } = tournament.value;
    if (games.length !== this.#games.length) return damaged('Its list of games cannot be read.');
    const meeting = { ...ties, tournament: this.#host.newTournamentId() };
    const members = membersEntered(meeting, backup.state);
    if (!members) return damaged('A member is entered twice.');
    this.#highestMember = Math.max(this.#highestMember, ...members);
    this.#meetings.push(meeting);
    this.#host.keepMeeting({ meeting, backup });
    this.#games = [];
    this.#boardsWritten = new Set();
    return null;
  }
}

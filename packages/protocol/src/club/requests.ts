import type { Uci } from '@pawnhall/engine';
import { CLUB_LIMITS, type ClubChange } from '@pawnhall/tournament/club';
import { STAGES, type ClassroomCommand, type LibraryCommand } from '@pawnhall/tournament/teaching';
import * as v from 'valibot';
import { CommandIdSchema, NameSchema, schemaOf, SecretSchema } from '../schemas.ts';
import { GivenDay, GivenDetailsSchema, Id, listOf, NewBirth, Rating } from '../tournament/fields.ts';
import * as field from './fields.ts';
import * as teaching from './teaching.ts';

/** These change who may come in. */
export type ClubAccessCommand =
  | { readonly type: 'replace-link'; readonly secret: string }
  | { readonly type: 'add-assistant'; readonly secret: string; readonly label: string }
  | { readonly type: 'remove-assistant'; readonly assistant: number }
  /** A link to one member's page, in place of any earlier one. `null` ends it. */
  | { readonly type: 'share-member'; readonly member: number; readonly secret: string | null }
  /** Turns the club's public page on, or gives it a new link. `null` turns it off. */
  | { readonly type: 'replace-public-link'; readonly secret: string | null }
  /** Devices that have joined stay in, unless `forgetsDevices`. */
  | { readonly type: 'replace-join-code'; readonly forgetsDevices?: boolean };

/** With no moves, it deletes the scoresheet. */
export type SaveScoresheet = {
  readonly type: 'save-scoresheet';
  readonly meeting: number;
  readonly pairing: number;
  readonly fen: string | null;
  readonly moves: readonly Uci[];
};

export type ClubCommand = ClubChange | ClubAccessCommand | SaveScoresheet | LibraryCommand | ClassroomCommand;
export type ClubRequest = ClubCommand & { readonly id: string };

type Shape<Type extends string, Entries extends v.ObjectEntries> = v.ObjectSchema<
  { id: typeof CommandIdSchema; type: v.LiteralSchema<Type, undefined> } & Entries,
  undefined
>;

function command<const Type extends string, Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
): Shape<Type, Entries> {
  return v.object({ id: CommandIdSchema, type: v.literal(type), ...entries });
}

const Settings = v.partial(field.ClubSettingsSchema);
const Details = v.partial(v.object({ ...GivenDetailsSchema.entries, rating: Rating }));
const Flag = v.optional(v.boolean());
const NewMember = v.object({
  ...Details.entries,
  name: field.Title,
  born: v.optional(NewBirth),
  group: v.optional(v.nullable(NameSchema)),
});

export const ClubCommandSchema: v.GenericSchema<unknown, ClubRequest> = schemaOf<ClubRequest>()(
  v.variant('type', [
    command('configure', { settings: Settings }),
    command('add-members', { members: listOf(NewMember, CLUB_LIMITS.members), areAllNew: Flag }),
    command('edit-member', { member: Id, details: v.optional(Details), group: v.optional(Id), hasLeft: Flag }),
    command('erase-member', { member: Id }),
    command('add-group', field.GroupSchema.entries),
    command('edit-group', { group: Id, ...v.partial(field.GroupSchema).entries }),
    command('start-term', { name: field.Title }),
    command('edit-term', { term: Id, name: v.optional(field.Title), scoring: v.optional(field.ScoringSchema) }),
    command('start-meeting', { date: GivenDay, clock: Settings.entries.clock }),
    command('start-season', { ...field.SeasonSchema.entries, date: GivenDay, group: Id }),
    command('move-meeting', { meeting: Id, term: Id }),
    command('delete-meeting', { meeting: Id }),
    command('save-scoresheet', { meeting: Id, pairing: Id, ...field.WrittenGameSchema.entries }),
    command('replace-link', { secret: SecretSchema }),
    command('add-assistant', { secret: SecretSchema, label: v.optional(NameSchema, '') }),
    command('remove-assistant', { assistant: Id }),
    command('share-member', { member: Id, secret: v.nullable(SecretSchema) }),
    command('replace-join-code', { forgetsDevices: Flag }),
    command('replace-public-link', { secret: v.nullable(SecretSchema) }),
    command('save-lesson', { lesson: teaching.LessonSchema }),
    command('delete-lesson', { key: teaching.Key }),
    command('set-homework', { homework: teaching.HomeworkSchema }),
    command('delete-homework', { key: teaching.Key }),
    command('show-board', { board: teaching.TeachingBoardSchema }),
    command('set-stage', { stage: v.picklist(STAGES) }),
    command('play-out', { against: v.picklist(['pairs', 'computer']), level: teaching.Level }),
    command('answer', { fen: teaching.Fen, move: teaching.Move }),
    command('seek-friendly', {}),
    command('leave-friendly', {}),
  ]),
);

export const NewClubSchema = v.object({
  name: field.Title,
  /** As pasted from a spreadsheet. */
  roster: v.optional(v.nullable(v.string())),
  /** For birth dates such as 03/04/2015, where the roster does not settle it. */
  dateOrder: v.optional(v.picklist(['day-first', 'month-first'])),
  settings: v.optional(v.omit(Settings, ['name'])),
  /** For the two groups and the term that a club starts with. Without it, they are in English. */
  names: v.optional(
    v.pipe(
      v.object({ chess: field.Title, pawnGame: field.Title, term: field.Title }),
      v.check(
        ({ chess, pawnGame }) => chess.toLowerCase() !== pawnGame.toLowerCase(),
        'The groups need different names',
      ),
    ),
  ),
});

export type NewClub = v.InferOutput<typeof NewClubSchema>;

/** All the wording of a sample club, in its maker's language. The server invents the rest. */
export const NewSampleSchema = v.object({
  name: field.Title,
  term: field.Title,
  groups: v.object({ chess: field.Title, pawns: field.Title }),
  houseRules: v.optional(field.ClubSettingsSchema.entries.houseRules, []),
  /** Of the meeting that is under way. */
  date: GivenDay,
});

export type NewSample = v.InferOutput<typeof NewSampleSchema>;

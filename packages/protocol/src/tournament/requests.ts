import { TOURNAMENT_LIMITS, type Command } from '@pawnhall/tournament/tournament';
import * as v from 'valibot';
import { LONGEST_CLOCK_MS } from '../limits.ts';
import { ColorSchema, CommandIdSchema, GameResultSchema, schemaOf, SecretSchema, wholeNumber } from '../schemas.ts';
import * as field from './fields.ts';
import { Id, Ids, listOf } from './fields.ts';

/** These change who may come in, and are no part of the tournament's rules. Only the director may send them. */
export type AccessCommand =
  | { readonly type: 'replace-link'; readonly link: 'director'; readonly secret: string }
  /**
   * `null` ends the assistant's or the relay's link, or lets the tournament's id alone watch again. With `closesGames`, the games so far
   * open only to those who may still see the tournament, and no longer to their ids alone.
   */
  | {
      readonly type: 'replace-link';
      readonly link: 'assistant' | 'watch' | 'relay';
      readonly secret: string | null;
      readonly closesGames?: boolean;
    }
  /** A captain's link gives one team's line-ups, and does nothing else. `null` ends it. */
  | { readonly type: 'replace-link'; readonly link: 'captain'; readonly team: number; readonly secret: string | null }
  /** Devices that have joined stay in. */
  | { readonly type: 'replace-join-code'; readonly isOpen: boolean }
  /** Answered with the `code` of a new sign-up link, unless that is being closed. */
  | { readonly type: 'replace-sign-up-code'; readonly isOpen: boolean }
  /** Answered with a `code` that moves this player to the first device that enters it, within ten minutes. */
  | { readonly type: 'seat-code'; readonly player: number };

/** From a player's device, for the desk. It is not stored. */
export type RecordingNote = {
  readonly type: 'note-recording';
  readonly player: number;
  readonly pairing: number;
  readonly written: number;
  readonly played: number;
};

/** Opens a postponed game for play from home. Each secret holds that seat of the board's game, and nothing else. */
export type PlayByLink = {
  readonly type: 'play-by-link';
  readonly pairing: number;
  readonly white: string;
  readonly black: string;
};

export type TournamentCommand = Command | AccessCommand | PlayByLink | RecordingNote;

type Envelope = {
  readonly id: string;
  /** The version that the sender was looking at. Without it, the command overwrites whatever is there. */
  readonly basedOn?: number;
  /** Any text that tells this device from others with the same link, so that it never conflicts with itself. */
  readonly origin?: string;
};

export type TournamentRequest = TournamentCommand & Envelope;

const envelope = { id: CommandIdSchema, basedOn: v.optional(field.Version), origin: v.optional(CommandIdSchema) };

type Shape<Type extends string, Entries extends v.ObjectEntries> = v.ObjectSchema<
  typeof envelope & { type: v.LiteralSchema<Type, undefined> } & Entries,
  undefined
>;

function command<const Type extends string, Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
): Shape<Type, Entries> {
  return v.object({ ...envelope, type: v.literal(type), ...entries });
}

const Draft = v.object({
  section: Id,
  round: field.RoundNumber,
  pairs: listOf(v.object({ white: Id, black: Id })),
  bye: v.optional(v.nullable(Id), null),
  departures: v.optional(field.Departures, []),
  basis: v.optional(wholeNumber(0, 2 ** 32)),
});

const SectionSetup = v.partial(field.SectionSetupSchema);
const playerEdit = {
  player: Id,
  details: v.optional(v.partial(field.GivenDetailsSchema)),
  rating: v.optional(field.Rating),
  kFactor: v.optional(field.KFactor),
  section: v.optional(Id),
  fixedBoard: v.optional(v.nullable(field.BoardNumber)),
};
const boards = { pairings: v.optional(Ids), except: v.optional(Ids) };
const attempt = { pairing: Id, attempt: Id };
const clock = { pairing: Id, color: ColorSchema };
const reason = v.optional(field.ClockReason, 'correction');
const Plies = wholeNumber(0, 100_000);

export const TournamentCommandSchema: v.GenericSchema<unknown, TournamentRequest> = schemaOf<TournamentRequest>()(
  v.variant('type', [
    command('configure', { settings: v.partial(field.GivenSettingsSchema) }),
    command('add-section', { setup: SectionSetup }),
    command('edit-section', { section: Id, setup: SectionSetup }),
    command('remove-section', { section: Id }),
    command('announce', { text: v.nullable(field.Announcement) }),
    command('enter-playoff', { section: Id, order: Ids }),
    command('finish', {}),
    command('reopen-tournament', {}),
    command('add-players', { entries: listOf(field.EntrySchema) }),
    command('edit-player', playerEdit),
    command('edit-players', { edits: listOf(v.object(playerEdit)) }),
    command('answer-sign-ups', { signUps: Ids, answer: v.picklist(['approve', 'decline', 'erase']) }),
    command('set-attendance', { players: Ids, attendance: field.Attendance }),
    command('set-bye', { player: Id, round: field.RoundNumber, bye: v.nullable(field.Bye) }),
    command('erase-player', { player: Id }),
    command('pair', { sections: v.optional(listOf(Id, TOURNAMENT_LIMITS.sections)) }),
    command('publish', { drafts: listOf(Draft, TOURNAMENT_LIMITS.sections), leaveOut: v.optional(Ids) }),
    command('unpair', { sections: listOf(Id, TOURNAMENT_LIMITS.sections), round: field.RoundNumber }),
    command('pair-late', { player: Id, opponent: Id }),
    command('extend-table', { player: Id }),
    command('add-team', { section: Id, name: field.TeamName, players: v.optional(Ids) }),
    command('edit-team', {
      team: Id,
      name: v.optional(field.TeamName),
      players: v.optional(Ids),
      isWithdrawn: v.optional(v.boolean()),
    }),
    command('remove-team', { team: Id }),
    command('set-lineup', { team: Id, match: v.optional(Id), lineup: v.nullable(field.Lineup) }),
    command('forfeit-match', { match: Id, team: Id, isForfeit: v.optional(v.boolean()) }),
    command('decide-match', { match: Id, winner: v.nullable(Id) }),
    command('postpone', {
      pairings: Ids,
      date: v.optional(v.nullable(field.GivenDay)),
      isPostponed: v.optional(v.boolean()),
    }),
    command('play-by-link', { pairing: Id, white: SecretSchema, black: SecretSchema }),
    command('set-result', {
      ...attempt,
      result: v.nullable(field.BoardResult),
      isProvisional: v.optional(v.boolean()),
      withdraw: v.optional(Id),
    }),
    command('correct-colors', { pairing: Id, white: Id }),
    command('replay', attempt),
    command('report-result', { ...attempt, result: GameResultSchema }),
    command('claim', { player: Id }),
    command('release', {}),
    command('check-in', {}),
    command('take-break', {}),
    command('sit', { pairing: Id, isShared: v.optional(v.boolean()) }),
    command('free-name', { player: Id }),
    command('remove-device', { player: Id }),
    command('start-clocks', boards),
    command('pause', boards),
    command('resume', boards),
    command('set-clock', { ...clock, remainingMs: field.Duration, reason }),
    command('add-time', { ...clock, ms: wholeNumber(-LONGEST_CLOCK_MS, LONGEST_CLOCK_MS), reason }),
    command('penalize', { ...clock, remainingMs: v.optional(field.Duration) }),
    command('take-back', { pairing: Id, plies: wholeNumber(1, 1000) }),
    command('reopen-game', { pairing: Id }),
    command('finish-on-wood', { pairing: Id }),
    command('undo', { version: Id }),
    v.variant('link', [
      command('replace-link', { link: v.literal('director'), secret: SecretSchema }),
      command('replace-link', { link: v.literal('captain'), team: Id, secret: v.nullable(SecretSchema) }),
      command('replace-link', {
        link: v.picklist(['assistant', 'watch', 'relay']),
        secret: v.nullable(SecretSchema),
        closesGames: v.optional(v.boolean()),
      }),
    ]),
    command('replace-join-code', { isOpen: v.optional(v.boolean(), true) }),
    command('replace-sign-up-code', { isOpen: v.optional(v.boolean(), true) }),
    command('seat-code', { player: Id }),
    command('note-recording', { player: Id, pairing: Id, written: Plies, played: Plies }),
  ]),
);

const SetupSchema = v.object({
  settings: v.optional(v.partial(field.GivenSettingsSchema)),
  sections: v.optional(listOf(SectionSetup, TOURNAMENT_LIMITS.sections)),
  entries: v.optional(listOf(field.EntrySchema)),
});

/** One of the three. A backup is checked apart, so that the refusal can say what is wrong with the file. */
export const NewTournamentSchema = v.pipe(
  v.object({ setup: v.optional(SetupSchema), trf: v.optional(v.string()), backup: v.optional(v.unknown()) }),
  v.check(
    (body) => Object.values(body).filter((value) => value !== undefined).length === 1,
    'A tournament is made from one of "setup", "trf" or "backup"',
  ),
);

export const JoinSchema = v.object({ code: v.pipe(v.string(), v.maxLength(40)) });

/** A repeat with the same `id` and secret signs nobody up again. */
export const SignUpSchema = v.object({ ...field.SignUpFormSchema.entries, id: CommandIdSchema });

export const LineupSchema = v.object({ id: CommandIdSchema, match: v.optional(Id), lineup: field.Lineup });

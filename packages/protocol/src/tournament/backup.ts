import { err, ok, type Result } from '@pawnhall/engine';
import { MOST_GAME_EVENTS, type GameEvent } from '@pawnhall/engine/game';
import { relayedAt, type RelayedGame } from '@pawnhall/tournament/relay';
import { FILE_HEADER_FIELDS, IMPORT_WARNINGS, LIST_NAMES, SYSTEMS } from '@pawnhall/tournament/tournament';
import { flawOf, TOURNAMENT_LIMITS, upgrade } from '@pawnhall/tournament/tournament';
import type * as stored from '@pawnhall/tournament/tournament';
import * as v from 'valibot';
import type { ApiError } from '../refusals/codes.ts';
import { apiError } from '../refusals/table.ts';
import {
  ClockSettingsSchema,
  ColorSchema,
  GameResultSchema,
  schemaOf,
  VariantSchema,
  wholeNumber,
} from '../schemas.ts';
import { TournamentEventSchema } from './events.ts';
import * as field from './fields.ts';
import { Id, Ids, listOf } from './fields.ts';
import { GameEventSchema, Moment } from './game-events.ts';

export const BACKUP_FORMAT = { format: 'pawnhall-tournament', version: 1 } as const;

/** A backup keeps the end of a log that is longer than this. */
export const MOST_BACKED_UP_LINES = 20_000;

/** In characters, of the 128 MB that an object has. The largest tournament comes to about 22 MB without its games. */
export const LONGEST_BACKUP_HEAD = 24 * 1024 * 1024;
export const LONGEST_BACKED_UP_GAME = 4 * 1024 * 1024;

/** What could not be read when a backup was made. A file that lacks something ends with a list of these, `leftOut`. */
export type LeftOut = {
  /** The game's, or the id of the meeting's tournament. */
  readonly id: string;
  /** In a club's file, the meeting's id and day. */
  readonly meeting?: number;
  readonly date?: string;
} &
  /** Its board keeps its result, and comes back as a wooden one. */
  (
    | { readonly what: 'game'; readonly round: number; readonly board: number }
    /** The file has it as the club remembered it: who came, the boards and their results. */
    | { readonly what: 'meeting' }
  );

const Staff = v.picklist(['director', 'assistant']);
const GameId = v.pipe(v.string(), v.maxLength(64));
const roundRange = { firstRound: wholeNumber(0, 1e9), lastRound: wholeNumber(0, 1e9), players: Ids };
const Count = wholeNumber(0, 100_000_000);

const Section = schemaOf<stored.Section>()(
  v.object({
    ...field.SectionSetupSchema.entries,
    id: Id,
    ...v.entriesFromList(['order', 'teamOrder', 'playoff', 'recentByes'], Ids),
    accelerations: listOf(v.object({ ...roundRange, points: field.Points }), TOURNAMENT_LIMITS.pairings),
    forbidden: listOf(v.object(roundRange), TOURNAMENT_LIMITS.pairings),
    recentOpponents: listOf(v.pipe(v.tuple([Id, Id]), v.readonly()), TOURNAMENT_LIMITS.pairings),
  }),
);

/** A restored tournament has a new address, so devices join it anew. */
const NoDevice = v.pipe(
  v.string(),
  v.check(() => false, 'A backup holds no device'),
);

/** Nor does a link to a game at home outlive a restore. The desk makes new ones. */
const NoLink = v.pipe(v.string(), v.empty('A backup holds no link'));

const Byes = listOf(v.object({ round: field.RoundNumber, bye: field.Bye }), TOURNAMENT_LIMITS.rounds);

const Player = schemaOf<stored.Player>()(
  v.object({
    ...v.entriesFromList(['id', 'section', 'person'], Id),
    member: field.Member,
    rating: field.Rating,
    kFactor: v.optional(field.KFactor),
    attendance: field.Attendance,
    ...v.entriesFromList(['byes', 'heldByes'], Byes),
    ...v.entriesFromList(['leftOutOf', 'backInRound'], v.nullable(Count)),
    fixedBoard: v.nullable(field.BoardNumber),
    device: v.nullable(NoDevice),
    isOnScreen: v.pipe(v.boolean(), v.value(false)),
    formerDevice: v.nullable(v.object({ device: NoDevice, round: Count, hadBegun: v.boolean() })),
  }),
);

const Round = schemaOf<stored.Round>()(
  v.object({
    id: Id,
    section: Id,
    number: field.RoundNumber,
    byes: Ids,
    departures: field.Departures,
    publishedAtMs: Moment,
    startedAtMs: v.nullable(Moment),
    isRolling: v.optional(v.boolean()),
    teamByes: v.optional(Ids),
  }),
);

const Pairing = schemaOf<stored.Pairing>()(
  v.object({
    ...v.entriesFromList(['id', 'section', 'white', 'black', 'attempt'], Id),
    round: field.RoundNumber,
    board: field.BoardNumber,
    report: v.nullable(v.object({ result: field.BoardResult, by: v.picklist(['game', 'player']), atMs: Moment })),
    ruling: v.nullable(v.object({ result: field.BoardResult, isProvisional: v.boolean(), by: Staff, atMs: Moment })),
    conflict: v.nullable(v.object({ result: field.BoardResult, by: Staff })),
    game: v.nullable(
      v.object({
        id: GameId,
        status: v.picklist(['waiting', 'playing', 'paused', 'over']),
        host: v.nullable(ColorSchema),
        isOnWood: v.boolean(),
        isUnchosen: v.optional(v.boolean()),
        links: v.optional(v.object({ white: NoLink, black: NoLink })),
      }),
    ),
    relay: v.nullable(v.object({ white: Id, offer: v.nullable(GameResultSchema) })),
    postponed: v.nullable(v.object({ date: v.nullable(field.GivenDay) })),
    inMatch: v.optional(v.object({ match: Id, number: Id, stage: v.optional(v.picklist(['playoff', 'armageddon'])) })),
    pairedAtMs: v.optional(Moment),
    penalties: v.partial(v.object({ white: Moment, black: Moment })),
    quirk: v.optional(v.picklist(['unrated', 'no-colors'])),
  }),
);

const Team = schemaOf<stored.Team>()(
  v.object({
    id: Id,
    section: Id,
    name: field.TeamName,
    players: Ids,
    lineup: v.nullable(field.Lineup),
    isWithdrawn: v.boolean(),
    byes: Byes,
  }),
);

const Match = schemaOf<stored.Match>()(
  v.object({
    ...v.entriesFromList(['id', 'section', 'number', 'white', 'black'], Id),
    round: field.RoundNumber,
    lineups: v.nullable(v.object({ white: field.Lineup, black: field.Lineup })),
    forfeit: v.nullable(v.picklist(['+-', '-+', '--'])),
    chosen: v.nullable(Id),
  }),
);

const HeaderText = v.pipe(v.string(), v.maxLength(TOURNAMENT_LIMITS.headerLength));

const FileHeader = v.partial(
  v.object({
    ...v.entriesFromList(FILE_HEADER_FIELDS, HeaderText),
    deputyArbiters: listOf(HeaderText, TOURNAMENT_LIMITS.deputyArbiters),
    roundDates: listOf(HeaderText, TOURNAMENT_LIMITS.rounds),
    tiebreaks: listOf(HeaderText, TOURNAMENT_LIMITS.tiebreaks),
    hasTeamLists: v.boolean(),
    imported: v.object({ date: HeaderText, system: v.picklist(SYSTEMS), rounds: Count }),
    warnings: listOf(v.object({ kind: v.picklist(IMPORT_WARNINGS), value: HeaderText }), IMPORT_WARNINGS.length),
  }),
);

const State = schemaOf<stored.Tournament>()(
  v.object({
    version: field.Version,
    settings: v.object({
      ...field.SettingsSchema.entries,
      isFinished: v.boolean(),
      fileHeader: v.optional(FileHeader),
    }),
    sections: listOf(Section, TOURNAMENT_LIMITS.sections),
    players: listOf(Player),
    rounds: listOf(Round, TOURNAMENT_LIMITS.sections * TOURNAMENT_LIMITS.rounds),
    pairings: listOf(Pairing, TOURNAMENT_LIMITS.pairings),
    teams: listOf(Team, TOURNAMENT_LIMITS.teams),
    matches: listOf(Match, TOURNAMENT_LIMITS.teams * TOURNAMENT_LIMITS.rounds),
    undone: listOf(Id, TOURNAMENT_LIMITS.logEntries),
    lastIds: v.object(v.entriesFromList(LIST_NAMES, Count)),
  }),
);

const People = schemaOf<stored.Register>()(
  v.object({
    people: listOf(v.object({ ...field.DetailsSchema.entries, id: Id, player: Id })),
    lastPersonId: Count,
    signUps: listOf(
      v.object({
        ...field.SignUpFormSchema.entries,
        id: Id,
        atMs: Moment,
        player: v.nullable(Id),
        isDeclined: v.boolean(),
      }),
      TOURNAMENT_LIMITS.players + TOURNAMENT_LIMITS.signUps,
    ),
    lastSignUpId: Count,
    announcement: v.nullable(v.object({ text: field.Announcement, atMs: Moment })),
  }),
);

/** A line of the log, without what it would take to undo it. */
export type BackedUpLine = Pick<stored.LogEntry, 'version' | 'atMs' | 'by' | 'deed'>;

const Line = schemaOf<BackedUpLine>()(
  v.object({
    version: Id,
    atMs: Moment,
    by: v.picklist(['director', 'assistant', 'player', 'captain', 'game', 'server']),
    deed: TournamentEventSchema,
  }),
);

const GameEvents = listOf(GameEventSchema, MOST_GAME_EVENTS * 2);

const Game = v.object({
  id: GameId,
  createdAtMs: Moment,
  setup: v.object({
    variant: VariantSchema,
    fen: v.pipe(v.string(), v.maxLength(200)),
    clock: v.nullable(ClockSettingsSchema),
    kind: v.picklist(['tournament', 'unattended']),
    autoClaim: v.boolean(),
  }),
  events: GameEvents,
});

/** A game's moves were all sent before its backup was made, so only the time of the last is kept. */
type BackedUpRelay = Omit<RelayedGame, 'arrivalsMs'> & { readonly lastMs: number };

const Relayed = schemaOf<BackedUpRelay>()(
  v.object({
    ...v.entriesFromList(['pairing', 'attempt', 'revision'], Id),
    variant: VariantSchema,
    startFen: v.pipe(v.string(), v.maxLength(200)),
    moves: v.pipe(v.string(), v.maxLength(6 * TOURNAMENT_LIMITS.relayedPlies)),
    clocksMs: listOf(v.nullable(Moment), TOURNAMENT_LIMITS.relayedPlies),
    lastMs: Moment,
    endedMs: v.nullable(Moment),
  }),
);

export function relayedGamesOf({ relayed = [] }: Pick<TournamentBackup, 'relayed'>): RelayedGame[] {
  return relayed.map(({ lastMs, ...game }) => ({ ...game, arrivalsMs: game.clocksMs.map(() => lastMs) }));
}

/** Checks what any release wrote, once it has been brought to today's shape. */
export function upgraded<Output>(
  kind: Parameters<typeof upgrade>[0],
  schema: v.GenericSchema<unknown, Output>,
): v.GenericSchema<unknown, Output> {
  return v.pipe(
    v.unknown(),
    v.transform((value): unknown => upgrade(kind, value)),
    schema,
  );
}

const BackupSchema = v.object({
  format: v.literal(BACKUP_FORMAT.format),
  version: v.literal(BACKUP_FORMAT.version),
  state: upgraded('tournament', State),
  register: upgraded('register', People),
  log: listOf(Line, MOST_BACKED_UP_LINES),
  relayed: v.optional(listOf(Relayed, TOURNAMENT_LIMITS.relayedGames)),
  games: listOf(Game, TOURNAMENT_LIMITS.pairings),
  leftOut: v.optional(listOf(v.object({ id: GameId }), TOURNAMENT_LIMITS.pairings)),
});

export type TournamentBackup = Omit<v.InferOutput<typeof BackupSchema>, 'leftOut'>;
export type BackedUpGame = v.InferOutput<typeof Game>;

/** A restore holds all but the games in memory, and the log is the one part of that which has no other bound. */
const MOST_LOG_CHARACTERS = 6_000_000;

/** All of a backup but its games. It holds no secret, code or device. */
export function backupHead(
  { state, register }: stored.TournamentData,
  newestFirst: Iterable<BackedUpLine>,
  relayedGames: readonly RelayedGame[] = [],
): Omit<TournamentBackup, 'games'> {
  const players = state.players.map((player) => ({ ...player, device: null, isOnScreen: false, formerDevice: null }));
  const pairings = state.pairings.map((one) =>
    one.game?.links ? { ...one, game: { ...one.game, links: { white: '', black: '' } } } : one,
  );
  // Earlier spellings of a name served only to undo an edit, which a restored log cannot.
  const current = new Set(players.map(({ person }) => person));
  const people = register.people.filter(({ id }) => current.has(id));
  const log: BackedUpLine[] = [];
  let characters = 0;
  for (const { version, atMs, by, deed } of newestFirst) {
    if (deed.kind === 'game-status') continue;
    const line = { version, atMs, by, deed };
    characters += JSON.stringify(line).length;
    if (characters > MOST_LOG_CHARACTERS || log.length === MOST_BACKED_UP_LINES) break;
    log.push(line);
  }
  const relayed = relayedGames.map(({ arrivalsMs, ...game }) => ({ ...game, lastMs: arrivalsMs.at(-1) ?? 0 }));
  const head = {
    ...BACKUP_FORMAT,
    state: { ...state, players, pairings },
    register: { ...register, people },
    log: log.reverse(),
  };
  return relayed.length > 0 ? { ...head, relayed } : head;
}

/** Reads a whole backup, or refuses all of it and says why. */
export function parseBackup(document: unknown): Result<TournamentBackup, ApiError> {
  const head = v.safeParse(v.object({ format: v.literal(BACKUP_FORMAT.format), version: v.number() }), document);
  if (!head.success) return err(apiError('not-a-backup'));
  if (head.output.version > BACKUP_FORMAT.version) {
    return err(apiError('newer-backup'));
  }
  const parsed = parseBackupPart(BackupSchema, document);
  if (!parsed.ok) return parsed;
  const { leftOut = [], ...whole } = parsed.value;
  const lost = new Set(leftOut.map(({ id }) => id));
  const pairings = whole.state.pairings.map((one) =>
    one.game && lost.has(one.game.id) ? { ...one, game: null } : one,
  );
  const backup = { ...whole, state: { ...whole.state, pairings } };
  const flaw = flawOf(backup.state) ?? crossFlaw(backup);
  return flaw ? err(apiError('damaged-backup', { flaw: 'inconsistent' }, flaw)) : ok(backup);
}

/** Puts back the games that a `ListSplitter` took out. Unless every item was one, the list is left to be refused. */
export function withGames(backup: unknown, games: readonly object[]): unknown {
  const listed = (backup as { games?: unknown } | null | undefined)?.games;
  return Array.isArray(listed) && listed.length === games.length ? { ...(backup as object), games } : backup;
}

export function parseBackedUpGame(game: unknown): Result<BackedUpGame, ApiError> {
  return parseBackupPart(Game, game);
}

/** For a file too large to hold, whose games are read one at a time. */
export function parseGameEvents(events: unknown): Result<readonly GameEvent[], string> {
  const parsed = v.safeParse(GameEvents, events, { abortEarly: true });
  return parsed.success ? ok(parsed.output) : err(`${v.getDotPath(parsed.issues[0])}: ${parsed.issues[0].message}`);
}

export function parseBackupPart<Output>(
  schema: v.GenericSchema<unknown, Output>,
  part: unknown,
): Result<Output, ApiError> {
  const parsed = v.safeParse(schema, part, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  const [issue] = parsed.issues;
  const path = v.getDotPath(issue) ?? undefined;
  return err(apiError('damaged-backup', { flaw: 'bad-field', path }, `${path ?? 'The file'}: ${issue.message}`));
}

function crossFlaw(backup: TournamentBackup): string | null {
  const { state, register, log, games } = backup;
  const rises = (numbers: number[], most: number): boolean =>
    numbers.every((number, index) => number > (numbers[index - 1] ?? 0) && number <= most);
  if (
    !rises(
      register.people.map(({ id }) => id),
      register.lastPersonId,
    )
  )
    return 'The names are out of order.';
  if (
    !rises(
      log.map(({ version }) => version),
      state.version,
    )
  )
    return 'The log is out of order.';
  const personOf = new Map(state.players.map(({ id, person }) => [id, person]));
  if (register.people.some(({ id, player }) => personOf.get(player) !== id)) return 'A name belongs to no player.';
  const persons = new Set(personOf.values());
  if (persons.size < personOf.size || Math.max(0, ...persons) > register.lastPersonId)
    return 'Two players have one name.';
  const signUpIds = register.signUps.map(({ id }) => id);
  if (!rises(signUpIds, register.lastSignUpId)) return 'The sign-ups are out of order.';
  const illegal = relayedGamesOf(backup).some(
    (game) => (relayedAt(game, Infinity)?.moves.join(' ') ?? null) !== game.moves,
  );
  if (illegal) return 'The moves of a wooden board are not legal.';
  const unplaced = new Set(games.map(({ id }) => id));
  const lacking = state.pairings.find(({ game }) => game && !unplaced.delete(game.id));
  if (lacking) return `The game of round ${lacking.round}, board ${lacking.board} is missing.`;
  return unplaced.size > 0 ? 'A game belongs to no board.' : null;
}

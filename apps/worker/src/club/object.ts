import { ok } from '@pawnhall/engine';
import { ClubCommandSchema } from '@pawnhall/protocol/club';
import type { BoardPage, ClubAnswer, ClubCommand, ClubCreated } from '@pawnhall/protocol/club';
import type { ClubLogLine, ClubSnapshot, NewClub, ProgressAnswer } from '@pawnhall/protocol/club';
import type { LeftOut } from '@pawnhall/protocol/tournament';
import { mayCommandClub, mayReadClub, type ClubRole, type MemberPage, type TermTable } from '@pawnhall/tournament/club';
import { classroomAt } from '@pawnhall/tournament/teaching';
import { dayAt } from '@pawnhall/tournament/tournament';
import type { Env } from '../env.ts';
import { addToDirectory, removeFromDirectory, type DirectoryEntry } from '../host/directory.ts';
import type { Created } from '../http/creation.ts';
import { hashOf } from '../ids.ts';
import { claimCode, releaseCode } from '../join-code/object.ts';
import { atMost } from '../objects/call.ts';
import { CommandObject, type Authorised, type Decision } from '../objects/command-object.ts';
import { currentEpoch } from '../objects/epoch.ts';
import type { Receipt, Sender } from '../objects/journal.ts';
import { Turns } from '../objects/turns.ts';
import { SWEEP_MS, Unconfirmed } from '../objects/unconfirmed.ts';
import { Upload, type Part, type Uploaded } from '../objects/upload.ts';
import { refuse, type Reply } from '../reply.ts';
import type { MeetingReport } from '../tournament/messages.ts';
import {
  admitting,
  authorise,
  identify,
  isPublicLink,
  newAccess,
  NOT_ALLOWED,
  roleOf,
  withoutDevice,
} from './access.ts';
import { Audience } from './audience.ts';
import { backupPart, type BackupPart } from './backup.ts';
import { decide, prepare, type Facts } from './commands.ts';
import { create } from './create.ts';
import { Meetings, openToDevices, toEach, type Message } from './messages.ts';
import { calendarOf } from './public/calendar.ts';
import { publicGameFor, publicMeetingFor, publicPageFor, type Visit } from './public/views.ts';
import { readBackup, type NewState } from './restore.ts';
import { MIGRATIONS, StoredClub, type ClubChange, type ClubWithAccess } from './stored.ts';
import { mergedProgress, type OpenGame } from './teaching/commands.ts';
import { gridFor, homeworkFor, learnerPageFor, lessonFor, lessonsFor } from './teaching/views.ts';
import { boardPageFor, memberPageFor, snapshotFor, spreadsheetFor, tableFor } from './views.ts';
import type { Reader, Spreadsheet } from './views.ts';

const LOG_LINES_SHOWN = 200;

/** It stands for a secret hash in the journal. */
const FROM_MEETING = 'meeting';

/** After a start the club checks with its latest meetings. An older one asks for that when it is next opened. */
const MEETINGS_CHECKED = 3;

/** How soon what is left of a deleted club is looked at again. */
const REMAINS_MS = 60_000;

/** An answer waits this long for the meetings. What takes longer, such as a very large restore, goes on afterwards. */
const PATIENCE_MS = 120_000;

type Types = {
  command: ClubCommand;
  role: ClubRole;
  facts: Facts;
  answer: ClubAnswer;
  entry: ClubLogLine;
  message: Message | OpenGame;
};
type Loaded = { readonly stored: StoredClub; readonly audience: Audience; readonly meetings: Meetings };

export class ClubObject extends CommandObject<Types, ClubChange, Loaded> {
  protected readonly commandSchema = ClubCommandSchema;
  readonly #unconfirmed = new Unconfirmed(this.ctx.storage.kv);
  #upload: Upload<Created> | null = null;
  #isCreating = false;
  readonly #creations = new Turns();

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env, MIGRATIONS);
  }

  /** A repeat changes nothing. */
  async create(id: string, secretHash: string, request: NewClub): Promise<Reply<ClubCreated>> {
    const created = create(request, dayAt(Date.now()));
    if (!created.ok) return created;
    const { club, ...notes } = created.value;
    // One at a time, or a slow first call would overwrite the club that its repeat had made.
    const made = await this.#creations.take<Reply<ClubCreated>>(() =>
      this.store.state === 'ready' && this.stored.current
        ? ok({ id })
        : this.#create(id, secretHash, () => ok({ club })),
    );
    return made.ok ? ok({ id, ...notes }) : made;
  }

  /** Restores a backup. Its meetings are created once the whole file is found sound, and kept only if `confirm` follows. */
  upload(id: string, part: Part, isFirst: boolean): Promise<Reply<Uploaded<Created>>> {
    if (isFirst) this.#upload = new Upload(part.secretHash, (file) => this.#restore(id, part.secretHash, file));
    return this.#upload?.add(part) ?? Promise.resolve(refuse('not-found'));
  }

  confirm(): Promise<Reply<null>> {
    return this.enter(() => {
      if (!this.stored.current) return refuse('unavailable');
      this.#unconfirmed.clear();
      return ok(null);
    });
  }

  /** For the host's list. */
  describe(): Promise<Reply<DirectoryEntry>> {
    return this.enterInPassing(() => {
      const { current, results } = this.stored;
      if (!current) return refuse('not-found');
      const { settings, members, meetings } = current.club;
      const last = meetings.at(-1);
      const people = members.filter(({ hasLeft }) => !hasLeft).length;
      return ok({
        kind: 'club',
        id: current.access.id,
        name: settings.name,
        date: last ? results.headline(last.id).date : null,
        people,
      });
    });
  }

  /** From the host, for a teacher who has lost the link. */
  recover(secret: string): Promise<Reply<object>> {
    return this.enter(async () => {
      const id = await hashOf(secret);
      const { current } = this.stored;
      return current
        ? this.runCommand({ secretHash: current.access.director, id }, { type: 'replace-link', secret })
        : refuse('not-found');
    });
  }

  /** From a meeting, whenever its results change. */
  reportMeeting(report: MeetingReport, asksForCheck = false): Promise<Reply<null>> {
    return this.enterInPassing(async () => {
      await this.loaded.meetings.takeReport(report);
      const { current } = this.stored;
      const meetings = current?.club.meetings.filter(({ tournament }) => tournament === report.tournamentId);
      if (meetings && asksForCheck) this.commit({ next: current, messages: toEach(meetings, 'check') });
      this.#tellSockets();
      return ok(null);
    });
  }

  /** From a meeting whose desk has removed a device. A repeat must not remove it after it has joined again. */
  removeDevice(id: string, device: string): Promise<Reply<null>> {
    return this.enter(async () => {
      const { current, journal } = this.stored;
      const sender = { secretHash: FROM_MEETING, id };
      if (current && !journal.answerTo(sender)) {
        const next = { club: current.club, access: withoutDevice(current.access, device) };
        this.commit(
          { next, messages: toEach(current.club.meetings, 'keys') },
          { sender, role: FROM_MEETING, answer: {} },
        );
      }
      await this.tell();
      return ok(null);
    });
  }

  /** From a meeting, about a link that does not open the meeting itself. */
  mayOpenGames(secretHash: string): Promise<Reply<null>> {
    return this.enter(() => {
      const { current } = this.stored;
      return current && roleOf(current.access, secretHash) ? ok(null) : refuse('link-replaced');
    });
  }

  /** Lets a device in, if `code` is still the club's. The present meeting knows the device by the time of the answer. */
  admit(secretHash: string, code: string): Promise<Reply<object>> {
    return this.enter(async () => {
      const { current } = this.stored;
      if (code !== current?.access.joinCode) return refuse('not-found');
      const { club, access } = current;
      const role = roleOf(access, secretHash);
      if ((role && role !== 'device') || isPublicLink(access, secretHash)) return NOT_ALLOWED;
      if (!role) {
        const messages = toEach(openToDevices(club), 'keys');
        this.commit({ next: { club, access: admitting(access, secretHash) }, messages });
      }
      await this.tell();
      return ok({});
    });
  }

  table(secretHash: string, term?: number): Promise<Reply<TermTable>> {
    return this.#enterAs(secretHash, (reader) => tableFor(reader, term));
  }

  member(secretHash: string, id: number): Promise<Reply<MemberPage>> {
    return this.#enterAs(secretHash, (reader) => memberPageFor(reader, id));
  }

  board(secretHash: string, meeting: number, pairing: number): Promise<Reply<BoardPage>> {
    return this.#enterAs(secretHash, (reader) => boardPageFor(reader, meeting, pairing));
  }

  scoresheets(secretHash: string, meeting: number): Promise<Reply<{ pairings: number[] }>> {
    return this.#enterAs(secretHash, ({ role, results }) =>
      mayReadClub(role, 'history') ? ok({ pairings: results.boardsWritten(meeting) }) : NOT_ALLOWED,
    );
  }

  log(secretHash: string): Promise<Reply<{ lines: ClubLogLine[] }>> {
    return this.#enterAs(secretHash, ({ role }) =>
      mayReadClub(role, 'log') ? ok({ lines: this.stored.journal.before(Infinity, LOG_LINES_SHOWN) }) : NOT_ALLOWED,
    );
  }

  spreadsheet(secretHash: string, of: 'table' | 'roster', term?: number): Promise<Reply<Spreadsheet>> {
    return this.#enterAs(secretHash, (reader) => spreadsheetFor(reader, of, term));
  }

  lessons(secretHash: string): Promise<Reply<object>> {
    return this.#enterAs(secretHash, lessonsFor);
  }

  lesson(secretHash: string, key: string): Promise<Reply<object>> {
    return this.#enterAs(secretHash, (reader) => lessonFor(reader, key));
  }

  homework(secretHash: string): Promise<Reply<object>> {
    return this.#enterAs(secretHash, homeworkFor);
  }

  homeworkGrid(secretHash: string, key: string): Promise<Reply<object>> {
    return this.#enterAs(secretHash, (reader) => gridFor(reader, key));
  }

  learner(secretHash: string, member: number): Promise<Reply<object>> {
    return this.#enterAs(secretHash, (reader) => learnerPageFor(reader, member));
  }

  /** A merge is harmless when repeated, so it needs no command's id. */
  addProgress(secretHash: string, member: number, text: string): Promise<Reply<object>> {
    return this.#enterAs<ProgressAnswer>(secretHash, (reader) => {
      const { club, access, teaching } = reader;
      if (!this.allowance.spend(secretHash, this.nowMs)) return refuse('too-many-requests');
      const merged = mergedProgress(reader, member, text);
      if (!merged.ok) return merged;
      const progress = merged.value;
      if (progress) {
        this.commit({ next: { club, access }, writeTeaching: () => teaching.putProgress(member, progress) });
        this.#tellSockets();
      }
      const page = learnerPageFor(reader, member);
      return ok({ page: page.ok ? page.value : null });
    });
  }

  publicPage(secretHash: string, term?: number): Promise<Reply<object>> {
    return this.#enterAsVisitor(secretHash, (visit) => publicPageFor(visit, term));
  }

  publicMeeting(secretHash: string, meeting: number): Promise<Reply<object>> {
    return this.#enterAsVisitor(secretHash, (visit) => publicMeetingFor(visit, meeting));
  }

  publicGame(secretHash: string, meeting: number, pairing: number): Promise<Reply<object>> {
    return this.#enterAsVisitor(secretHash, (visit) => publicGameFor(visit, meeting, pairing));
  }

  calendar(secretHash: string): Promise<Reply<string>> {
    return this.#enterAsVisitor(secretHash, ({ club, access }) => ok(calendarOf(access.id, club.settings, this.nowMs)));
  }

  /** `leftOut` is what the parts before left out. */
  backupPart(secretHash: string, after: number, leftOut: readonly LeftOut[]): Promise<Reply<BackupPart>> {
    return this.#enterAs(secretHash, async ({ role, club }) => {
      const { env, stored, outbox } = this;
      return mayReadClub(role, 'backup')
        ? ok(await backupPart({ env, stored, outbox, club }, after, leftOut))
        : NOT_ALLOWED;
    });
  }

  /** The names and access go at once, and the rest of the object when every meeting has gone too. */
  deleteAs(secretHash: string): Promise<Reply<object>> {
    return this.#enterAs(secretHash, async ({ role, ...current }) => {
      if (!mayCommandClub(role, 'delete')) return NOT_ALLOWED;
      await Promise.all([this.#delete(current), this.tell()]);
      await this.#sweep();
      return ok({});
    });
  }

  override async alarm(): Promise<void> {
    await super.alarm();
    this.#tellSockets();
    await this.#sweep();
  }

  protected load(): Loaded {
    const stored = new StoredClub(this.ctx.storage);
    const meetings = new Meetings(this.env, stored, (change) => this.commit(change));
    return { stored, audience: new Audience(this.connections), meetings };
  }

  protected snapshot(secretHash: string | null): Reply<ClubSnapshot> {
    const reader = this.#reader(secretHash);
    return reader.ok ? ok(snapshotFor(reader.value, this.stored.journal.lastSeq)) : reader;
  }

  /** A meeting is named only once it exists. Until then the sender is asked to repeat the command. */
  protected override async runCommand(sender: Sender, command: ClubCommand): Promise<Reply<ClubAnswer>> {
    const { stored } = this;
    const reply = await super.runCommand(sender, command);
    const meeting = reply.ok && stored.current?.club.meetings.find((one) => one.tournament === reply.value.tournament);
    return meeting && !stored.results.isCreated(meeting.id) ? refuse('unavailable') : reply;
  }

  protected authorise(secretHash: string, command: ClubCommand): Reply<ClubRole> {
    return authorise(this.stored.current, secretHash, command);
  }

  // Nobody is authorised while `current` is null.
  protected prepare(command: ClubCommand): Promise<Facts> | null {
    return prepare(this.env, this.stored.current!, command);
  }

  protected decide(authorised: Authorised<ClubCommand, ClubRole, Facts>): Reply<Decision<ClubAnswer, ClubChange>> {
    return decide(this.stored, this.stored.current!, authorised, this.#connected());
  }

  protected override commit(change: ClubChange, receipt?: Receipt): void {
    const joinCode = this.stored.current?.access.joinCode;
    super.commit(change, receipt);
    const isReplaced = joinCode && change.next && change.next.access.joinCode !== joinCode;
    if (isReplaced) this.ctx.waitUntil(releaseCode(this.env, joinCode));
  }

  /** Brings the meetings up to date, and then the screens. The alarm is set first, in case the object is lost meanwhile. */
  protected async tell(): Promise<void> {
    this.settle();
    await atMost(PATIENCE_MS, this.outbox.flush());
    this.#tellSockets();
  }

  protected async deliver(message: Message | OpenGame): Promise<void> {
    if (message.kind !== 'game') return this.loaded.meetings.deliver(message);
    await this.env.GAME.getByName(message.header.id).create(message.header);
  }

  /** Nobody is offered a game with a child whose tablet has gone, and the offer is back when the tablet is. */
  protected override onContact(): void {
    if (this.stored.classroom.seeker) this.#tellSockets();
  }

  protected override catchUp(): void {
    const { current } = this.stored;
    if (current && this.#unconfirmed.isAbandoned) this.ctx.waitUntil(this.#delete(current));
  }

  /** The access is renewed as well, so that the meetings take it even if they are from a later copy. */
  protected override onUse(): void {
    const { current, checkedEpoch } = this.stored;
    const epoch = currentEpoch(this.env, this.nowMs);
    if (!current || checkedEpoch === epoch) return;
    const messages = toEach(current.club.meetings.slice(-MEETINGS_CHECKED), 'check');
    this.commit({ next: { ...current, access: { ...current.access } }, messages, checkedEpoch: epoch });
    // The directory is told again for a club that is older than it.
    this.ctx.waitUntil(Promise.all([this.tell(), addToDirectory(this.env, 'club', current.access.id)]));
  }

  protected override nextDueMs(): number | null {
    if (this.#unconfirmed.isMarked) return this.nowMs + SWEEP_MS;
    return this.stored.current ? null : this.nowMs + REMAINS_MS;
  }

  async #restore(id: string, secretHash: string, file: ReadableStream<Uint8Array>): Promise<Reply<Created>> {
    try {
      const made = await this.#create(id, secretHash, () => {
        this.#unconfirmed.mark();
        return readBackup(this.stored, file);
      });
      return made.ok ? ok({ id, isRestored: true }) : made;
    } finally {
      this.#unconfirmed.awaitConfirmation();
    }
  }

  /** It commits before it returns. */
  #delete({ club, access }: ClubWithAccess): Promise<unknown> {
    this.commit({ next: null, messages: toEach(club.meetings, 'remove') });
    return Promise.all([releaseCode(this.env, access.joinCode), removeFromDirectory(this.env, access.id)]);
  }

  async #create(
    id: string,
    secretHash: string,
    read: () => Reply<NewState> | Promise<Reply<NewState>>,
  ): Promise<Reply<ClubCreated>> {
    this.#isCreating = true;
    try {
      this.store.create(() => {});
      this.settle();
      const made = await read();
      if (!made.ok) return made;
      const { club, classroom } = made.value;
      const access = newAccess(id, secretHash, await claimCode(this.env, { kind: 'club', id }));
      const messages = toEach(club.meetings, 'open');
      this.commit({ next: { club, access }, classroom, messages, checkedEpoch: currentEpoch(this.env, Date.now()) });
      await Promise.all([this.tell(), addToDirectory(this.env, 'club', id)]);
      return ok({ id });
    } finally {
      this.#isCreating = false;
      await this.#sweep();
    }
  }

  async #sweep(): Promise<void> {
    if (this.store.state !== 'ready' || this.stored.current || this.#isCreating || this.#hasMessages) return;
    this.#unconfirmed.clear();
    await this.destroy();
  }

  #tellSockets(): void {
    if (this.store.state === 'ready') this.loaded.audience.tell((secretHash) => this.snapshot(secretHash));
  }

  #reader(secretHash: string | null): Reply<Reader> {
    const { current, results, teaching, classroom } = this.stored;
    const caller = identify(current, secretHash);
    if (!caller.ok) return caller;
    return ok({
      ...{ ...caller.value, results, teaching },
      classroom: classroomAt(classroom, this.nowMs),
      today: dayAt(this.nowMs),
      isCreated: (game) => this.outbox.lengthOf(game) === 0,
      isConnected: (other) => this.#connected().has(other),
    });
  }

  #connected(): Set<string | null> {
    return new Set(this.connections.all().map(({ secretHash }) => secretHash));
  }

  #enterAsVisitor<T>(secretHash: string, work: (visit: Visit) => Reply<T> | Promise<Reply<T>>): Promise<Reply<T>> {
    return this.enter(() => {
      const { current, results } = this.stored;
      if (!current) return refuse('not-found');
      if (!isPublicLink(current.access, secretHash)) return refuse('unknown-link');
      return work({ ...current, env: this.env, results, today: dayAt(this.nowMs) });
    });
  }

  #enterAs<T>(secretHash: string, work: (reader: Reader) => Reply<T> | Promise<Reply<T>>): Promise<Reply<T>> {
    return this.enter(() => {
      const reader = this.#reader(secretHash);
      return reader.ok ? work(reader.value) : reader;
    });
  }

  get #hasMessages(): boolean {
    return !this.outbox.isEmpty;
  }
}

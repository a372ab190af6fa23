import { ok } from '@pawnhall/engine';
import { ClubCommandSchema } from '@pawnhall/protocol/club';
import type { ClubAnswer, ClubCommand, ClubCreated } from '@pawnhall/protocol/club';
import type { ClubLogLine, ClubSnapshot, NewClub, NewSample, ProgressAnswer } from '@pawnhall/protocol/club';
import type { LeftOut } from '@pawnhall/protocol/tournament';
import { mayCommandClub, mayReadClub, type ClubRole } from '@pawnhall/tournament/club';
import { classroomAt } from '@pawnhall/tournament/teaching';
import { dayAt } from '@pawnhall/tournament/tournament';
import type { Env } from '../env.ts';
import type { DirectoryEntry } from '../host/directory.ts';
import type { Created } from '../http/creation.ts';
import { hashOf } from '../ids.ts';
import { releaseCode } from '../join-code/object.ts';
import { atMost } from '../objects/call.ts';
import { CommandObject, type Authorised, type Decision } from '../objects/command-object.ts';
import { currentEpoch } from '../objects/epoch.ts';
import type { Receipt, Sender } from '../objects/journal.ts';
import type { Part, Uploaded } from '../objects/upload.ts';
import { refuse, type Reply } from '../reply.ts';
import type { MeetingReport } from '../tournament/messages.ts';
import { admitting, authorise, identify, isPublicLink, NOT_ALLOWED, roleOf, withoutDevice } from './access.ts';
import { Audience } from './audience.ts';
import { backupPart, type BackupPart } from './backup.ts';
import { decide, prepare, type Facts } from './commands.ts';
import { Lifecycle } from './lifecycle.ts';
import { Meetings, openToDevices, toEach, type Message } from './messages.ts';
import { pageFor, type ClubPage } from './pages.ts';
import { calendarOf } from './public/calendar.ts';
import { publicGameFor, publicMeetingFor, publicPageFor, type Visit } from './public/views.ts';
import { MIGRATIONS, StoredClub, type ClubChange } from './stored.ts';
import { mergedProgress, type OpenGame } from './teaching/commands.ts';
import { learnerPageFor } from './teaching/views.ts';
import { directoryEntryOf, snapshotFor, spreadsheetFor, type Reader, type Spreadsheet } from './views.ts';

/** It stands for a secret hash in the journal. */
const FROM_MEETING = 'meeting';

/** After a start the club checks with its latest meetings. An older one asks for that when it is next opened. */
const MEETINGS_CHECKED = 3;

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
  readonly #lifecycle = new Lifecycle({
    ctx: this.ctx,
    env: this.env,
    store: this.store,
    stored: () => this.stored,
    hasMessages: () => !this.outbox.isEmpty,
    commit: (change) => this.commit(change),
    settle: () => this.settle(),
    tell: () => this.tell(),
    destroy: () => this.destroy(),
  });

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env, MIGRATIONS);
  }

  /** A repeat changes nothing. */
  create(id: string, secretHash: string, request: NewClub): Promise<Reply<ClubCreated>> {
    return this.#lifecycle.create(id, secretHash, request);
  }

  /** The same for a sample, which deletes itself after a day. Nothing else makes a club one. */
  createSample(id: string, secretHash: string, request: NewSample): Promise<Reply<ClubCreated>> {
    return this.#lifecycle.createSample(id, secretHash, request);
  }

  /** Restores a backup. Its meetings are created once the whole file is found sound, and kept only if `confirm` follows. */
  upload(id: string, part: Part, isFirst: boolean): Promise<Reply<Uploaded<Created>>> {
    return this.#lifecycle.upload(id, part, isFirst);
  }

  confirm(): Promise<Reply<null>> {
    return this.enter(() => this.#lifecycle.confirm());
  }

  /** For the host's list. */
  describe(): Promise<Reply<DirectoryEntry>> {
    return this.enterInPassing(() => {
      const { current, results } = this.stored;
      return current ? ok(directoryEntryOf(current, results)) : refuse('not-found');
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

  page(secretHash: string, page: ClubPage): Promise<Reply<object>> {
    return this.#enterAs(secretHash, (reader) => pageFor(reader, this.stored.journal, page));
  }

  spreadsheet(secretHash: string, of: 'table' | 'roster', term?: number): Promise<Reply<Spreadsheet>> {
    return this.#enterAs(secretHash, (reader) => spreadsheetFor(reader, of, term));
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

  deleteAs(secretHash: string): Promise<Reply<object>> {
    return this.#enterAs(secretHash, async ({ role, ...current }) => {
      if (!mayCommandClub(role, 'delete')) return NOT_ALLOWED;
      await this.#lifecycle.delete(current);
      return ok({});
    });
  }

  override async alarm(): Promise<void> {
    await super.alarm();
    this.#tellSockets();
    await this.#lifecycle.sweep();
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
    this.#lifecycle.deleteIfDue(this.nowMs);
  }

  /** The access is renewed as well, so that the meetings take it even if they are from a later copy. */
  protected override onUse(): void {
    const { current, checkedEpoch } = this.stored;
    const epoch = currentEpoch(this.env, this.nowMs);
    if (!current || checkedEpoch === epoch) return;
    const messages = toEach(current.club.meetings.slice(-MEETINGS_CHECKED), 'check');
    this.commit({ next: { ...current, access: { ...current.access } }, messages, checkedEpoch: epoch });
    // The directory is told again for a club that is older than it.
    this.ctx.waitUntil(Promise.all([this.tell(), this.#lifecycle.addToDirectory(current.access)]));
  }

  protected override nextDueMs(): number | null {
    return this.#lifecycle.nextDueMs(this.nowMs);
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
}

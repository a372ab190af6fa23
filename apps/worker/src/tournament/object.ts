import { ok } from '@pawnhall/engine';
import { TournamentCommandSchema } from '@pawnhall/protocol/tournament';
import type { LogPage, RecordingNote, TournamentAnswer } from '@pawnhall/protocol/tournament';
import type { TournamentFile, TournamentSnapshot } from '@pawnhall/protocol/tournament';
import { sparingCorrections } from '@pawnhall/tournament/club';
import { automaticSteps, automaticStepsDueMs, byId, directorView, signUpPage } from '@pawnhall/tournament/tournament';
import type { Command as RuleCommand, SignUpForm } from '@pawnhall/tournament/tournament';
import type { LogEntry, TournamentEvent, TournamentRole, TournamentView } from '@pawnhall/tournament/tournament';
import type { Env } from '../env.ts';
import type { GameReport, ReportInAnswer } from '../game/messages.ts';
import { addToDirectory, type DirectoryEntry } from '../host/directory.ts';
import { parseBody } from '../http/body.ts';
import type { Created } from '../http/creation.ts';
import { tagged, type Tagged } from '../http/respond.ts';
import { hashOf, newId } from '../ids.ts';
import { releaseCode } from '../join-code/object.ts';
import { call } from '../objects/call.ts';
import { CommandObject, type Authorised, type Decision } from '../objects/command-object.ts';
import { currentEpoch } from '../objects/epoch.ts';
import { Followers } from '../objects/followers.ts';
import type { Receipt, Sender } from '../objects/journal.ts';
import type { Part, Uploaded } from '../objects/upload.ts';
import { refuse, type Reply } from '../reply.ts';
import { admit, authorise, FROM_CLUB, isStaff, roleOf, withSharedAccess, type SharedAccess } from './access.ts';
import { checkMessages, isCheckDue } from './agreement.ts';
import { Audience, type Followed } from './audience.ts';
import { backupStart, type BackupStart } from './backup.ts';
import { relayedPgnsOf } from './board-pgn.ts';
import { captainPageFor, decideLineup, type GivenLineup } from './captains.ts';
import { askRules, changeOf, decide, fitsOneRow, prepare, type Command, type Facts } from './commands.ts';
import type { Source } from './create.ts';
import { deliver } from './deliver.ts';
import { Lifecycle } from './lifecycle.ts';
import { meetingReport, PendingMessages, type MeetingReport, type Message } from './messages.ts';
import { MIGRATIONS, StoredTournament, type TournamentChange, type TournamentWithAccess } from './stored.ts';
import { decideUpload, type PgnUpload } from './uploads.ts';
import { exportFile, standingsTable, type Export } from './views.ts';

type Types = {
  command: Command | RecordingNote;
  role: TournamentRole;
  facts: Facts;
  answer: TournamentAnswer;
  entry: LogEntry;
  message: Message;
};
type Loaded = { readonly stored: StoredTournament; readonly audience: Audience };

export class TournamentObject extends CommandObject<Types, TournamentChange, Loaded> {
  protected readonly commandSchema = TournamentCommandSchema;
  readonly #pending = new PendingMessages();
  readonly #lifecycle = new Lifecycle({
    ctx: this.ctx,
    env: this.env,
    store: this.store,
    keepOpen: (work) => this.keepOpen(work),
    ringBy: (dueMs) => this.ringBy(dueMs),
    flush: () => this.tell().then(() => this.stored),
    destroy: () => this.destroy(),
  });
  /** Every pause between rounds that ended by this time has been acted on. */
  #caughtUpMs = 0;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env, MIGRATIONS);
  }

  /** Makes the tournament from the body of a request. If that is a backup, it is kept only if `confirm` follows. */
  upload(id: string, part: Part, isFirst: boolean): Promise<Reply<Uploaded<Created>>> {
    return this.#lifecycle.upload(id, part, isFirst);
  }

  confirm(): Reply<null> {
    return this.#lifecycle.confirm();
  }

  /** From the club: makes one of its meetings, from a source or from a request's body. A repeat changes nothing. */
  async create(
    id: string,
    source: Source | ReadableStream<Uint8Array>,
    shared: Partial<SharedAccess>,
    club: string,
  ): Promise<Reply<MeetingReport>> {
    const made = await this.#lifecycle.create({ id, shared, club }, source);
    return made.ok ? this.enterInPassing(() => ok(meetingReport(this.#current))) : made;
  }

  /** For the host's list. A meeting answers with its club. */
  describe(): Promise<Reply<DirectoryEntry | { club: string }>> {
    return this.enterInPassing(() => {
      const { state, access } = this.#current;
      const { name, date } = state.settings;
      return ok(
        access.club
          ? { club: access.club }
          : { kind: 'tournament', id: access.id, name, date, people: state.players.length },
      );
    });
  }

  /** From the host, for a director who has lost the link. */
  recover(secret: string): Promise<Reply<object>> {
    return this.enter(async () => {
      const { club, directors } = this.#current.access;
      if (club) return refuse('belongs-to-club');
      return this.runCommand(
        { secretHash: directors[0]!, id: await hashOf(secret) },
        { type: 'replace-link', link: 'director', secret },
      );
    });
  }

  async poll(secretHash: string | null): Promise<Reply<Tagged>> {
    return tagged(await this.read(secretHash));
  }

  async commandFromText(secretHash: string, text: string): Promise<Reply<object>> {
    const command = parseBody(this.commandSchema, text);
    return command.ok ? this.command(secretHash, command.value) : command;
  }

  /** From the club. */
  directorView(): Promise<Reply<TournamentView>> {
    return this.enterInPassing(() => ok(directorView(this.#current)));
  }

  /** From the club, for its public page. `full` leaves names as this tournament shows them to viewers. */
  viewerView(names: 'short' | 'full'): Promise<Reply<TournamentView>> {
    return this.enterInPassing(() => {
      const { audience } = this.loaded;
      return ok(names === 'short' ? audience.shortNamedView(this.nowMs) : audience.view('viewer', this.nowMs));
    });
  }

  /**
   * From the club: commands with the director's rights. One that is refused has been overtaken here, and is dropped.
   * `correctedMs` is how far the club had taken this desk's corrections when it made them.
   */
  execute(commands: readonly (RuleCommand & { id: string })[], correctedMs = 0): Promise<Reply<MeetingReport>> {
    return this.enterInPassing(async () => {
      for (const command of commands) {
        const spared = sparingCorrections(command, this.#current.corrected, correctedMs);
        await this.runCommand({ secretHash: FROM_CLUB, id: command.id }, spared);
      }
      return ok(meetingReport(this.#current));
    });
  }

  /** From the club, after a start. It answers once the meeting has checked with its own games. */
  check(): Promise<Reply<MeetingReport>> {
    return this.enter(async () => {
      await this.tell();
      return ok(meetingReport(this.#current));
    });
  }

  /** From a game. It does not wait for anything that the report leads to, so the game is never kept waiting. */
  async report(report: GameReport): Promise<void> {
    await this.enter(() => {
      this.#takeReport(report);
      this.ctx.waitUntil(this.tell());
      return ok(null);
    });
  }

  admit(secretHash: string, code: string): Promise<Reply<{ player?: number }>> {
    return this.enter(async () => {
      const admitted = admit(this.#current, secretHash, code, this.nowMs);
      if (!admitted.ok) return admitted;
      const { access, player, movesSeat } = admitted.value;
      if (player !== undefined && movesSeat) {
        const command = { type: 'move-seat', player, device: secretHash } as const;
        const moved = askRules(this.#current, command, { by: 'server', nowMs: this.nowMs });
        if (!moved.ok) return moved;
        this.commit({ ...moved.value.change, access });
      } else if (access !== this.#current.access) this.commit({ access });
      await this.tell();
      return ok(player === undefined ? {} : { player });
    });
  }

  /** From the club, when a link is replaced or a device joins. What is left out stays as it is. */
  setAccess(shared: Partial<SharedAccess>): Promise<Reply<null>> {
    return this.enterInPassing(async () => {
      const { access, removed } = withSharedAccess(this.#current.access, this.#current.state, shared);
      const command = { type: 'forget-devices', devices: removed } as const;
      const forgotten = askRules(this.#current, command, { by: 'server', nowMs: this.nowMs });
      if (!forgotten.ok) return forgotten;
      if (access !== this.#current.access) this.commit({ ...forgotten.value.change, access });
      // This may be the club's answer to a removal here, which `tell` would wait for.
      if (forgotten.value.change) await this.tell();
      else this.ctx.waitUntil(this.tell());
      return ok(null);
    });
  }

  /** From its first feed, which is told whenever this view may have changed. */
  follow(feed: string): Promise<Reply<Followed>> {
    return this.enter(() => ok(this.loaded.audience.follow(feed, this.nowMs)));
  }

  /** From its first feed: by board, the PGN of a round's relayed games as viewers may see them. */
  relayedPgns(round: number): Promise<Reply<Record<number, string>>> {
    return this.enter(() => {
      const seen = this.loaded.audience.view('viewer', this.nowMs);
      return ok(relayedPgnsOf(seen, this.stored.relayed, round, this.nowMs));
    });
  }

  takePgn(upload: PgnUpload): Promise<Reply<object>> {
    return this.enter(async () => {
      const decided = decideUpload(this.stored, upload, this.nowMs);
      if (!decided.ok) return decided;
      if (decided.value.change) this.commit(decided.value.change);
      await this.tell();
      return ok(decided.value.answer);
    });
  }

  signUpPage(code: string): Promise<Reply<object>> {
    return this.#enterBySignUpCode(code, () =>
      ok(signUpPage(this.#current, this.loaded.audience.view('viewer', this.nowMs), this.nowMs)),
    );
  }

  signUp(code: string, sender: Sender, form: SignUpForm): Promise<Reply<object>> {
    const context = (): Parameters<typeof askRules>[2] => ({ by: 'server', nowMs: this.nowMs });
    return this.#enterBySignUpCode(code, () =>
      this.#runOnce(sender, () => askRules(this.#current, { type: 'sign-up', form }, context())),
    );
  }

  captainPage(secretHash: string): Promise<Reply<object>> {
    return this.enter(() => captainPageFor(this.#current, secretHash));
  }

  setLineup(sender: Sender, given: GivenLineup): Promise<Reply<object>> {
    return this.enter(async () => {
      const done = await this.#runOnce(sender, () => decideLineup(this.#current, sender.secretHash, given, this.nowMs));
      return done.ok ? captainPageFor(this.#current, sender.secretHash) : done;
    });
  }

  mayWatch(secretHash: string | null): Promise<Reply<null>> {
    return this.#enterAs(secretHash, () => ok(null));
  }

  /** From a game that its id alone no longer opens. A family's link opens a club's games, though not its meetings. */
  mayOpenGames(secretHash: string | null): Promise<Reply<null>> {
    return this.enter(() => {
      const { access } = this.#current;
      if (roleOf(access, secretHash)) return ok(null);
      const { club } = access;
      return club && secretHash
        ? call(async () => this.env.CLUB.getByName(club).mayOpenGames(secretHash))
        : refuse('link-replaced');
    });
  }

  standings(secretHash: string | null, section?: number): Promise<Reply<object>> {
    return this.#enterAs(secretHash, (role) => standingsTable(this.loaded.audience.view(role, this.nowMs), section));
  }

  log(secretHash: string, before = Infinity): Promise<Reply<LogPage>> {
    return this.#enterAs(secretHash, (role) =>
      isStaff(role) ? ok(this.stored.logPage(role, before)) : refuse('not-allowed'),
    );
  }

  download(secretHash: string, file: TournamentFile, section?: number): Promise<Reply<Export>> {
    return this.#enterAs(secretHash, async (role) => {
      if (role !== 'director') return refuse('not-allowed');
      await this.tell();
      return exportFile(this.env, this.stored, file, section);
    });
  }

  /** From the club, which fetches the games itself. */
  backupStart(): Promise<Reply<BackupStart>> {
    return this.enterInPassing(async () => {
      await this.tell();
      return ok(backupStart(this.stored));
    });
  }

  deleteAs(secretHash: string): Promise<Reply<object>> {
    return this.#enterAs(secretHash, async (role) => {
      if (role !== 'director') return refuse('not-allowed');
      if (this.#current.access.club) return refuse('belongs-to-club');
      await this.remove();
      return ok({});
    });
  }

  /** Deletes the tournament and its games for good. */
  remove(): Promise<void> {
    return this.#lifecycle.remove();
  }

  override async alarm(): Promise<void> {
    await super.alarm();
    await this.#lifecycle.removeIfAbandoned();
    const isDelayed = this.store.state === 'ready' && this.#current.state.settings.broadcastDelayMs > 0;
    if (isDelayed) this.loaded.audience.refreshViewers(Date.now());
  }

  protected override async destroy(): Promise<void> {
    const followers = this.store.state === 'ready' ? this.loaded.audience.followers : null;
    await super.destroy();
    await followers?.tell({ type: 'changed' });
  }

  protected load(): Loaded {
    const stored = new StoredTournament(this.ctx.storage);
    const followers = new Followers(this.ctx.storage.kv, this.env);
    this.#caughtUpMs = stored.journal.at(stored.current.state.version)?.atMs ?? 0;
    return { stored, audience: new Audience(this.connections, stored, followers, this.ctx.storage.kv) };
  }

  protected snapshot(secretHash: string | null): Reply<TournamentSnapshot> {
    const role = roleOf(this.#current.access, secretHash);
    return role ? ok(this.loaded.audience.snapshot(role, secretHash, this.nowMs)) : refuse('link-replaced');
  }

  /** A note of how far a child has written is presence. It comes with every move, so nothing of it is stored. */
  protected override async runCommand(sender: Sender, command: Types['command']): Promise<Reply<TournamentAnswer>> {
    if (command.type !== 'note-recording') return super.runCommand(sender, command);
    const { state } = this.#current;
    const isNoted = this.loaded.audience.presence.noteRecording(state, sender.secretHash, command);
    return isNoted ? ok({ version: state.version, isChanged: false }) : refuse('not-allowed');
  }

  protected authorise(secretHash: string, command: Command): Reply<TournamentRole> {
    return authorise(this.#current.access, secretHash, command);
  }

  protected prepare(command: Command): Promise<Facts> | null {
    return prepare(this.env, this.#current, command);
  }

  protected decide(
    authorised: Authorised<Command, TournamentRole, Facts>,
  ): Reply<Decision<TournamentAnswer, TournamentChange>> {
    return decide(this.stored, authorised);
  }

  /** What follows from a change by itself is stored in the same turn, so that no crash falls between the two. */
  protected override commit(change: TournamentChange, receipt?: Receipt): void {
    const { joinCode, signUpCode = null, club } = this.#current.access;
    this.#commitOne(change, receipt);
    if (signUpCode !== (this.#current.access.signUpCode ?? null)) this.ctx.waitUntil(releaseCode(this.env, signUpCode));
    if (!club && joinCode !== this.#current.access.joinCode) this.ctx.waitUntil(releaseCode(this.env, joinCode));
    if (change.entry) this.#takeAutomaticSteps(change.entry.deed);
  }

  /** Everybody is told once the games exist and have their seats. */
  protected async tell(): Promise<void> {
    const { stored, audience } = this.loaded;
    while (!this.#pending.isEmpty) {
      void this.outbox.flush();
      await this.#pending.wait();
    }
    audience.tell(stored.current, Date.now());
  }

  protected async deliver(message: Message): Promise<void> {
    const report = await deliver(this.env, this.stored, message);
    if (report) this.#takeAnswer(report);
    if (message.kind !== 'club') this.#pending.noteDelivered(message.name);
  }

  protected override onUse(): void {
    const { stored } = this;
    const { state, access } = stored.current;
    const epoch = currentEpoch(this.env, this.nowMs);
    if (!isCheckDue(state, stored.checked, epoch)) return;
    this.commit({ checked: { epoch, version: state.version }, messages: checkMessages(stored, epoch) });
    // For a tournament that is older than the directory.
    if (!access.club) this.ctx.waitUntil(addToDirectory(this.env, 'tournament', access.id));
    this.ctx.waitUntil(this.tell());
  }

  protected override onContact(secretHash: string | null): void {
    if (secretHash === null) return;
    const role = roleOf(this.#current.access, secretHash);
    if (isStaff(role)) this.loaded.audience.updateDesk(role, secretHash, this.nowMs);
    else if (role === 'player') this.loaded.audience.presence.notePoll(secretHash, this.nowMs);
  }

  protected override catchUp(): void {
    if (this.nowMs >= (this.#pauseEndMs() ?? Infinity)) {
      this.#takeAutomaticSteps();
      this.ctx.waitUntil(this.tell());
    }
    this.#caughtUpMs = this.nowMs;
    if (this.#current.state.settings.broadcastDelayMs > 0) this.loaded.audience.tellRelayed(this.nowMs);
  }

  protected override nextDueMs(): number | null {
    const dueMs = Math.min(this.loaded.audience.nextRevealMs(this.nowMs) ?? Infinity, this.#pauseEndMs() ?? Infinity);
    return dueMs < Infinity ? dueMs : null;
  }

  #pauseEndMs(): number | null {
    return automaticStepsDueMs(this.#current.state, this.#caughtUpMs);
  }

  /** A report states all of its game, so it needs no id. One that arrives after a later one is ignored. */
  #takeReport(report: GameReport): void {
    if (report.eventCount <= this.stored.heard(report.gameId)) return;
    const decided = askRules(this.#current, { type: 'game-news', news: report }, { by: 'game', nowMs: this.nowMs });
    if (!decided.ok) return;
    if (decided.value.change) this.commit(decided.value.change);
    // A result that is there already was stored by a try that failed on the way to the next round.
    else if (report.status === 'over') this.#takeAutomaticSteps();
    this.stored.noteHeard(report.gameId, report.eventCount);
  }

  #takeAnswer(report: ReportInAnswer): void {
    if (this.store.state !== 'ready') return;
    const takesResultAway = !report.result && Boolean(byId(this.#current.state.pairings, report.pairing)?.report);
    // A game from an older copy has no result but the ruling that it was given, and must not take the board's away.
    if (takesResultAway && report.isRuled) return;
    // A later message may be about to overturn this, as when a game is reopened, and its answer will bring a report too.
    if (!takesResultAway && this.outbox.lengthOf(report.gameId) > 1) return;
    const { state } = this.#current;
    this.nowMs = Date.now();
    try {
      this.#takeReport(report);
    } finally {
      // Whatever was stored before a write failed is told too, since the next try will find nothing new.
      if (this.#current.state !== state) {
        this.settle();
        this.ctx.waitUntil(this.tell());
      }
    }
  }

  #takeAutomaticSteps(after?: TournamentEvent): void {
    for (const step of automaticSteps({ ...this.#current, nowMs: this.nowMs, newGameId: newId }, after)) {
      if (!fitsOneRow(step)) return;
      this.#commitOne(changeOf(this.#current, step));
    }
  }

  #commitOne(change: TournamentChange, receipt?: Receipt): void {
    super.commit(change, receipt);
    this.#pending.add(change.messages ?? []);
  }

  #enterAs<T>(
    secretHash: string | null,
    work: (role: TournamentRole) => Reply<T> | Promise<Reply<T>>,
  ): Promise<Reply<T>> {
    return this.enter(() => {
      const role = roleOf(this.#current.access, secretHash);
      return role ? work(role) : refuse('link-replaced');
    });
  }

  /** The command pipeline for those who have a link to one form, and no role. They are told nothing of the outcome. */
  async #runOnce(sender: Sender, ask: () => ReturnType<typeof askRules>): Promise<Reply<object>> {
    if (this.stored.journal.answerTo(sender)) return ok({});
    const decided = ask();
    if (!decided.ok) return decided;
    if (decided.value.change) this.commit(decided.value.change, { sender, role: 'viewer', answer: {} });
    await this.tell();
    return ok({});
  }

  #enterBySignUpCode<T>(code: string, work: () => Reply<T> | Promise<Reply<T>>): Promise<Reply<T>> {
    return this.enter(() => (code === this.#current.access.signUpCode ? work() : refuse('unknown-code')));
  }

  get #current(): TournamentWithAccess {
    return this.stored.current;
  }
}

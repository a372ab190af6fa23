import {
  commandsFor,
  erasuresMissed,
  hasNewcomers,
  latestMeeting,
  meetingSetup,
  meetingUnderWay,
  memberOf,
  ratingsAfter,
  rebuildMeeting,
  recordOf,
  takeBackNewcomers,
  takeCorrections,
  takeInNewcomers,
} from '@pawnhall/tournament/club';
import type { Club, Meeting, MessageToMeeting } from '@pawnhall/tournament/club';
import { lessonEnded } from '@pawnhall/tournament/teaching';
import type { Command, Setup, TournamentView } from '@pawnhall/tournament/tournament';
import type { Env } from '../env.ts';
import { valueUnlessRefused, type Reply } from '../reply.ts';
import { thenClose } from '../objects/call.ts';
import { deleteDocument, hasDocument } from '../objects/documents.ts';
import type { Outgoing } from '../objects/outbox.ts';
import { FROM_CLUB, type SharedAccess } from '../tournament/access.ts';
import type { Source } from '../tournament/create.ts';
import type { MeetingReport } from '../tournament/messages.ts';
import { sampleExpiryOf, withoutFamily } from './access.ts';
import { memberOfDevice, withNames } from './names.ts';
import { arrivalBody, arrivalName } from './restore.ts';
import type { Results } from './results.ts';
import type { ClubChange, ClubWithAccess, StoredClub } from './stored.ts';

/**
 * What a club sends through its outbox. Rows of this shape may be waiting from an earlier release. `keys` passes on the
 * club's access, `check` brings the two into agreement, and `name` goes into the ids of the commands that it comes to.
 */
export type Message = (MessageToMeeting | { readonly kind: 'keys' | 'check'; readonly tournament: string }) & {
  readonly name?: string;
};

export function inLanes(messages: readonly Message[]): Outgoing<Message>[] {
  return messages.map((message) => ({ lane: message.tournament, message }));
}

export function toEach(meetings: readonly Meeting[], kind: 'keys' | 'check' | 'open' | 'remove'): Outgoing<Message>[] {
  return inLanes(meetings.map(({ tournament }) => ({ kind, tournament })));
}

/** The meetings that a device may be sent to: the latest, and the seasons. */
export function openToDevices(club: Club): Meeting[] {
  const latest = latestMeeting(club);
  return club.meetings.filter((meeting) => meeting === latest || meeting.season);
}

/** A meeting learns that there is a later one, but never its id, which would let anybody watch it. */
function sharedAccessOf({ club, access }: ClubWithAccess, tournament: string): Partial<SharedAccess> {
  const { director, assistants, devices, joinCode, revision, removals } = access;
  const staff = { directors: [director, FROM_CLUB], assistants: assistants.map(({ key }) => key) };
  const hasLaterMeeting = !openToDevices(club).some((one) => one.tournament === tournament);
  return { ...staff, devices, joinCode, revision, removals, hasLaterMeeting, ...sampleExpiryOf(access) };
}

/** Tuples lose their length in the types of a call between objects. */
function reportIn(reply: Reply<unknown>): MeetingReport | null {
  return valueUnlessRefused(reply) as MeetingReport | null;
}

type Found = ClubWithAccess & { readonly meeting: Meeting };

/** A club's dealings with the tournaments that are its meetings. Whatever throws here is tried again. */
export class Meetings {
  readonly #env: Env;
  readonly #stored: StoredClub;
  readonly #commit: (change: ClubChange) => void;
  /** By tournament: the last report that is being taken. */
  readonly #taking = new Map<string, Promise<void>>();

  constructor(env: Env, stored: StoredClub, commit: (change: ClubChange) => void) {
    this.#env = env;
    this.#stored = stored;
    this.#commit = commit;
  }

  deliver(message: Message): Promise<void> {
    return thenClose(
      this.#env,
      () => this.#stub(message.tournament),
      () => this.#send(message),
    );
  }

  /** A message is filled in only now, from the club as it is, so no name ever waits in the outbox. */
  async #send(message: Message): Promise<void> {
    const { tournament } = message;
    if (message.kind === 'remove') {
      deleteDocument(this.#stored.storage, arrivalName(tournament));
      return this.#stub(tournament).remove();
    }
    const found = this.#find(tournament);
    if (!found) return;
    switch (message.kind) {
      case 'open':
        return this.#open(found);
      case 'keys':
        return this.#passAccess(found);
      case 'check':
        return this.#check(found);
      default:
        return this.#execute(
          tournament,
          (...facts) => commandsFor(message as MessageToMeeting, ...facts),
          message.name,
        );
    }
  }

  async #passAccess(found: Found): Promise<void> {
    const { tournament } = found.meeting;
    const told = await this.#stub(tournament).setAccess(sharedAccessOf(found, tournament));
    valueUnlessRefused(told);
    if (!told.ok && told.error.code === 'not-found') await this.#rebuild(tournament);
  }

  /** `commandsOf` gets the club as it is once the meeting has been read. */
  async #execute(
    tournament: string,
    commandsOf: (club: Club, meeting: Meeting, view: TournamentView) => Command[],
    name?: string,
  ): Promise<void> {
    const view = await this.#view(tournament);
    // A rebuilt meeting is made from the club as it is, and so needs no commands.
    if (!view) return this.#rebuild(tournament);
    const found = this.#find(tournament);
    if (!found) return;
    const commands = commandsOf(found.club, found.meeting, view);
    // With nothing left to do, an earlier try may still have lost its answer, and so the report.
    if (commands.length === 0 && view.version === this.#stored.results.version(found.meeting.id)) return;
    const named = commands.map((command, index) => ({ ...command, id: `${name} ${command.type} ${index}` }));
    const report = reportIn(await this.#stub(tournament).execute(named, found.meeting.correctedMs));
    if (report) await this.takeReport(report);
  }

  /** The club has the last word on access and erasures, and the meeting on its results. */
  async #check(found: Found): Promise<void> {
    const { id, tournament } = found.meeting;
    await this.#passAccess(found);
    this.#stored.results.forgetVersion(id);
    await this.#execute(tournament, erasuresMissed, `check ${Date.now()}`);
    const report = reportIn(await this.#stub(tournament).check());
    if (report) await this.takeReport(report);
  }

  /** One at a time for each meeting, or a child who was read for the roster could be put on it after being undone. */
  async takeReport(report: MeetingReport): Promise<void> {
    const { tournamentId } = report;
    const take = (): Promise<void> => this.#take(report);
    const taken = this.#taking.get(tournamentId)?.then(take, take) ?? take();
    this.#taking.set(tournamentId, taken);
    try {
      await taken;
    } finally {
      if (this.#taking.get(tournamentId) === taken) this.#taking.delete(tournamentId);
    }
  }

  /** The messages that it leads to go to other meetings, and never back to the one that reported. */
  async #take({ tournamentId, version, sheet, corrections, devices = [] }: MeetingReport): Promise<void> {
    const known = this.#find(tournamentId);
    const view = known && hasNewcomers(known.meeting, sheet) ? await this.#view(tournamentId) : null;
    const found = this.#find(tournamentId);
    if (!found) return;
    const { results } = this.#stored;
    const { id } = found.meeting;
    const undone = takeBackNewcomers(found.club, id, sheet, (meetings) => results.records(meetings));
    const grown = view ? takeInNewcomers(undone.club, id, view) : undone.club;
    const underWay = meetingUnderWay(grown, (meeting) => results.headline(meeting))?.tournament ?? null;
    const { club, messages } = takeCorrections(grown, id, sheet, corrections, underWay);
    const meeting = club.meetings.find((one) => one.id === id)!;
    const record = recordOf(meeting, sheet);
    const named = [...undone.messages, ...messages].map((message, index) => {
      return { ...message, name: `${tournamentId} ${version} ${index}` };
    });
    const access = undone.erasedMembers.reduce(withoutFamily, found.access);
    const isNews = meeting === latestMeeting(club) && version >= results.version(id);
    const taken = devices.map(({ device, ...player }) => [device, memberOf(meeting, player)] as const);
    // Once the children have gone home, no tablet can look into another child's progress by tapping their name.
    const held = new Map(
      taken.filter(([device, member]) => !record.isFinished || memberOfDevice(access, device) === member),
    );
    // The tablets and the wall must show a new round, even if the teacher forgets to end the lesson.
    const { classroom } = this.#stored;
    const endsLesson = isNews && classroom.stage !== 'off' && record.games.length > results.headline(id).games;
    this.#commit({
      next: { club, access: isNews ? withNames(access, id, held) : access },
      ...(endsLesson && { classroom: lessonEnded(classroom) }),
      messages: inLanes(named),
      writeResults: (table) => table.put(record, version),
    });
  }

  async #open(found: Found): Promise<void> {
    const { club, meeting } = found;
    const { storage } = this.#stored;
    const { tournament } = meeting;
    const isRestored = hasDocument(storage, arrivalName(tournament));
    const source = isRestored ? await arrivalBody(storage, tournament) : { setup: await this.#setupOf(club, meeting) };
    if (!(await this.#create(tournament, source, found))) await this.#rebuild(tournament);
    deleteDocument(storage, arrivalName(tournament));
  }

  /** For a meeting whose data has been lost. Its games may still be there, and only the meeting can erase their names. */
  async #rebuild(tournament: string): Promise<void> {
    const found = this.#find(tournament);
    if (!found) return;
    const { club, access } = found;
    const { meeting, data } = rebuildMeeting(
      club,
      found.meeting,
      this.#stored.results.record(found.meeting.id)!,
      Date.now(),
    );
    const meetings = club.meetings.map((other) => (other === found.meeting ? meeting : other));
    const writeResults = (results: Results): void => results.forgetVersion(meeting.id);
    this.#commit({ next: { club: { ...club, meetings }, access }, rebuiltMeeting: meeting.id, writeResults });
    await this.#create(tournament, { rebuilt: data }, found);
    await this.#stub(tournament).check();
  }

  /** False if the meeting refuses it for good. */
  async #create(tournament: string, source: Source | ReadableStream<Uint8Array>, found: Found): Promise<boolean> {
    const created = await this.#stub(tournament).create(
      tournament,
      source as Source,
      sharedAccessOf(found, tournament),
      found.access.id,
    );
    if (!created.ok && created.error.code === 'malformed') throw new Error('A meeting broke off on its way.');
    const report = reportIn(created);
    if (report) await this.takeReport(report);
    return report !== null;
  }

  async #setupOf(club: Club, meeting: Meeting): Promise<Setup> {
    const { results } = this.#stored;
    const earlier = club.meetings.filter(({ id }) => id < meeting.id);
    const { date } = results.headline(meeting.id);
    const weekly = earlier.filter(({ season }) => !season);
    const last = weekly.findLast(({ id }) => results.headline(id).games > 0);
    const term = [...results.records(weekly.filter((one) => one.term === meeting.term))];
    const past = { last: last && results.record(last.id), term, ratings: ratingsAfter(club, results.records(earlier)) };
    // An old meeting that cannot be read must not keep the children waiting.
    const before = weekly.at(-1);
    const desk = before && (await this.#view(before.tournament).catch(() => undefined));
    return meetingSetup(club, meeting, date, { ...past, settings: desk?.settings });
  }

  async #view(tournament: string): Promise<TournamentView | null> {
    return valueUnlessRefused(await this.#stub(tournament).directorView()) as TournamentView | null;
  }

  #stub(tournament: string): ReturnType<Env['TOURNAMENT']['getByName']> {
    return this.#env.TOURNAMENT.getByName(tournament);
  }

  #find(tournament: string): Found | undefined {
    const { current } = this.#stored;
    const meeting = current?.club.meetings.findLast((one) => one.tournament === tournament);
    return current && meeting ? { ...current, meeting } : undefined;
  }
}

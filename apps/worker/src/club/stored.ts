import type { ClubLogLine } from '@pawnhall/protocol/club';
import { withId, type Club } from '@pawnhall/tournament/club';
import { classroomWithout, EMPTY_CLASSROOM, type Classroom } from '@pawnhall/tournament/teaching';
import { upgrade } from '@pawnhall/tournament/tournament';
import type { Change, Stored } from '../objects/command-object.ts';
import { readDocument, writeDocument } from '../objects/documents.ts';
import { Journal } from '../objects/journal.ts';
import { createCommonTables, type Migration } from '../objects/store.ts';
import type { Access } from './access.ts';
import type { Message } from './messages.ts';
import { createResultTables, Results } from './results.ts';
import type { OpenGame } from './teaching/commands.ts';
import { createTeachingTables, Teaching } from './teaching/stored.ts';

export const MIGRATIONS: readonly Migration[] = [
  createCommonTables,
  createResultTables,
  giveEachMeetingALane,
  createTeachingTables,
];

/** Meetings used to share four lanes, so one that could not be reached held up others. */
function giveEachMeetingALane({ sql }: DurableObjectStorage): void {
  sql.exec("UPDATE outbox SET lane = json_extract(message, '$.tournament')");
}

export type ClubWithAccess = { readonly club: Club; readonly access: Access };

export type ClubChange = Change<ClubLogLine, Message | OpenGame> & {
  /** The club afterwards, or `null` to delete it. */
  readonly next: ClubWithAccess | null;
  readonly rebuiltMeeting?: number;
  readonly checkedEpoch?: string;
  readonly writeResults?: (results: Results) => void;
  readonly writeTeaching?: () => void;
  readonly classroom?: Classroom;
};

export class StoredClub implements Stored<ClubLogLine, ClubChange> {
  readonly storage: DurableObjectStorage;
  readonly results: Results;
  readonly teaching: Teaching;
  readonly journal: Journal<ClubLogLine>;
  /** `null` while a backup is still being read, and while the club is being deleted. */
  current: ClubWithAccess | null;
  /** The server's epoch when the club last checked with its meetings. */
  checkedEpoch: string | undefined;
  classroom: Classroom;
  #written: ClubWithAccess | null = null;
  #writtenClassroom = EMPTY_CLASSROOM;

  constructor(storage: DurableObjectStorage) {
    this.storage = storage;
    this.results = new Results(storage.sql);
    this.teaching = new Teaching(storage.sql);
    this.classroom = readDocument<Classroom>(storage, 'classroom') ?? EMPTY_CLASSROOM;
    this.journal = new Journal(storage);
    this.checkedEpoch = storage.kv.get<string>('checked');
    const [club, access] = [readDocument<Club | null>(storage, 'club'), readDocument<Access | null>(storage, 'access')];
    this.current = club && access ? { club: upgrade('club', club), access } : null;
  }

  /** Whether the meeting's own data was lost, and it has been made again from its results. */
  wasRebuilt(meeting: number): boolean {
    return this.storage.kv.get(`rebuilt ${meeting}`) === true;
  }

  write(change: ClubChange): void {
    const next = (this.#written = this.#revised(change));
    if (change.rebuiltMeeting) this.storage.kv.put(`rebuilt ${change.rebuiltMeeting}`, true);
    if (change.checkedEpoch) this.storage.kv.put('checked', change.checkedEpoch);
    if (next?.club !== this.current?.club) writeDocument(this.storage, 'club', next?.club ?? null);
    if (next?.access !== this.current?.access) writeDocument(this.storage, 'access', next?.access ?? null);
    change.writeResults?.(this.results);
    change.writeTeaching?.();
    let classroom = next ? (change.classroom ?? this.classroom) : EMPTY_CLASSROOM;
    // Here, since the desk's undo erases members as well as the teacher's command does.
    for (const { id, profile } of this.#erasedBy(next)) {
      this.teaching.erase(id, profile!.name);
      classroom = classroomWithout(classroom, id, profile!.name);
    }
    if (classroom !== this.classroom) writeDocument(this.storage, 'classroom', classroom);
    this.#writtenClassroom = classroom;
  }

  apply(change: ClubChange): void {
    this.current = this.#written;
    this.classroom = this.#writtenClassroom;
    this.checkedEpoch = change.checkedEpoch ?? this.checkedEpoch;
  }

  /** As they were before. */
  #erasedBy(next: ClubWithAccess | null): Club['members'] {
    const [before = [], after] = [this.current?.club.members, next?.club.members];
    return !after || after === before ? [] : before.filter(({ id, profile }) => profile && !withId(after, id)?.profile);
  }

  /**
   * The revision is raised here, so that no change of access can forget to. It keeps up with the time, so that a club
   * restored from an older copy is not behind its meetings.
   */
  #revised({ next }: ClubChange): ClubWithAccess | null {
    if (!next || next.access === this.current?.access) return next;
    return { club: next.club, access: { ...next.access, revision: Math.max(next.access.revision + 1, Date.now()) } };
  }
}

import { ok } from '@pawnhall/engine';
import { ChunkDecoder } from '@pawnhall/engine/text';
import {
  ClubBackupReader,
  type BackedUpClassroom,
  type BackupHost,
  type RestoredMeeting,
} from '@pawnhall/protocol/club';
import type { BackedUpGame } from '@pawnhall/protocol/tournament';
import { recordOf, type Club, type Scoresheet } from '@pawnhall/tournament/club';
import type { Classroom, ClubLesson, Homework, Progress } from '@pawnhall/tournament/teaching';
import { newId } from '../ids.ts';
import { documentPieces, DocumentWriter } from '../objects/documents.ts';
import { streamOf, type Pieces } from '../objects/stream.ts';
import { readChunks } from '../objects/upload.ts';
import { refuse, type Reply } from '../reply.ts';
import type { Sample } from './sample/create.ts';
import type { StoredClub } from './stored.ts';
import { restoredClassroom } from './teaching/backup.ts';

/** Nearly all that Cloudflare lets one object store. It is about a million games. */
const LARGEST_BACKUP_BYTES = 8 * 1024 ** 3;

/** No meeting has this id. Scoresheets wait under it, since a file may give them before their meeting's id. */
const UNREAD_MEETING = 0;

/** Where a meeting from a backup waits until its own object has it. */
export function arrivalName(tournament: string): string {
  return `arrival ${tournament}`;
}

/** The body of the request that makes the meeting. */
export function arrivalBody(storage: DurableObjectStorage, tournament: string): Promise<ReadableStream<Uint8Array>> {
  function* pieces(): Pieces {
    yield '{"backup":';
    yield* documentPieces(storage, arrivalName(tournament));
    yield '}';
  }
  return streamOf(pieces());
}

/** What a club is created from. */
export type NewState = { readonly club: Club; readonly classroom?: Classroom; readonly sample?: Sample };

/** Puts each meeting aside in storage as it is read. Nothing outside this object is touched. */
export async function readBackup(stored: StoredClub, file: ReadableStream<Uint8Array>): Promise<Reply<NewState>> {
  const arrivals = new Arrivals(stored);
  const reader = new ClubBackupReader(arrivals);
  const decoder = new ChunkDecoder();
  let bytes = 0;
  let read = await readChunks(file, (chunk) => {
    bytes += chunk.length;
    if (bytes <= LARGEST_BACKUP_BYTES) return reader.push(decoder.push(chunk));
    return refuse('too-large', { what: 'club-backup', limitBytes: LARGEST_BACKUP_BYTES });
  });
  if (read.ok) read = reader.push(decoder.end());
  const club = read.ok ? reader.end() : read;
  return club.ok ? ok({ club: club.value, classroom: arrivals.classroom }) : club;
}

/** Keeps what a new club is made from, until the club is stored and its meetings have it. */
export class Arrivals implements BackupHost {
  classroom: Classroom | undefined;
  readonly #stored: StoredClub;
  #tournament = newId();
  #writer: DocumentWriter | null = null;

  constructor(stored: StoredClub) {
    this.#stored = stored;
  }

  newTournamentId(): string {
    return this.#tournament;
  }

  keepGame(game: BackedUpGame): void {
    this.#writer?.write(',');
    this.#begun().write(JSON.stringify(game));
  }

  keepScoresheet(scoresheet: Omit<Scoresheet, 'meeting'>): void {
    this.#stored.results.putScoresheet({ ...scoresheet, meeting: UNREAD_MEETING });
  }

  keepMeeting({ meeting, backup }: RestoredMeeting): void {
    const writer = this.#begun();
    writer.write(`],${JSON.stringify(backup).slice(1)}`);
    writer.end();
    this.#stored.results.put(recordOf(meeting, backup.state), 0);
    this.#stored.results.moveScoresheets(UNREAD_MEETING, meeting.id);
    this.#tournament = newId();
    this.#writer = null;
  }

  keepLesson(lesson: ClubLesson): void {
    this.#stored.teaching.lessons.put(lesson);
  }

  keepHomework(homework: Homework): void {
    this.#stored.teaching.homework.put(homework);
  }

  keepProgress(member: number, progress: Progress): void {
    this.#stored.teaching.putProgress(member, progress);
  }

  keepClassroom(classroom: BackedUpClassroom): void {
    this.classroom = restoredClassroom(classroom);
  }

  #begun(): DocumentWriter {
    if (this.#writer) return this.#writer;
    this.#writer = new DocumentWriter(this.#stored.storage, arrivalName(this.#tournament));
    this.#writer.write('{"games":[');
    return this.#writer;
  }
}

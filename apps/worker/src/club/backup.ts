import { CLUB_BACKUP_FORMAT } from '@pawnhall/protocol/club';
import type { LeftOut } from '@pawnhall/protocol/tournament';
import { rebuildMeeting, type Club, type Meeting } from '@pawnhall/tournament/club';
import type { Env } from '../env.ts';
import { readable, thenClose } from '../objects/call.ts';
import type { Outbox } from '../objects/outbox.ts';
import { streamOf, type Pieces } from '../objects/stream.ts';
import { backUp, backupStartOf, leftOutField, type BackupStart } from '../tournament/backup.ts';
import type { StoredClub } from './stored.ts';
import { teachingPieces } from './teaching/backup.ts';

/** A request may make only so many calls. A meeting with more games than this is a part by itself. */
const MEETINGS_A_PART = 10;
const GAMES_A_PART = 2000;

/** A stretch of the file. Ask for the one after meeting `next`, until that is `null`. */
export type BackupPart = {
  readonly title: string;
  readonly body: ReadableStream;
  /** The JSON of what this part left out. It is known only once `body` has been read. */
  readonly leftOut: ReadableStream;
  readonly next: number | null;
};

type Exporting = {
  readonly env: Env;
  readonly stored: StoredClub;
  readonly outbox: Pick<Outbox<unknown>, 'flushLane' | 'lengthOf'>;
  readonly club: Club;
};

/** The roster comes last, so that it has every member of every meeting, even one added while the file was written. */
export async function backupPart(
  exporting: Exporting,
  after: number,
  earlier: readonly LeftOut[],
): Promise<BackupPart> {
  const { stored, club } = exporting;
  const meetings: Meeting[] = [];
  let games = 0;
  for (const meeting of club.meetings.filter(({ id }) => id > after).slice(0, MEETINGS_A_PART)) {
    games += stored.results.headline(meeting.id).games;
    if (meetings.length === 0 || games <= GAMES_A_PART) meetings.push(meeting);
  }
  const leftOut: LeftOut[] = [];
  const { promise: written, resolve: noteWritten }: PromiseWithResolvers<void> = Promise.withResolvers();

  async function* pieces(): Pieces {
    if (after === 0) yield `${JSON.stringify(CLUB_BACKUP_FORMAT).slice(0, -1)},"meetings":[`;
    let comma = after === 0 ? '' : ',';
    for (const meeting of meetings) {
      leftOut.push(...(yield* meetingPieces(exporting, meeting, comma)));
      comma = ',';
    }
    const { settings, groups, terms, members } = club;
    if (meetings.length === 0) {
      yield `\n],\n${JSON.stringify({ settings, groups, terms, members }).slice(1, -1)}`;
      yield* teachingPieces(stored, club);
      yield `${leftOutField(earlier)}}\n`;
    }
    noteWritten();
  }
  async function* leftOutPieces(): Pieces {
    yield ' ';
    await written;
    yield JSON.stringify(leftOut);
  }
  const next = meetings.at(-1)?.id ?? null;
  return { title: club.settings.name, body: await streamOf(pieces()), leftOut: await streamOf(leftOutPieces()), next };
}

async function* meetingPieces(
  exporting: Exporting,
  listed: Meeting,
  comma: string,
): AsyncGenerator<string | Uint8Array, LeftOut[]> {
  const { env, stored } = exporting;
  const { id, tournament } = listed;
  const own = await startOf(exporting, tournament);
  const club = stored.current?.club;
  const [known, record] = [club?.meetings.find((one) => one.id === id), stored.results.record(id)];
  if (!club || !known || !record) throw new Error('A meeting was deleted during the backup.');
  const rebuilt = own ? null : rebuildMeeting(club, known, record, Date.now());

  yield `${comma}\n${JSON.stringify({ ...(rebuilt?.meeting ?? known), tournament: undefined }).slice(0, -1)},"scoresheets":[`;
  for (const [index, pairing] of stored.results.boardsWritten(id).entries()) {
    const sheet = stored.results.scoresheet(id, pairing) ?? { pairing, variant: 'standard', fen: null, moves: [] };
    yield `${index === 0 ? '' : ','}${JSON.stringify({ ...sheet, meeting: undefined })}`;
  }
  yield '],"evening":';
  const games = yield* backUp(env, tournament, own ?? backupStartOf(rebuilt!.data, []));
  yield '}';
  const lost: LeftOut[] = rebuilt || stored.wasRebuilt(id) ? [{ what: 'meeting', id: tournament }] : [];
  return [...lost, ...games].map((one) => ({ ...one, meeting: id, date: record.date }));
}

/** `null` too if the meeting has not taken its messages, since one of them may be an erasure. */
async function startOf({ env, outbox }: Exporting, tournament: string): Promise<BackupStart | null> {
  await outbox.flushLane(tournament);
  if (outbox.lengthOf(tournament) > 0) await outbox.flushLane(tournament);
  if (outbox.lengthOf(tournament) > 0) return null;
  const stub = (): ReturnType<Env['TOURNAMENT']['getByName']> => env.TOURNAMENT.getByName(tournament);
  return thenClose(env, stub, () => readable(async () => stub().backupStart()));
}

import { newSecret } from '@pawnhall/protocol/client';
import type { ClubCommand, ClubSnapshot } from '@pawnhall/protocol/club';
import type { TermTable } from '@pawnhall/tournament/club';
import type { BoardResult } from '@pawnhall/tournament/tournament';
import { runInDurableObject } from 'cloudflare:test';
import { expect } from 'vitest';
import { api, soon } from './api.ts';
import { TestTournament } from './tournaments.ts';

export const ROSTER = [
  'Name\tAge\tGroup\tFamily',
  'Zoë Quillfeather\t11\tChess\t',
  "Ben O'Dell\t9\tChess\t",
  'Cara Finch\t10\tChess\tFinch',
  'Dev Finch\t8\tChess\tFinch',
  '=1+1\t10\tChess\t',
  '<b>Al</b>\t7\tPawn Game\t',
  'Gus Hale\t6\tPawn Game\t',
].join('\n');

export const SAMPLE = {
  name: 'Club de muestra',
  term: 'Otoño',
  groups: { chess: 'Ajedrez', pawns: 'Peones' },
  date: '2026-11-05',
};

/** A club, seen through its HTTP API. */
export class TestClub {
  readonly id: string;
  director: string;

  static async create(roster = ROSTER) {
    const secret = newSecret();
    const made = await api('/clubs', { secret, body: { name: 'Oak Lane', roster } });
    expect(made.status, made.text).toBe(201);
    return new TestClub(made.json.id, secret);
  }

  static async sample(fields: object = {}) {
    const secret = newSecret();
    const made = await api('/clubs/sample', { secret, body: { ...SAMPLE, ...fields } });
    expect(made.status, made.text).toBe(201);
    return new TestClub(made.json.id, secret);
  }

  static async restore(document: unknown) {
    const secret = newSecret();
    const made = await api('/clubs/import', { secret, body: document });
    expect(made.status, made.text).toBe(201);
    return new TestClub(made.json.id, secret);
  }

  constructor(id: string, director: string) {
    this.id = id;
    this.director = director;
  }

  get(path: string, secret: string | null = this.director) {
    return api(`/clubs/${this.id}${path}`, { secret });
  }

  async snapshot(secret = this.director): Promise<ClubSnapshot> {
    return (await this.get('', secret)).json;
  }

  async table(term?: number): Promise<TermTable> {
    return (await this.get(term ? `/table?term=${term}` : '/table')).json;
  }

  try(command: object, secret: string | null = this.director) {
    return api(`/clubs/${this.id}/commands`, { secret, body: { id: newSecret(), ...command } });
  }

  async do(command: ClubCommand & { id?: string }, secret = this.director) {
    const answer = await this.try(command, secret);
    expect(answer.status, answer.text).toBe(200);
    return answer.json;
  }

  async meet(date: string) {
    return new TestTournament((await this.do({ type: 'start-meeting', date })).tournament, this.director);
  }

  /** Waits until the club has heard of the end. */
  async finish(meeting: TestTournament) {
    await meeting.do({ type: 'finish' });
    await soon(async () => expect((await this.snapshot()).view.underWay).toBeNull());
  }

  /** A finished meeting of one round. */
  async playMeeting(date: string, result: BoardResult = '1-0') {
    const meeting = await this.meet(date);
    const boards = await meeting.pair();
    for (const { id } of boards) await meeting.do({ type: 'set-result', pairing: id, attempt: 1, result });
    await this.finish(meeting);
    return { meeting, boards };
  }

  async device() {
    const secret = newSecret();
    const joined = await api('/join', { secret, body: { code: (await this.snapshot()).links!.joinCode } });
    expect(joined.json).toMatchObject({ kind: 'club', id: this.id });
    return secret;
  }

  async assistant() {
    const secret = newSecret();
    await this.do({ type: 'add-assistant', secret, label: 'Helper' });
    return secret;
  }

  async family(member: number) {
    const secret = newSecret();
    await this.do({ type: 'share-member', member, secret });
    return secret;
  }
}

/** Every row and key of one object, as text. */
export function storageOf(stub: DurableObjectStub) {
  return runInDurableObject(stub, (_, { storage }) => {
    const tables = storage.sql.exec("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '_*'");
    const rows = tables.toArray().flatMap(({ name }) => storage.sql.exec(`SELECT * FROM "${name}"`).toArray());
    return [...rows, ...storage.kv.list()].map((row) => JSON.stringify(row)).join('\n');
  });
}

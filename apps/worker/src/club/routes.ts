import { ClubCommandSchema, NewClubSchema, NewSampleSchema, type ClubCreated } from '@pawnhall/protocol/club';
import type { LeftOut } from '@pawnhall/protocol/tournament';
import { Hono, type Context } from 'hono';
import type { AppEnv, Env } from '../env.ts';
import { limitByAddress, requireId, requireSecret } from '../http/access.ts';
import { jsonBody, MB } from '../http/body.ts';
import { MORE_PARTS, takeUpload, withinQuota } from '../http/creation.ts';
import { documented } from '../http/documented.ts';
import { answerLongPoll, documentedLongPoll, PACES } from '../http/long-poll.ts';
import { fileHeaders, refusalResponse, respond, respondWithSnapshot } from '../http/respond.ts';
import { newId } from '../ids.ts';
import { call } from '../objects/call.ts';
import type { Reply } from '../reply.ts';
import type { BackupPart } from './backup.ts';
import type { ClubPage } from './pages.ts';
import { SAMPLE_BYTES } from './sample/create.ts';

type Request = { readonly env: Env; readonly req: Context['req'] };

export function club({ env, req }: Request): ReturnType<Env['CLUB']['getByName']> {
  return env.CLUB.getByName(req.param('id') ?? '');
}

export async function respondWithPage(
  request: Request & { readonly var: { readonly secretHash: string } },
  page: ClubPage,
): Promise<Response> {
  return respond(await call(async () => club(request).page(request.var.secretHash, page)));
}

/** Anything but a whole number becomes 0, which is nobody's id. */
export function idIn(text: string | undefined): number {
  return /^\d{1,9}$/.test(text ?? '') ? Number(text) : 0;
}

export function termIn({ req }: Request): number | undefined {
  return req.query('term') === undefined ? undefined : idIn(req.query('term'));
}

/**
 * The runtime pipes each part through by itself, which spares the Worker's few milliseconds of CPU. If one fails the
 * download breaks off, and what came of it is not valid JSON.
 */
function joinParts(
  first: BackupPart,
  partAfter: (meeting: number, leftOut: LeftOut[]) => Promise<Reply<BackupPart>>,
): ReadableStream {
  const { readable, writable } = new IdentityTransformStream();
  const pipeAll = async (): Promise<void> => {
    const leftOut: LeftOut[] = [];
    for (let part = first; ;) {
      await part.body.pipeTo(writable, { preventClose: part.next !== null });
      leftOut.push(...(await new Response(part.leftOut).json<LeftOut[]>()));
      if (part.next === null) return;
      const next = await partAfter(part.next, leftOut);
      if (!next.ok) throw new Error(`A backup broke off: ${next.error.code}`);
      part = next.value;
    }
  };
  pipeAll().catch((error) => writable.abort(error).catch(console.error));
  return readable;
}

export const clubRoutes = new Hono<AppEnv>().basePath('/clubs');

clubRoutes.post(
  '/',
  documented('Make a club', {
    status: 201,
    answer: 'Its `id`, and the `badRows` of the roster. The secret directs it.',
  }),
  requireSecret,
  limitByAddress('CREATIONS'),
  jsonBody(NewClubSchema, 4 * MB),
  async (c) => {
    const id = newId();
    const create = (): Promise<Reply<ClubCreated>> =>
      call(async () => c.env.CLUB.getByName(id).create(id, c.var.secretHash, c.var.body));
    const bytes = (c.var.body.roster?.length ?? 0) + JSON.stringify(c.var.body.settings ?? {}).length;
    return respond(await withinQuota(c, bytes, create, () => bytes), 201);
  },
);

clubRoutes.post(
  '/sample',
  documented('Make a sample club, with invented members and results, which is deleted after a day', {
    status: 201,
    answer: 'Its `id`. The secret directs it.',
  }),
  requireSecret,
  limitByAddress('CREATIONS'),
  jsonBody(NewSampleSchema, MB),
  async (c) => {
    const id = newId();
    const create = (): Promise<Reply<ClubCreated>> =>
      call(async () => c.env.CLUB.getByName(id).createSample(id, c.var.secretHash, c.var.body));
    return respond(await withinQuota(c, SAMPLE_BYTES, create, () => SAMPLE_BYTES), 201);
  },
);

clubRoutes.post(
  '/import',
  documented('Make a club from the backup file in the body', {
    status: 201,
    answer: 'Its `id`. The secret directs it.',
    query: MORE_PARTS,
  }),
  requireSecret,
  limitByAddress('CREATIONS'),
  (c) => takeUpload(c, 'CLUB', null),
);

clubRoutes.post(
  '/:id/import',
  documented('Send the next part of a backup', { status: 201, answer: 'Its `id`.', query: MORE_PARTS }),
  requireId,
  requireSecret,
  (c) => takeUpload(c, 'CLUB', c.req.param('id')),
);

clubRoutes.get(
  '/:id',
  documented('Read a club', { answer: 'A snapshot of what the secret may see, with an ETag.' }),
  requireId,
  requireSecret,
  async (c) => respondWithSnapshot(c.req.raw, await call(async () => club(c).read(c.var.secretHash))),
);

clubRoutes.delete(
  '/:id',
  documented('Delete a club, its meetings and their games for good'),
  requireId,
  requireSecret,
  async (c) => respond(await call(async () => club(c).deleteAs(c.var.secretHash))),
);

clubRoutes.post(
  '/:id/commands',
  documented('Change a club', { answer: 'It is stored.' }),
  requireId,
  requireSecret,
  jsonBody(ClubCommandSchema, 4 * MB),
  async (c) => respond(await call(async () => club(c).command(c.var.secretHash, c.var.body))),
);

clubRoutes.get(
  '/:id/socket',
  documented('Follow a club over a WebSocket', { status: 101, answer: 'After `hello`, a snapshot at each change.' }),
  requireId,
  (c) => call(() => club(c).fetch(c.req.raw)),
);

clubRoutes.get('/:id/events', documentedLongPoll('a club'), requireId, requireSecret, (c) =>
  answerLongPoll(c, c.var.secretHash, PACES.club, async (request) => ({
    response: await call(() => club(c).fetch(request)),
  })),
);

clubRoutes.get(
  '/:id/table',
  documented('Read the table of the current term, or of `?term=`', { answer: '`groups`, each with its `rows`.' }),
  requireId,
  requireSecret,
  (c) => respondWithPage(c, { kind: 'table', term: termIn(c) }),
);

for (const sheet of ['table', 'roster'] as const) {
  const summary = documented(`Export the ${sheet} for a spreadsheet`, { answer: 'The file.' });
  clubRoutes.get(`/:id/${sheet}.csv`, summary, requireId, requireSecret, async (c) => {
    const made = await call(async () => club(c).spreadsheet(c.var.secretHash, sheet, termIn(c)));
    if (!made.ok) return refusalResponse(made.error);
    return new Response(made.value.text, { headers: fileHeaders('text/csv', `${made.value.title}.csv`) });
  });
}

clubRoutes.get(
  '/:id/members/:member',
  documented("Read a member's games and ratings", { answer: '`visits`, oldest first.' }),
  requireId,
  requireSecret,
  (c) => respondWithPage(c, { kind: 'member', member: idIn(c.req.param('member')) }),
);

clubRoutes.get(
  '/:id/meetings/:meeting/boards/:pairing',
  documented('Read one board of a meeting', { answer: 'Its players, result and `scoresheet`.' }),
  requireId,
  requireSecret,
  (c) => {
    const [meeting, pairing] = [idIn(c.req.param('meeting')), idIn(c.req.param('pairing'))];
    return respondWithPage(c, { kind: 'board', meeting, pairing });
  },
);

clubRoutes.get(
  '/:id/meetings/:meeting/scoresheets',
  documented('List the boards of a meeting that have a scoresheet', { answer: '`pairings`, by id.' }),
  requireId,
  requireSecret,
  (c) => respondWithPage(c, { kind: 'scoresheets', meeting: idIn(c.req.param('meeting')) }),
);

clubRoutes.get(
  '/:id/log',
  documented('Read the latest changes', { answer: '`lines`, newest first.' }),
  requireId,
  requireSecret,
  (c) => respondWithPage(c, { kind: 'log' }),
);

clubRoutes.get(
  '/:id/export',
  documented('Back up the whole club', { answer: 'One JSON document, with no secret or secret hash in it.' }),
  requireId,
  requireSecret,
  async (c) => {
    // The route's parameters are gone by the time that the later parts are asked for.
    const id = c.req.param('id');
    const partAfter = (meeting: number, leftOut: LeftOut[]): Promise<Reply<BackupPart>> =>
      call(async () => c.env.CLUB.getByName(id).backupPart(c.var.secretHash, meeting, leftOut));
    const first = await partAfter(0, []);
    if (!first.ok) return refusalResponse(first.error);
    const headers = fileHeaders('application/json', `${first.value.title}.pawnhall.json`);
    return new Response(joinParts(first.value, partAfter), { headers });
  },
);

import { LineupSchema, NewTournamentSchema, TournamentCommandSchema } from '@pawnhall/protocol/tournament';
import type { TournamentFile } from '@pawnhall/protocol/tournament';
import { Hono, type Context } from 'hono';
import type { AppEnv, Env } from '../env.ts';
import { limitByAddress, optionalSecret, requireId, requireSecret } from '../http/access.ts';
import { fileBody, jsonBody, MB, unparsedBody } from '../http/body.ts';
import { MORE_PARTS, takeUpload } from '../http/creation.ts';
import { documented } from '../http/documented.ts';
import { answerLongPoll, documentedLongPoll, PACES } from '../http/long-poll.ts';
import { fileHeaders, refusalResponse, respond, respondWithTagged } from '../http/respond.ts';
import { call } from '../objects/call.ts';

const FILES: Record<TournamentFile, { summary: string; type: string; extension: string }> = {
  trf: { summary: 'Export one section as TRF', type: 'text/plain', extension: 'trf' },
  csv: { summary: 'Export the standings and crosstable for a spreadsheet', type: 'text/csv', extension: 'csv' },
  pgn: { summary: 'Export the online and relayed games', type: 'application/x-chess-pgn', extension: 'pgn' },
  backup: { summary: 'Back up the tournament and its games', type: 'application/json', extension: 'pawnhall.json' },
};

const ONE_SECTION = { section: 'The id of one section.' };

function tournament({ env, req }: { env: Env; req: Context['req'] }): ReturnType<Env['TOURNAMENT']['getByName']> {
  return env.TOURNAMENT.getByName(req.param('id') ?? '');
}

/** Anything but a whole number becomes 0, which names no section and no entry. */
function numberIn({ req }: { req: Context['req'] }, name: string): number | undefined {
  const text = req.query(name);
  return text === undefined ? undefined : /^\d{1,9}$/.test(text) ? Number(text) : 0;
}

export const tournamentRoutes = new Hono<AppEnv>();

tournamentRoutes.post(
  '/tournaments',
  documented('Make a tournament from a set-up, a TRF file or a backup', {
    status: 201,
    answer: 'Its `id`, and `warnings` if a TRF file says what cannot be followed. The secret directs it.',
    body: NewTournamentSchema,
    query: MORE_PARTS,
  }),
  requireSecret,
  limitByAddress('CREATIONS'),
  (c) => takeUpload(c, 'TOURNAMENT', null),
);

tournamentRoutes.post(
  '/tournaments/:id/import',
  documented('Send the next part of a backup', { status: 201, answer: 'Its `id`.', query: MORE_PARTS }),
  requireId,
  requireSecret,
  (c) => takeUpload(c, 'TOURNAMENT', c.req.param('id')),
);

tournamentRoutes.get(
  '/tournaments/:id',
  documented('Read a tournament', { answer: 'A snapshot of what the secret may see, with an ETag.' }),
  requireId,
  optionalSecret,
  async (c) => respondWithTagged(c.req.raw, await call(async () => tournament(c).poll(c.var.secretHash))),
);

tournamentRoutes.delete(
  '/tournaments/:id',
  documented('Delete a tournament and its games for good'),
  requireId,
  requireSecret,
  async (c) => respond(await call(async () => tournament(c).deleteAs(c.var.secretHash))),
);

tournamentRoutes.post(
  '/tournaments/:id/commands',
  documented('Change a tournament', { answer: 'It is stored: `version` and `isChanged`.' }),
  requireId,
  requireSecret,
  unparsedBody(TournamentCommandSchema, MB),
  async (c) => respond(await call(async () => tournament(c).commandFromText(c.var.secretHash, c.var.text))),
);

tournamentRoutes.post(
  '/tournaments/:id/rounds/:round{[0-9]+|latest}/pgn',
  documented('Send the moves of a round’s wooden boards, as PGN', {
    answer: '`games`, with what became of each. The round may be `latest`.',
    query: ONE_SECTION,
  }),
  requireId,
  requireSecret,
  fileBody(4 * MB),
  async (c) => {
    const round = c.req.param('round') === 'latest' ? 'latest' : Number(c.req.param('round'));
    const upload = { round, section: numberIn(c, 'section'), secretHash: c.var.secretHash, text: c.var.text } as const;
    return respond(await call(async () => tournament(c).takePgn(upload)));
  },
);

tournamentRoutes.get(
  '/tournaments/:id/lineup',
  documented('Read a team’s players and line-up, with its captain’s secret'),
  requireId,
  requireSecret,
  async (c) => respond(await call(async () => tournament(c).captainPage(c.var.secretHash))),
);

tournamentRoutes.post(
  '/tournaments/:id/lineup',
  documented('Give a team’s line-up, with its captain’s secret'),
  requireId,
  requireSecret,
  limitByAddress('CODE_TRIES'),
  jsonBody(LineupSchema),
  async (c) => {
    const { id, ...given } = c.var.body;
    return respond(await call(async () => tournament(c).setLineup({ secretHash: c.var.secretHash, id }, given)));
  },
);

tournamentRoutes.get(
  '/tournaments/:id/socket',
  documented('Follow a tournament over a WebSocket', {
    status: 101,
    answer: 'A snapshot, then a patch for each change.',
  }),
  requireId,
  (c) => call(() => tournament(c).fetch(c.req.raw)),
);

tournamentRoutes.get('/tournaments/:id/events', documentedLongPoll('a tournament'), requireId, optionalSecret, (c) =>
  answerLongPoll(c, c.var.secretHash, PACES.tournament, async (request) => ({
    response: await call(() => tournament(c).fetch(request)),
  })),
);

tournamentRoutes.get(
  '/tournaments/:id/standings',
  documented('Read the standings', {
    query: ONE_SECTION,
    answer: '`players`, each with `id`, `rank`, `PTS` and tie-breaks.',
  }),
  requireId,
  optionalSecret,
  async (c) => respond(await call(async () => tournament(c).standings(c.var.secretHash, numberIn(c, 'section')))),
);

tournamentRoutes.get(
  '/tournaments/:id/log',
  documented('Read the log, newest first', {
    answer: '`lines` and `next`.',
    query: { before: 'The `next` of the page before.' },
  }),
  requireId,
  requireSecret,
  async (c) => respond(await call(async () => tournament(c).log(c.var.secretHash, numberIn(c, 'before')))),
);

for (const file of Object.keys(FILES) as TournamentFile[]) {
  const { summary, type, extension } = FILES[file];
  tournamentRoutes.get(
    `/tournaments/:id/${file}`,
    documented(summary, { answer: 'The file.', query: file === 'backup' ? {} : ONE_SECTION }),
    requireId,
    requireSecret,
    async (c) => {
      const made = await call(async () => tournament(c).download(c.var.secretHash, file, numberIn(c, 'section')));
      if (!made.ok) return refusalResponse(made.error);
      return new Response(made.value.body, { headers: fileHeaders(type, `${made.value.title}.${extension}`) });
    },
  );
}

import { Hono } from 'hono';
import type { AppEnv } from '../../env.ts';
import { requireId, requireSecret } from '../../http/access.ts';
import { documented } from '../../http/documented.ts';
import { refusalResponse, respond } from '../../http/respond.ts';
import { hashOf } from '../../ids.ts';
import { call } from '../../objects/call.ts';
import { refuse } from '../../reply.ts';
import { club, idIn, termIn } from '../routes.ts';

export const publicRoutes = new Hono<AppEnv>().basePath('/clubs/:id/public');

publicRoutes.get(
  '/',
  documented('Read the club’s public page', {
    answer: 'Its notices, dates, table, meetings and seasons.',
    query: { term: 'The id of a term. Without it, the current one.' },
  }),
  requireId,
  requireSecret,
  async (c) => respond(await call(async () => club(c).publicPage(c.var.secretHash, termIn(c)))),
);

publicRoutes.get(
  '/meetings/:meeting',
  documented('Read a meeting or a season from the public page', { answer: 'The viewers’ `view`, and `withMoves`.' }),
  requireId,
  requireSecret,
  async (c) => respond(await call(async () => club(c).publicMeeting(c.var.secretHash, idIn(c.req.param('meeting'))))),
);

publicRoutes.get(
  '/meetings/:meeting/boards/:pairing',
  documented('Read a game from the public page', { answer: 'Its `variant`, `fen` and `moves`.' }),
  requireId,
  requireSecret,
  async (c) => {
    const [meeting, pairing] = [idIn(c.req.param('meeting')), idIn(c.req.param('pairing'))];
    return respond(await call(async () => club(c).publicGame(c.var.secretHash, meeting, pairing)));
  },
);

publicRoutes.get(
  '/calendar.ics',
  documented('Subscribe to the club’s dates', {
    answer: 'iCalendar.',
    query: { key: 'The secret of the public link, since a calendar cannot send headers.' },
  }),
  requireId,
  async (c) => {
    const secret = c.req.query('key');
    if (!secret) return respond(refuse('no-secret'));
    const secretHash = await hashOf(secret);
    const calendar = await call(async () => club(c).calendar(secretHash));
    if (!calendar.ok) return refusalResponse(calendar.error);
    return new Response(calendar.value, { headers: { 'Content-Type': 'text/calendar; charset=utf-8' } });
  },
);

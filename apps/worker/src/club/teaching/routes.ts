import { ProgressSchema } from '@pawnhall/protocol/club';
import { Hono } from 'hono';
import type { AppEnv } from '../../env.ts';
import { requireId, requireSecret } from '../../http/access.ts';
import { MB, unparsedBody } from '../../http/body.ts';
import { documented } from '../../http/documented.ts';
import { respond } from '../../http/respond.ts';
import { call } from '../../objects/call.ts';
import { club, idIn, respondWithPage } from '../routes.ts';

export const teachingRoutes = new Hono<AppEnv>().basePath('/clubs/:id');

teachingRoutes.get(
  '/lessons',
  documented('List the club’s lessons', { answer: '`lessons`, each with its `key`, `title` and first `fen`.' }),
  requireId,
  requireSecret,
  (c) => respondWithPage(c, { kind: 'lessons' }),
);

teachingRoutes.get(
  '/lessons/:key',
  documented('Read a lesson', { answer: 'Its `steps`.' }),
  requireId,
  requireSecret,
  (c) => respondWithPage(c, { kind: 'lesson', key: c.req.param('key') }),
);

teachingRoutes.get(
  '/homework',
  documented('List the homework', { answer: '`homework`, newest first.' }),
  requireId,
  requireSecret,
  (c) => respondWithPage(c, { kind: 'homework' }),
);

teachingRoutes.get(
  '/homework/:key',
  documented('Read who has done one piece of homework', { answer: '`rows` of `marks`, and the `hardest` exercises.' }),
  requireId,
  requireSecret,
  (c) => respondWithPage(c, { kind: 'homework-grid', key: c.req.param('key') }),
);

teachingRoutes.get(
  '/members/:member/progress',
  documented('Read a member’s progress', { answer: '`progress`, and their latest `homework`.' }),
  requireId,
  requireSecret,
  (c) => respondWithPage(c, { kind: 'progress', member: idIn(c.req.param('member')) }),
);

teachingRoutes.post(
  '/members/:member/progress',
  documented('Add to a member’s progress', { answer: 'It is merged and stored. `page` is what a GET would give.' }),
  requireId,
  requireSecret,
  unparsedBody(ProgressSchema, 2 * MB),
  async (c) => {
    const member = idIn(c.req.param('member'));
    return respond(await call(async () => club(c).addProgress(c.var.secretHash, member, c.var.text)));
  },
);

import { parseCode, SignUpSchema } from '@pawnhall/protocol/tournament';
import { Hono } from 'hono';
import type { AppEnv, Env } from '../env.ts';
import { limitByAddress, requireSecret } from '../http/access.ts';
import { jsonBody } from '../http/body.ts';
import { documented } from '../http/documented.ts';
import { respond } from '../http/respond.ts';
import { call } from '../objects/call.ts';
import { refuse, type Reply } from '../reply.ts';

// A sign-up link has a code and not the tournament's id, since an id may be enough to watch, and so to see who plays.

type Tournament = ReturnType<Env['TOURNAMENT']['getByName']>;

async function byCode(
  env: Env,
  typed: string,
  ask: (tournament: Tournament, code: string) => Promise<Reply<object>>,
): Promise<Reply<object>> {
  const code = parseCode(typed);
  const target = code && (await call(async () => env.JOIN_CODE.getByName(code).target()));
  if (!code || !target || target.kind !== 'tournament') return refuse('unknown-code');
  const answer = await call(() => ask(env.TOURNAMENT.getByName(target.id), code));
  return answer.ok || answer.error.code !== 'not-found' ? answer : refuse('unknown-code');
}

export const signUpRoutes = new Hono<AppEnv>();

signUpRoutes.get(
  '/sign-up/:code',
  documented('Read a sign-up page', { answer: 'The sections, the places left, and the entries if they are public.' }),
  limitByAddress('CODE_TRIES'),
  async (c) =>
    respond(await byCode(c.env, c.req.param('code'), async (tournament, code) => tournament.signUpPage(code))),
);

signUpRoutes.post(
  '/sign-up/:code',
  documented('Sign up for a tournament', { answer: 'It is stored, and waits for the director.' }),
  requireSecret,
  limitByAddress('SIGN_UPS'),
  jsonBody(SignUpSchema),
  async (c) => {
    const { id, ...form } = c.var.body;
    const sender = { secretHash: c.var.secretHash, id };
    return respond(
      await byCode(c.env, c.req.param('code'), async (tournament, code) => tournament.signUp(code, sender, form)),
    );
  },
);

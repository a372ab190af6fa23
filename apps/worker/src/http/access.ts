import { SecretSchema } from '@pawnhall/protocol';
import type { Context, MiddlewareHandler } from 'hono';
import * as v from 'valibot';
import type { AppEnv } from '../env.ts';
import { isId, hashOf } from '../ids.ts';
import { refuse } from '../reply.ts';
import { withNote } from './documented.ts';
import { respond } from './respond.ts';

type WithSecretHash<Hash> = MiddlewareHandler<{ Variables: { secretHash: Hash } }>;

function secretOf(c: Context): string | null {
  const secret = c.req.header('Authorization')?.match(/^Bearer +(\S+)$/i)?.[1];
  return v.is(SecretSchema, secret) ? secret : null;
}

/** Sets `c.var.secretHash` to the hash of the bearer secret. */
export const requireSecret = withNote<WithSecretHash<string>>({ secret: 'required' }, async (c, next) => {
  const secret = secretOf(c);
  if (!secret) return respond(refuse('no-secret'));
  c.set('secretHash', await hashOf(secret));
  return next();
});

export const optionalSecret = withNote<WithSecretHash<string | null>>({ secret: 'optional' }, async (c, next) => {
  const secret = secretOf(c);
  c.set('secretHash', secret && (await hashOf(secret)));
  return next();
});

/** For routes with an `:id`. */
export const requireId: MiddlewareHandler = async (c, next) => {
  return isId(c.req.param('id') ?? '') ? next() : respond(refuse('not-found'));
};

/** To anyone without one of these secrets, the route does not exist. */
function requireOneOf(...names: readonly ('HOST_SECRET' | 'OWNER_SECRET')[]): MiddlewareHandler<AppEnv> {
  return async (c, next) => {
    const secret = secretOf(c);
    const allowed = await Promise.all(names.flatMap((name) => c.env[name] || []).map((one) => hashOf(one.trim())));
    return secret && allowed.includes(await hashOf(secret)) ? next() : respond(refuse('not-found'));
  };
}

/** For the requests that `pawnhall serve` makes itself. */
export const requireHost = requireOneOf('HOST_SECRET');

/** For whoever runs the server: at the laptop's command line, or with the secret that was set on Cloudflare. */
export const requireOwner = requireOneOf('HOST_SECRET', 'OWNER_SECRET');

export function limitByAddress(limit: 'CREATIONS' | 'CODE_TRIES' | 'SIGN_UPS'): MiddlewareHandler<AppEnv> {
  return async (c, next) => {
    const { success } = await c.env[limit].limit({ key: c.req.header('CF-Connecting-IP') ?? 'unknown' });
    return success ? next() : respond(refuse('too-many-requests'));
  };
}

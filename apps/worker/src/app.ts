import { Hono } from 'hono';
import { publicRoutes } from './club/public/routes.ts';
import { clubRoutes } from './club/routes.ts';
import { teachingRoutes } from './club/teaching/routes.ts';
import type { AppEnv } from './env.ts';
import { feedRoutes } from './feed/routes.ts';
import { gameRoutes } from './game/routes.ts';
import { inJurisdiction } from './host/jurisdiction.ts';
import { hostRoutes } from './host/routes.ts';
import { drainBody } from './http/body.ts';
import { documented } from './http/documented.ts';
import { safetyHeaders } from './http/headers.ts';
import { openApiDocument } from './http/openapi.ts';
import { errorFor, refusalResponse, respond } from './http/respond.ts';
import { joinRoutes } from './join-code/routes.ts';
import { refuse } from './reply.ts';
import { tournamentRoutes } from './tournament/routes.ts';
import { signUpRoutes } from './tournament/sign-up-routes.ts';

export const app = new Hono<AppEnv>().basePath('/api');

app.use(safetyHeaders, drainBody, (c, next) => {
  c.env = inJurisdiction(c.env);
  return next();
});

let openApi: object | undefined;
app.get('/openapi.json', documented('This document'), (c) => c.json((openApi ??= openApiDocument(app.routes))));

app.route('/', hostRoutes);
app.route('/', feedRoutes);
app.route('/', gameRoutes);
app.route('/', joinRoutes);
app.route('/', signUpRoutes);
app.route('/', tournamentRoutes);
app.route('/', clubRoutes);
app.route('/', teachingRoutes);
app.route('/', publicRoutes);

app.notFound(() => respond(refuse('not-found')));

// The request is left out of the log, since its address is enough to watch a game.
app.onError((error) => {
  console.error(error);
  return refusalResponse(errorFor(error));
});

import * as v from 'valibot';
import { expect, test } from 'vitest';
import { api } from '../../test/api.ts';
import { operations } from '../../test/every-role.ts';
import { app } from '../app.ts';

// The part of OpenAPI 3.1 that the document uses. It is strict, so a misspelt or misplaced field fails.
const Text = v.pipe(v.string(), v.nonEmpty());
const Content = v.record(v.picklist(['application/json', 'text/plain']), v.strictObject({ schema: v.looseObject({}) }));
const Answer = v.strictObject({ description: Text, content: v.optional(Content) });
const Parameter = v.variant('in', [
  v.strictObject({ in: v.literal('path'), name: Text, required: v.literal(true), schema: v.looseObject({}) }),
  v.strictObject({ in: v.literal('query'), name: Text, description: Text, schema: v.looseObject({}) }),
]);
const Operation = v.strictObject({
  summary: Text,
  parameters: v.array(Parameter),
  security: v.array(v.strictObject({ secret: v.optional(v.strictTuple([])) })),
  requestBody: v.optional(v.strictObject({ required: v.boolean(), content: Content })),
  responses: v.record(
    v.pipe(v.string(), v.regex(/^[1-5](\d\d|XX)$/)),
    v.union([Answer, v.strictObject({ $ref: Text })]),
  ),
});
const Document = v.strictObject({
  openapi: v.literal('3.1.0'),
  info: v.strictObject({ title: Text, version: Text }),
  paths: v.record(
    v.pipe(v.string(), v.startsWith('/api/')),
    v.record(v.picklist(['get', 'post', 'delete']), Operation),
  ),
  components: v.strictObject({
    securitySchemes: v.strictObject({
      secret: v.strictObject({ type: v.literal('http'), scheme: v.literal('bearer'), description: Text }),
    }),
    responses: v.record(Text, Answer),
  }),
});

test('the document has the shape of OpenAPI 3.1, and every reference in it leads somewhere', async () => {
  const { json, text } = await api('/openapi.json');
  expect(
    v.safeParse(Document, json).issues?.map((issue) => `${v.getDotPath(issue)}: ${issue.message}`),
  ).toBeUndefined();
  for (const [, reference] of text.matchAll(/"\$ref":"([^"]*)"/g))
    expect(json).toHaveProperty(reference!.split('/').slice(1));
});

test('it lists every route but the host’s own', async () => {
  const routes = app.routes.filter(({ method }) => method !== 'ALL');
  const served = new Set(routes.map(({ method, path }) => `${method} ${path.replace(/:(\w+)(\{.*?\})?/g, '{$1}')}`));
  const listed = (await operations()).map(({ method, path }) => `${method} /api${path}`);
  expect([...listed, 'POST /api/host/pulse', 'POST /api/owner/list', 'POST /api/owner/links'].sort()).toEqual(
    [...served].sort(),
  );
});

test('each path declares its parameters, and each POST but a backup’s its body', async () => {
  for (const { method, path, parameters, requestBody } of await operations()) {
    const declared = parameters.filter((parameter) => parameter.in === 'path').map(({ name }) => `{${name}}`);
    expect(declared, path).toEqual(path.match(/\{\w+\}/g) ?? []);
    // A club's backup file is read as it arrives, and has no one schema.
    expect(requestBody !== undefined, path).toBe(method === 'POST' && !path.endsWith('/import'));
  }
});

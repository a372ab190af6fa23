import { PROTOCOL_VERSION } from '@pawnhall/protocol';
import { toJsonSchema } from '@valibot/to-json-schema';
import type { RouterRoute } from 'hono/types';
import * as v from 'valibot';
import { noteOf, type RouteNote } from './documented.ts';

const TEXT = { type: 'string' };

const RefusalSchema = v.object({
  error: v.object({ code: v.string(), message: v.string(), details: v.optional(v.looseObject({})) }),
});

function jsonContent(schema: v.GenericSchema): object {
  // Transformations, such as trimming a name, have no form in JSON Schema and are left out.
  const converted = toJsonSchema(schema, { target: 'draft-2020-12', typeMode: 'input', errorMode: 'ignore' });
  return { 'application/json': { schema: { ...converted, $schema: undefined } } };
}

function operation(path: string, note: RouteNote): object {
  const { summary, status = 200, answer = 'Done.', body, query = {}, secret } = note;
  const names = Array.from(path.matchAll(/\{(\w+)\}/g), ([, name]) => name);
  const success =
    typeof answer === 'string' ? { description: answer } : { description: 'Done.', content: jsonContent(answer) };
  return {
    summary,
    parameters: [
      ...names.map((name) => ({ name, in: 'path', required: true, schema: TEXT })),
      ...Object.entries(query).map(([name, description]) => ({ name, in: 'query', description, schema: TEXT })),
    ],
    security: secret ? [{ secret: [] }, ...(secret === 'optional' ? [{}] : [])] : [],
    requestBody: body && {
      required: true,
      content: body === 'file' ? { 'text/plain': { schema: TEXT } } : jsonContent(body),
    },
    responses: {
      [status]: success,
      '4XX': { $ref: '#/components/responses/Refusal' },
      503: { $ref: '#/components/responses/Unavailable' },
    },
  };
}

/** Made from the routes themselves and the schemas that they check, so it cannot fall out of step with them. */
export function openApiDocument(routes: readonly RouterRoute[]): object {
  const notes: Record<string, Record<string, RouteNote>> = {};
  for (const { path, method, handler } of routes) {
    const methods = (notes[path.replace(/:(\w+)(\{[^}]*\})?/g, '{$1}')] ??= {});
    methods[method.toLowerCase()] = { ...methods[method.toLowerCase()], ...noteOf(handler) };
  }

  const paths: Record<string, Record<string, object>> = {};
  for (const [path, methods] of Object.entries(notes)) {
    for (const [method, note] of Object.entries(methods)) {
      if (note.summary) (paths[path] ??= {})[method] = operation(path, note);
    }
  }

  return {
    openapi: '3.1.0',
    info: { title: 'Pawnhall', version: String(PROTOCOL_VERSION) },
    paths,
    components: {
      securitySchemes: {
        secret: {
          type: 'http',
          scheme: 'bearer',
          description: '22 to 128 URL-safe characters that the client makes up.',
        },
      },
      responses: {
        Refusal: { description: 'Refused. Nothing has changed.', content: jsonContent(RefusalSchema) },
        Unavailable: {
          description: 'It may or may not have been done. Send it again.',
          content: jsonContent(RefusalSchema),
        },
      },
    },
  };
}

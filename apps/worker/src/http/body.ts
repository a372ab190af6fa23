import { ok } from '@pawnhall/engine';
import { ChunkDecoder } from '@pawnhall/engine/text';
import type { MiddlewareHandler } from 'hono';
import type { GenericSchema, InferOutput } from 'valibot';
import { parseJson, parseWith } from '../parse.ts';
import { refuse, type Reply } from '../reply.ts';
import { withNote } from './documented.ts';
import { refusalResponse } from './respond.ts';

const KB = 1024;
export const MB = 1024 * KB;

type Decoder = { push(bytes: Uint8Array): string; end(): string };

function utf8Decoder(): Decoder {
  const decoder = new TextDecoder();
  return { push: (bytes) => decoder.decode(bytes, { stream: true }), end: () => decoder.decode() };
}

async function readText(request: Request, mostBytes: number, decoder = utf8Decoder()): Promise<Reply<string>> {
  const tooLarge = (): Reply<never> => refuse('too-large', { what: 'request', limitBytes: mostBytes });
  if (Number(request.headers.get('Content-Length')) > mostBytes) return tooLarge();

  let text = '';
  let bytes = 0;
  try {
    for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
      bytes += chunk.length;
      if (bytes > mostBytes) return tooLarge();
      text += decoder.push(chunk);
    }
  } catch {
    return refuse('malformed', { problem: 'cut-off' });
  }
  return ok(text + decoder.end());
}

export function parseBody<S extends GenericSchema>(schema: S, text: string): Reply<InferOutput<S>> {
  const json = parseJson(text);
  return json.ok ? parseWith(schema, json.value) : json;
}

/** Sets `c.var.text`, for an object to parse. On the free plan the Worker has too little CPU time for a large body. */
export function unparsedBody(
  schema: GenericSchema,
  mostBytes: number,
): MiddlewareHandler<{ Variables: { text: string } }> {
  return withNote({ body: schema }, async (c, next) => {
    const text = await readText(c.req.raw, mostBytes);
    if (!text.ok) return refusalResponse(text.error);
    c.set('text', text.value);
    return next();
  });
}

/** Sets `c.var.text` to a file as another program wrote it, in whatever encoding. */
export function fileBody(mostBytes: number): MiddlewareHandler<{ Variables: { text: string } }> {
  return withNote({ body: 'file' }, async (c, next) => {
    const text = await readText(c.req.raw, mostBytes, new ChunkDecoder());
    if (!text.ok) return refusalResponse(text.error);
    c.set('text', text.value);
    return next();
  });
}

/** Sets `c.var.body`. Whatever the content type says, the body is read as JSON, so a plain `curl -d` works. */
export function jsonBody<S extends GenericSchema>(
  schema: S,
  mostBytes = 16 * KB,
): MiddlewareHandler<{ Variables: { body: InferOutput<S> } }> {
  return withNote({ body: schema }, async (c, next) => {
    const text = await readText(c.req.raw, mostBytes);
    const body = text.ok ? parseBody(schema, text.value) : text;
    if (!body.ok) return refusalResponse(body.error);
    c.set('body', body.value);
    return next();
  });
}

/** workerd hangs up on a client that is still sending when it is answered, which would lose the refusal. */
export const drainBody: MiddlewareHandler = async (c, next) => {
  await next();
  if (c.res.ok || !c.req.raw.body || c.req.raw.body.locked) return;
  await c.req.raw.body.pipeTo(new WritableStream()).catch(() => {});
};

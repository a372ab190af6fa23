import type { MiddlewareHandler } from 'hono';
import type { GenericSchema } from 'valibot';

/** What a middleware adds to its route's entry in the OpenAPI document. */
export type RouteNote = {
  readonly summary?: string;
  readonly status?: number;
  /** What a success holds, in words or as a schema. */
  readonly answer?: string | GenericSchema;
  /** `file` is text that is not JSON. */
  readonly body?: GenericSchema | 'file';
  /** The query parameters, each with its meaning. */
  readonly query?: Readonly<Record<string, string>>;
  readonly secret?: 'required' | 'optional';
};

const notes = new WeakMap<object, RouteNote>();

export function withNote<Handler extends object>(note: RouteNote, handler: Handler): Handler {
  notes.set(handler, note);
  return handler;
}

export function noteOf(handler: object): RouteNote | undefined {
  return notes.get(handler);
}

/** Goes first on every public route. */
export function documented(summary: string, more: Omit<RouteNote, 'summary' | 'secret'> = {}): MiddlewareHandler {
  return withNote<MiddlewareHandler>({ summary, ...more }, (_c, next) => next());
}

import { err, ok } from '@pawnhall/engine';
import { malformedError } from '@pawnhall/protocol/refusals';
import { TOURNAMENT_LIMITS } from '@pawnhall/tournament/tournament';
import * as v from 'valibot';
import { refuse, type Reply } from './reply.ts';

const DEEPEST_NESTING = 32;

/** Each has room for the largest tournament's backup without its moves. Its longest list is of undone log entries. */
export const JSON_LIMITS = {
  values: 5_000_000,
  objects: 750_000,
  'list-items': TOURNAMENT_LIMITS.logEntries,
  /** The runtime makes a class for each new run of names that an object starts with, which is the dearest of all. */
  'field-names': 50_000,
} as const;

const [QUOTE, BACKSLASH, COMMA, COLON, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [...'"\\,:[]{}'].map(
  (sign) => sign.charCodeAt(0),
);

function hashed(hash: number, code: number): number {
  return Math.imul(hash ^ code, 16_777_619);
}

/**
 * Looks at the text before anything is built from it. Deep nesting would overflow the stack of whatever reads the
 * value, and a few megabytes of tiny values take seconds and hundreds of megabytes to build.
 */
function checkSize(text: string, mostValues: number): Reply<null> {
  const tooMany = (what: keyof typeof JSON_LIMITS, limit = JSON_LIMITS[what] as number): Reply<never> =>
    refuse('too-large', { what, limit });
  const runsOfNames = new Set<number>();
  const outer: { items: number; names: number }[] = [];
  let inner = { items: 1, names: 0 };
  let [values, objects, stringStart, stringEnd] = [1, 0, 0, 0];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) {
      stringStart = at++;
      while (at < text.length && text.charCodeAt(at) !== QUOTE) at += text.charCodeAt(at) === BACKSLASH ? 2 : 1;
      stringEnd = at;
    } else if (code === COMMA) {
      if (++inner.items > JSON_LIMITS['list-items']) return tooMany('list-items');
      if (++values > mostValues) return tooMany('values', mostValues);
    } else if (code === COLON) {
      while (stringStart < stringEnd) inner.names = hashed(inner.names, text.charCodeAt(stringStart++));
      if (runsOfNames.add(inner.names).size > JSON_LIMITS['field-names']) return tooMany('field-names');
    } else if (code === OPEN_LIST || code === OPEN_OBJECT) {
      if (outer.push(inner) > DEEPEST_NESTING)
        return refuse('malformed', { problem: 'too-deep', limit: DEEPEST_NESTING });
      if (++objects > JSON_LIMITS.objects) return tooMany('objects');
      if (++values > mostValues) return tooMany('values', mostValues);
      inner = { items: 1, names: 0 };
    } else if (code === CLOSE_LIST || code === CLOSE_OBJECT) {
      inner = outer.pop() ?? inner;
    }
  }
  return ok(null);
}

/** `mostValues` counts at every depth, and takes an empty list or object to hold one. */
export function parseJson(text: string, mostValues: number = JSON_LIMITS.values): Reply<unknown> {
  const checked = checkSize(text, mostValues);
  if (!checked.ok) return checked;
  try {
    return ok(JSON.parse(text));
  } catch {
    return refuse('malformed', { problem: 'not-json' });
  }
}

/** The option of a plain variant that has this value's tag. Valibot would build an issue for each one before it. */
function optionFor(schema: v.GenericSchema, value: unknown): v.GenericSchema | undefined {
  if (schema.type !== 'variant' || 'pipe' in schema) return undefined;
  const { key, options } = schema as v.VariantSchema<string, v.VariantOptions<string>, undefined>;
  const tag = (value as Record<string, unknown> | null | undefined)?.[key];
  return options.find(
    (option) => 'entries' in option && (option.entries[key] as { literal?: unknown }).literal === tag,
  );
}

export function parseWith<S extends v.GenericSchema>(schema: S, value: unknown): Reply<v.InferOutput<S>> {
  const option = optionFor(schema, value);
  const quick = option && v.safeParse(option, value, { abortEarly: true });
  if (quick?.success) return ok(quick.output);
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  return parsed.success ? ok(parsed.output) : err(malformedError(parsed.issues[0]));
}

import { COLORS, VARIANTS } from '@pawnhall/engine';
import { STAGE_LIMITS, type ClockSettings } from '@pawnhall/engine/game';
import * as v from 'valibot';
import { LONGEST_CLOCK_MS, LONGEST_NAME } from './limits.ts';

export const SecretSchema = v.pipe(
  v.string(),
  v.regex(/^[\w.~-]{22,128}$/, 'A secret is 22 to 128 letters, digits, and the signs - _ . ~'),
);

export const CommandIdSchema = v.pipe(v.string(), v.maxLength(64));
export const ColorSchema = v.picklist(COLORS);
export const VariantSchema = v.picklist(VARIANTS);
export const GameResultSchema = v.picklist(['1-0', '0-1', '1/2-1/2']);

/** One line of text: tabs, line breaks and other control characters become spaces. */
export const NameSchema = v.pipe(
  v.string(),
  v.maxLength(LONGEST_NAME),
  v.transform((name) => name.replace(/[\p{Cc}\s]+/gu, ' ').trim()),
);

export function wholeNumber(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

/** A type with every optional field made required, at any depth, so that one which is missing shows. */
type Whole<Type> = Type extends readonly (infer Item)[]
  ? readonly Whole<Item>[]
  : Type extends object
    ? { readonly [Key in keyof Type]-?: Whole<Exclude<Type[Key], undefined>> }
    : Type;

type IfSame<One, Other> = [Whole<One>, Whole<Other>] extends [Whole<Other>, Whole<One>]
  ? unknown
  : 'The schema and its type differ in a field or a value';

/**
 * Holds a schema equal to a type at compile time. A schema drops what it does not name, so a field that was added only
 * to the type would vanish from every request and backup.
 */
export function schemaOf<Type>(): <Schema extends v.GenericSchema<unknown, Type>>(
  schema: Schema & IfSame<v.InferOutput<Schema>, Type>,
) => Schema {
  return (schema) => schema;
}

const StagesSchema: v.GenericSchema<NonNullable<ClockSettings['stages']>> = v.pipe(
  v.array(v.object({ afterMoves: wholeNumber(1, STAGE_LIMITS.afterMoves), addMs: wholeNumber(1, LONGEST_CLOCK_MS) })),
  v.maxLength(STAGE_LIMITS.stages),
);

export const ClockSettingsSchema = schemaOf<ClockSettings>()(
  v.object({
    initialMs: wholeNumber(1, LONGEST_CLOCK_MS),
    incrementMs: v.optional(wholeNumber(0, LONGEST_CLOCK_MS), 0),
    delayMs: v.optional(wholeNumber(0, LONGEST_CLOCK_MS)),
    blackInitialMs: v.optional(wholeNumber(1, LONGEST_CLOCK_MS)),
    stages: v.optional(StagesSchema),
  }),
);

/** What a client may send on any socket. A command's own fields are checked by the object that it is for. */
export const ClientMessageSchema = v.variant('type', [
  v.object({ type: v.literal('hello'), secret: SecretSchema, protocol: v.optional(v.number()) }),
  v.object({ type: v.literal('heartbeat') }),
  v.object({ type: v.literal('ping') }),
  v.object({ type: v.literal('command'), command: v.looseObject({ id: CommandIdSchema }) }),
]);

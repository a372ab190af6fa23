// What a translation must share with the English that it translates.
import type { CompiledMessage } from '@lingui/message-utils/compileMessage';
import type { Messages } from './catalogues.ts';

type Choice = { readonly name: string; readonly kind: string; readonly cases: readonly string[] };

type Outline = {
  /** The values whose text a reader sees. */
  readonly printed: Set<string>;
  readonly choices: Choice[];
  readonly tags: Set<string>;
};

function outlineOf(message: CompiledMessage, outline?: Outline, count?: string): Outline {
  outline ??= { printed: new Set(), choices: [], tags: new Set() };
  for (const token of message) {
    if (token === '#' && count) outline.printed.add(count);
    if (typeof token === 'string') {
      for (const tag of token.match(/<\/?\w+>/g) ?? []) outline.tags.add(tag);
      continue;
    }
    const [name, kind = '', format] = token;
    if (typeof format !== 'object') {
      outline.printed.add(name);
      continue;
    }
    const { offset: _offset, ...cases } = format as Record<string, CompiledMessage>;
    outline.choices.push({ name, kind, cases: Object.keys(cases) });
    for (const branch of Object.values(cases)) outlineOf(branch, outline, kind === 'select' ? count : name);
  }
  return outline;
}

/** The plural forms of 1, 2 and 3, each with the number that may stand in for it as `=1`. */
function commonForms(locale: string): [form: string, count: string][] {
  const rules = new Intl.PluralRules(locale);
  return [1, 2, 3].map((count) => [rules.select(count), String(count)]);
}

function* faultsIn(english: Outline, other: Outline, locale: string): Generator<string> {
  for (const name of english.printed) if (!other.printed.has(name)) yield `it never shows {${name}}`;
  for (const name of other.printed) {
    const isChoiceOnly = english.choices.some((choice) => choice.name === name && choice.kind === 'select');
    if (isChoiceOnly && !english.printed.has(name)) yield `it shows {${name}}, which is a code and not text`;
  }
  if ([...english.tags].sort().join() !== [...other.tags].sort().join()) yield 'its tags differ';
  for (const { name, kind, cases } of english.choices) {
    if (kind !== 'select') continue;
    const own = other.choices.filter((choice) => choice.name === name).flatMap((choice) => choice.cases);
    for (const key of cases) if (!own.includes(key)) yield `{${name}, select} lacks the case "${key}"`;
  }
  for (const { name, kind, cases } of other.choices) {
    // With `other` alone, the translator has found a wording that no count changes.
    if (kind !== 'plural' || !cases.some((key) => key !== 'other' && !/^\d/.test(key))) continue;
    for (const [form, count] of commonForms(locale)) {
      if (!cases.includes(form) && !cases.includes(count)) yield `{${name}, plural} lacks the form "${form}"`;
    }
  }
}

/** One line for each message that is missing, left over, or does not use its values as the English does. */
export function translationFaults(english: Messages, translation: Messages, locale: string): string[] {
  const missing = [...english.keys()].filter((id) => !translation.has(id)).map((id) => `${id}: it is missing`);
  const wrong = [...translation].flatMap(([id, message]) => {
    const source = english.get(id);
    if (!source) return [`${id}: English has no such message`];
    const unknown = [...message.values.keys()].filter((name) => !source.values.has(name));
    const faults = [
      ...unknown.map((name) => `there is no value {${name}}`),
      ...faultsIn(outlineOf(source.compiled), outlineOf(message.compiled), locale),
    ];
    return [...new Set(faults)].map((fault) => `${id}: ${fault}`);
  });
  return [...missing, ...wrong];
}

import type { Messages } from '../../locales/messages.d.ts';
import { LANGUAGE } from './language.ts';

export type MessageId = keyof Messages;

/** For a union of ids, the values that any of them needs. */
type Values<Id extends MessageId> = Messages[Id] extends (values: infer Needed) => void
  ? unknown extends Needed
    ? []
    : [values: Needed]
  : never;

type Message = string | ((values: unknown) => string);
type Cases = Readonly<Record<string, string>>;

const messages: Record<string, Message> = Object.create(null);
const plurals = new Intl.PluralRules(LANGUAGE.locale);
const numbers = new Intl.NumberFormat(LANGUAGE.locale);

function select(key: string, cases: Cases): string {
  // A key such as "constructor" finds a function.
  return typeof cases[key] === 'string' ? cases[key] : cases.other!;
}

function plural(count: number, cases: Cases): string {
  return cases[count] ?? select(plurals.select(count), cases);
}

/** A catalogue as `i18n/emit.ts` writes it. */
type Catalogue = (...helpers: [typeof select, typeof plural, typeof numbers.format]) => Record<string, Message>;

/** Each catalogue calls this as it loads. */
export function addMessages(catalogue: Catalogue): void {
  Object.assign(messages, catalogue(select, plural, numbers.format));
}

/** A message in the page's language. The build finds the catalogue from the id, so its first part must be literal. */
export function t<Id extends MessageId>(id: Id, ...values: Values<Id>): string;
export function t(id: string, values: unknown = {}): string {
  const message = messages[id] ?? id;
  return typeof message === 'string' ? message : message(values);
}

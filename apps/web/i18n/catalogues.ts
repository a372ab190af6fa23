import { parsePoFile } from '@lingui/format-po';
import { compileMessageOrThrow, type CompiledMessage } from '@lingui/message-utils/compileMessage';
import { readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';

/** The TypeScript type of each value that a message takes. */
type ValueTypes = Map<string, string>;

export type Message = { readonly compiled: CompiledMessage; readonly values: ValueTypes };
export type Messages = ReadonlyMap<string, Message>;

const TEXT = 'string | number';
const CHOICES = ['plural', 'select'];
const VALUE_TYPES: Record<string, string> = {
  plural: 'number',
  select: 'string | number | boolean',
  number: 'number',
};

/** The first part of an id, which is the name of its PO file. */
export function catalogueOf(id: string): string {
  return id.split('.', 1)[0]!;
}

function valuesOf(message: CompiledMessage, values: ValueTypes = new Map(), parentKind = ''): ValueTypes {
  for (const token of message) {
    if (token === '#' && parentKind === 'select') throw new Error('# is the count only directly inside a plural');
    if (typeof token === 'string') continue;
    const [name, kind = '', format] = token;
    const type = kind ? VALUE_TYPES[kind] : TEXT;
    if (!type) throw new Error(`there is no format "${kind}"`);
    if (typeof format === 'string') throw new Error(`{${name}, ${kind}} takes no style`);
    if (kind || !values.has(name)) values.set(name, type);
    if (!CHOICES.includes(kind)) continue;
    const { offset, ...cases } = format as Record<string, CompiledMessage>;
    if (offset) throw new Error('a plural takes no offset');
    if (!cases.other) throw new Error(`{${name}, ${kind}} has no case "other"`);
    for (const branch of Object.values(cases)) valuesOf(branch, values, kind);
  }
  return values;
}

/** Compiles a PO file, and throws at the first entry that is misplaced, repeated, empty or not valid ICU. */
export function readCatalogue(file: string): Messages {
  const name = basename(file, '.po');
  const messages = new Map<string, Message>();
  for (const { msgid, msgstr } of parsePoFile(readFileSync(file, 'utf8')).items) {
    try {
      if (!msgid.startsWith(`${name}.`)) throw new Error(`its id must start with "${name}."`);
      if (messages.has(msgid)) throw new Error('it is there twice');
      if (!msgstr[0]) throw new Error('it has no text');
      const compiled = compileMessageOrThrow(msgstr[0]);
      messages.set(msgid, { compiled, values: valuesOf(compiled) });
    } catch (cause) {
      throw new Error(`Bad message "${msgid}" in ${file}: ${(cause as Error).message}`, { cause });
    }
  }
  return messages;
}

/** Every message of one language. */
export function readCatalogues(folder: string): Messages {
  const files = readdirSync(folder).filter((file) => file.endsWith('.po'));
  return new Map(files.sort().flatMap((file) => [...readCatalogue(join(folder, file))]));
}

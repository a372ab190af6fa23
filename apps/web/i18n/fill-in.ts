// The app is built once, with a blank for its language and for each catalogue. This fills them in.
import { join } from 'node:path';
import type { Language } from '../src/lib/i18n/languages.ts';
import { readCatalogue } from './catalogues.ts';
import { catalogueCode } from './emit.ts';

export const LOCALES: string = join(import.meta.dirname, '../src/locales');

// A blank is the name of a global, which no minifier can work out or rename.
const BLANKS = /\b__(?:LANGUAGE|CATALOGUE_(\w+?))__\b/g;

export function catalogueBlank(name: string): string {
  return `__CATALOGUE_${name.replaceAll('-', '_')}__`;
}

export function hasBlanks(code: string): boolean {
  return code.search(BLANKS) >= 0;
}

export function fillIn(code: string, language: Language, locales: string = LOCALES): string {
  return code.replace(BLANKS, (_blank, name?: string) => {
    if (!name) return `(${JSON.stringify(language)})`;
    return catalogueCode(readCatalogue(join(locales, language.code, `${name.replaceAll('_', '-')}.po`)), language);
  });
}

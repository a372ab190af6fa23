import type { Language } from './languages.ts';

/** The build makes a copy of the scripts for each language, and fills this in. */
declare const __LANGUAGE__: Language;

/** The page's language. Changing it takes a reload. */
export const LANGUAGE: Language = __LANGUAGE__;

/** Keeps notation such as `1–0` or `Nf3+` in its order among words that run from right to left. */
export function leftToRight(text: string): string {
  return LANGUAGE.isRightToLeft ? `\u2066${text}\u2069` : text;
}

import { fold, tidy } from '../text.ts';

/** What files call somebody who has been erased. A view has `isErased` beside it, for pages to word. */
export const ERASED_NAME = 'Removed player';

/** These scripts put no space between words, or join endings to a name, so a name is looked for inside a word. */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ー]+/gu;

function wordsOf(text: string): string[] {
  const spaced = fold(tidy(text)).normalize().replace(UNSPACED, ' $& ');
  return spaced.match(/[\p{L}\p{M}]+/gu) ?? [];
}

/** Whether a text has any whole word of one of these names, whatever its case or accents. An initial does not count. */
export function mentionsAnyOf(text: string, names: readonly string[]): boolean {
  const words = new Set(wordsOf(text));
  const unspaced = [...words].filter((word) => word.search(UNSPACED) === 0).join(' ');
  return names.flatMap(wordsOf).some((part) => part.length > 1 && (words.has(part) || unspaced.includes(part)));
}

/**
 * Free text, less a whole name in either order: "Ana Silva" or "Silva, Ana". A given name alone stays, since it may be
 * somebody else's or a plain word. The text gets no longer, so it still fits its limit.
 */
export function withoutName(text: string, name: string): string {
  const words = name
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  if (words.length === 0) return text;
  const orders = words.map((_, first) => [...words.slice(first), ...words.slice(0, first)].join('[\\s,]+'));
  const pattern = `(^|[^\\p{L}\\p{N}])(?:${orders.join('|')})(?![\\p{L}\\p{N}])`;
  return text.replace(new RegExp(pattern, words.length > 1 ? 'giu' : 'gu'), '$1…');
}

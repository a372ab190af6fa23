import { plainWords } from '../roster/headings.ts';

/**
 * The words of a name as they are compared. FIDE writes Müller as `Mueller` or `Muller`, so all three give one word.
 * Each starts with its only capital. That marks where words begin with no space, and is a rare letter to scan for.
 */
export function keyWordsOf(name: string): string[] {
  const isAscii = /^[ -~]*$/.test(name);
  const plain = isAscii ? name.toLowerCase() : plainWords(name).replaceAll('ß', 'ss').replaceAll('æ', 'a');
  const words = plain.replace(/['`]|([aou])e|(a)a/g, '$1$2').match(isAscii ? /[a-z]+/g : /[\p{L}\p{M}]+/gu) ?? [];
  return words.map((word) => word[0]!.toUpperCase() + word.slice(1));
}

/** Whether a key has this word whole, and not only as the start of a longer one. */
export function hasWholeWord(key: string, word: string): boolean {
  for (let at = key.indexOf(word); at >= 0; at = key.indexOf(word, at + 1)) {
    const next = key.charAt(at + word.length);
    if (next === next.toUpperCase()) return true;
  }
  return false;
}

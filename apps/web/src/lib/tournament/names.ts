import { t } from '#lib/i18n/t.ts';
import { byId, type TournamentView } from '@pawnhall/tournament/tournament';
import { fold, mayBeShortFor } from '@pawnhall/tournament/roster';

/** Letters that Unicode does not split into a plain letter and an accent. */
const PLAIN: Readonly<Record<string, string>> = {
  æ: 'ae',
  ð: 'd',
  đ: 'd',
  ħ: 'h',
  ı: 'i',
  ł: 'l',
  ø: 'o',
  œ: 'oe',
  ß: 'ss',
  þ: 'th',
  ς: 'σ',
  "'": '',
  ʻ: '',
};

/** An erased player is named in the page's language, with a number if there are several. */
export function nameOf(view: Pick<TournamentView, 'players'>, player: number): string {
  const found = byId(view.players, player);
  if (!found?.isErased) return found?.name ?? '';
  const erased = view.players.filter(({ isErased }) => isErased);
  return erased.length === 1 ? t('names.removed') : t('names.removedNumber', { number: erased.indexOf(found) + 1 });
}

/** "GM Ann Lee", where the view has titles. */
export function titledNameOf(view: Pick<TournamentView, 'players'>, player: number): string {
  return [byId(view.players, player)?.title, nameOf(view, player)].filter(Boolean).join(' ');
}

/** The words of a name, as somebody in a hurry types them. */
function wordsOf(text: string): string[] {
  const plain = fold(text).replace(/[^a-z ]/g, (letter) => PLAIN[letter] ?? letter);
  return plain.split(/[\s\p{P}]+/u).filter(Boolean);
}

/** Whether every word typed is in the text, whatever its case, accents and punctuation. Words may be run together. */
export function matches(text: string, typed: string): boolean {
  if (!typed) return true;
  const words = wordsOf(text);
  return wordsOf(typed).every((wanted) =>
    words.some((word, index) => word.includes(wanted) || words.slice(index).join('').startsWith(wanted)),
  );
}

/** The same for a name that may be a short one, which its owner's whole name finds too. */
export function matchesName(name: string, typed: string): boolean {
  return matches(name, typed.trim()) || mayBeShortFor(name, typed);
}

/** Whether two spellings are of one whole name, with the surname first or last. */
export function isSameName(one: string, other: string): boolean {
  const [first, second] = [wordsOf(one), wordsOf(other)];
  if (first.length === 0) return one === other;
  return first.join('') === second.join('') || first.sort().join() === second.sort().join();
}

/** Which of those found by a search is meant: the only one, or the only one whose whole name was typed. */
export function meantBy<Found extends { readonly name: string }>(
  found: readonly Found[],
  typed: string,
): Found | undefined {
  const whole = found.filter(({ name }) => isSameName(name, typed));
  const exact = whole.filter(({ name }) => name.toLowerCase() === typed.toLowerCase());
  return [found, whole, exact].find(({ length }) => length === 1)?.[0];
}

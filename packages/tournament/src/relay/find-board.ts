import { byId } from '../tournament/evolve.ts';
import { keyWordsOf } from '../person/name-words.ts';
import type { Pairing } from '../tournament/state.ts';
import type { TournamentView } from '../tournament/view-types.ts';

type Tags = Readonly<Record<string, string>>;

/** `white` is the player who has White in the game. */
export type Found = { readonly pairing: Pairing; readonly white: number };

/** 2 if both have the same words, in any order. 1 if one leaves words out or has initials, as `Carlsen, M.` does. */
function likeness(one: readonly string[], other: readonly string[]): number {
  const [few, many] = one.length <= other.length ? [one, other] : [other, one];
  const whole = few.filter((word) => many.includes(word));
  if (!whole.some(({ length }) => length > 1)) return 0;
  if (whole.length === many.length) return 2;
  const rest = many.filter((word) => !whole.includes(word));
  const isInitial = (short: string, long: string): boolean => short.length <= 2 && long.startsWith(short);
  const isStarted = (word: string): boolean => rest.some((each) => isInitial(word, each) || isInitial(each, word));
  return few.every((word) => whole.includes(word) || isStarted(word)) ? 1 : 0;
}

/** Finds the board of each game of an upload among `boards`, which are those of one round. */
export class BoardFinder {
  readonly #view: TournamentView;
  readonly #boards: readonly Pairing[];
  readonly #words = new Map<number, string[]>();

  constructor(view: TournamentView, boards: readonly Pairing[]) {
    this.#view = view;
    this.#boards = boards;
  }

  /** By the `Board` tag, or else by the players' names, or with no names by a `Round` tag such as `3.12`. */
  find(tags: Tags): Found | 'no-board' | 'other-round' {
    const names = [keyWordsOf(tags.White ?? ''), keyWordsOf(tags.Black ?? '')] as const;
    const [round, suffix] = (tags.Round ?? '').split('.').map((part) => parseInt(part));
    const numbered = (number: number | undefined): Pairing | undefined =>
      this.#boards.find(({ board }) => board === number);
    const tagged = numbered(parseInt(tags.Board ?? '')) ?? (names.flat().length === 0 ? numbered(suffix) : undefined);
    const named = this.#named(tagged ? [tagged] : this.#boards, names);
    const pairing = tagged ?? named?.pairing;
    if (!pairing) return 'no-board';
    // A folder keeps the files of earlier rounds, and their boards had the same numbers.
    const earlier = this.#view.pairings.filter((one) => one.round < pairing.round);
    const isOfThisRound =
      named?.white === pairing.white &&
      !earlier.some((one) => one.round === round && one.white === pairing.white && one.black === pairing.black);
    if (round && round !== pairing.round && !isOfThisRound) return 'other-round';
    if (
      !named &&
      round !== pairing.round &&
      this.#named(
        earlier.filter(({ board }) => board === pairing.board),
        names,
      )
    )
      return 'other-round';
    return named ?? { pairing, white: pairing.white };
  }

  /** The one board whose players fit the names best, either way round. */
  #named(boards: readonly Pairing[], [white, black]: readonly [string[], string[]]): Found | null {
    const fit = (first: number, second: number): number => {
      const ofFirst = likeness(white, this.#wordsOf(first));
      return ofFirst && ofFirst * likeness(black, this.#wordsOf(second));
    };
    const fits = boards.flatMap((pairing) => {
      const [straight, turned] = [fit(pairing.white, pairing.black), fit(pairing.black, pairing.white)];
      const score = Math.max(straight, turned);
      return score > 0 ? { score, pairing, white: straight === score ? pairing.white : pairing.black } : [];
    });
    const [best, next] = fits.sort((one, other) => other.score - one.score);
    return best && best.score !== next?.score ? best : null;
  }

  #wordsOf(player: number): string[] {
    const words = this.#words.get(player) ?? keyWordsOf(byId(this.#view.players, player)?.name ?? '');
    this.#words.set(player, words);
    return words;
  }
}

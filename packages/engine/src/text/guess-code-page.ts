import { CODE_PAGES, type CodePage, decodeCodePage } from './code-pages.ts';

// Nothing in a file says which code page it has. Read in the wrong one, its names get spellings that no language has,
// such as `Jiøí`, `Sřren` or `RenŽe`, so the right one is that with the fewest of those.

const CONSONANT = '[b-df-hj-np-tv-xz]';
const VOWEL = '[aeiouáéíóúý]';
const SQUARE = '[a-h]?[1-8]?[x:]?[a-h][1-8]';

/** Wrong in any language. Each counts double. */
const MALFORMED = [
  // A sign or a control character among letters
  /\p{L}[^\p{L}\d\s‘’“”„«»‹–—…´°®™€]|[^\p{L}\d\s‘’“”„«»–—…´°•¿¡]\p{L}|\p{Cc}|[ˆˇµƒ]/u,
  /\p{L}[‘“”„«»‹…°®™€•]\p{Ll}|^…(?!and|but|the)\p{Ll}{3}|\p{L}[–—]\p{Ll}(?!\d)/u,
  // A capital where none can be
  /\p{Ll}(?![A-Z])\p{Lu}|(?![a-zß])\p{Ll}\p{Lu}|\p{Lu}(?![A-Z])\p{Lu}+\p{Ll}/u,
  // Two alphabets in a word, unless it is a move such as `Фd1` or `e8Ф`
  new RegExp(`^(?![КФЛСТДЦО]р?${SQUARE})(?:.*[a-zA-Z]\\p{sc=Cyrl}|.*\\p{sc=Cyrl}[a-zA-Z])`, 'u'),
  /\p{sc=Latn}\p{sc=Arab}|\p{sc=Arab}\p{sc=Latn}/u,
  // Cyrillic read as Latin
  new RegExp(`^[À-ſ]{3,}$|[À-ſ]{5}|^[À-ÞĀ-ſ][ðđ]?${SQUARE}`),
];

/** Rare in the languages that have the letter. They are tried on a word in lower case. */
const UNLIKELY = [
  // Central European letters read as Western ones
  `[aeoáéíóúý]è|è(?:${VOWEL}|k)|iè(?:$|n[aio])|^è(?!v|ric)\\p{L}`,
  `${VOWEL}ø(?![ey])|ø[aáéíuì]|^[pbt]øe.`,
  `.[ìù].|^ù|ò(?:${VOWEL}|k)`,
  `${VOWEL}æ|[aeoáé][òù]$|.æ$|æ[aiou]`,
  `ñ(?!${VOWEL})`,
  'ê[bcdgkpz]|[jz]ê',
  'õ$|û(?![lmnrt])|(?:sz|gy|cs|zs|[áéö]).*[õû]|[õû].*(?:sz|gy|cs|zs|[áéö])|õs$',
  `ã(?![oes]|$)|.þ(?:[ãaiu]?$|escu|eanu)|^ð|(?:^|[b-df-hj-np-tv-xz])ï|œ(?![ui])|.[ªº]\\p{L}|^[ªº]\\p{L}{2}`,
  // Western letters read as Central European ones
  `(?!r[čćž]|ršk|nšt)${CONSONANT}[čćřňšžżśźľ](?:${CONSONANT}|$)|^(?!ćw)[ćřň]${CONSONANT}|^ż[lrs]|^[čřň]$`,
  `ń${VOWEL}|ę(?:[amn]|s$)|ăo|ăe|őes|ďc|ďs|śl$|đ(?:$|${CONSONANT})|[ĺŕ]`,
  // A Mac's letters read as Windows' punctuation, and the other way round
  '\\p{L}‘$|(?!qu|ll)\\p{L}{2}’(?!(?:[stdm]|re|ve|ll)$)\\p{L}|ÿ|[ﬁﬂıπω]',
  // Latin letters and signs read as Cyrillic ones
  '^[ъыь]|[ѕѓќ]',
  '^[ß-ſ]{2}$',
  // Other alphabets read as Arabic: a letter alone, or one that can only end a word
  '^\\p{sc=Arab}$|[ةى]\\p{sc=Arab}|^[ءئؤ]',
].map((pattern) => new RegExp(pattern, 'u'));

/** Enough to be sure, and few enough that a file of any size is judged at once. */
const MOST_WORDS = 2000;
const LONGEST_WORD = 40;

function oddityOf(word: string): number {
  const lower = word.toLowerCase();
  return (
    2 * MALFORMED.filter((pattern) => pattern.test(word)).length +
    UNLIKELY.filter((pattern) => pattern.test(lower)).length
  );
}

function isInWord(byte: number): boolean {
  return byte >= 0x80 || (byte >= 48 && byte <= 57) || ((byte | 32) >= 97 && (byte | 32) <= 122);
}

export type CodePageGuess = {
  readonly codePage: CodePage;
  /** False if another code page reads the text differently and about as well. */
  readonly isSure: boolean;
  /** A word of the text as each code page reads it. */
  readonly examples: Readonly<Record<CodePage, string>>;
};

/** Collects the words of a text that is not UTF-8, and tells from them which code page it has. */
export class CodePageGuesser {
  /** By their Windows-1252 spelling, each with its spelling in every code page. */
  readonly #words = new Map<string, readonly string[]>();
  readonly #oddities = CODE_PAGES.map(() => 0);

  add(bytes: Uint8Array): void {
    for (let start = 0, end = 0; start < bytes.length && this.#words.size < MOST_WORDS; start = ++end) {
      while (end < bytes.length && isInWord(bytes[end]!)) end++;
      const word = bytes.subarray(start, Math.min(end, start + LONGEST_WORD));
      if (word.every((byte) => byte < 0x80) || this.#words.has(decodeCodePage(word, CODE_PAGES[0]))) continue;
      const spellings = CODE_PAGES.map((codePage) => decodeCodePage(word, codePage));
      this.#words.set(spellings[0]!, spellings);
      spellings.forEach((spelling, index) => (this.#oddities[index]! += oddityOf(spelling)));
    }
  }

  get best(): CodePage {
    return CODE_PAGES[this.#oddities.indexOf(Math.min(...this.#oddities))]!;
  }

  /** `null` if no word has needed a code page. */
  guess(): CodePageGuess | null {
    const words = [...this.#words.values()];
    const best = CODE_PAGES.indexOf(this.best);
    const differs = (index: number) => (word: readonly string[]) => word[index] !== word[best];
    const rival = [...CODE_PAGES.keys()]
      .filter((index) => words.some(differs(index)))
      .sort((a, b) => this.#oddities[a]! - this.#oddities[b]!)[0];
    const example = (rival !== undefined && words.find(differs(rival))) || words[0];
    if (!example) return null;
    const oddity = this.#oddities[best]!;
    // Many odd words even at best mean an encoding that we do not have.
    const isSure = (rival === undefined || this.#oddities[rival]! > oddity) && oddity * 2 <= words.length;
    const examples = Object.fromEntries(CODE_PAGES.map((codePage, index) => [codePage, example[index]]));
    return { codePage: this.best, isSure, examples: examples as CodePageGuess['examples'] };
  }
}

import { fold, tidy } from '../text.ts';

/** A name taken apart, to decide how much of it strangers may see. */
export type NameParts = {
  /** What is surely no surname, and so can be shown whole. It may be empty. */
  readonly given: string;
  /** The surname. Where the order of a name is in doubt, each word that could be one. */
  readonly surnames: readonly string[];
  /** The number in `Player 12`. */
  readonly number?: string;
};

const SUFFIX = /,? (jn?r|sn?r|ii|iii|iv)\.?$/i;
const PARTICLE = /^(van|von|de[lnrs]?|della|d[aiou]|dos|das|l[aeo]s?|te[nr]?|zu|af|[ae]l|bin|binti|ben|ibn|mac|st\.?)$/;
const EAST_ASIAN = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー`;
const EAST_ASIAN_RUN = new RegExp(`[${EAST_ASIAN}][${EAST_ASIAN}\\p{M}]*`, 'gu');
const KANA = /^[\p{sc=Hiragana}\p{sc=Katakana}ー]+$/u;

/** The commonest Chinese surnames, any one Korean syllable, and the usual endings of Japanese surnames. */
const EAST_ASIAN_SURNAME =
  /^[王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫马馬朱胡郭何林高罗羅郑鄭梁谢謝宋唐许許邓鄧韩韓曹曾蔡森\p{sc=Hangul}]$|.[田藤山川木本野村井中橋辺島崎原口林水沢谷]$/u;

/** Surnames that are usually written first, and are hardly ever a given name. */
const LEADING_SURNAME =
  /^(wang|wong|zhang|liu|huang|zhao|zhou|zhu|zheng|guo|wu|xu|ng|goh|choi|kwon|hwang|nguyen|tran|pham|huynh|vu|bui)$/;
/** These are written first as well, but are also given names somewhere. */
const SURNAME_OR_GIVEN =
  /^(li|lee|le|lin|lim|chen|chan|yang|tan|kim|park|kang|cho|jung|yoon|han|sun|ma|hu|he|ho|yu|o)$/;
/** One or two syllables, as Chinese and Korean names are spelt in Latin letters. */
const SYLLABLES = /^(?:(?:[zcs]h|[bpmfdtnlgkhjqxrzcswy])?[yw]?[aeiou]{1,3}(?:ng|n|k)?-?){1,2}$/;

const PATRONYMIC = /(ович|евич|ьич|вна|ична)$/;
const SLAVIC_SURNAME = /.{3}(ов|ев|ова|ева|ский|ская|енко)$/;

/** Each letter or digit with the marks that belong to it. */
export function lettersOf(word: string): string[] {
  return word.match(/[\p{L}\d]\p{M}*/gu) ?? [];
}

/** Without notes in brackets. Lists also put dots, underscores and the commas of other scripts between words. */
function spaced(name: string): string {
  const plain = tidy(name.replace(/[(（][^()（）]*[)）]/g, ' ')).replace(SUFFIX, '') || tidy(name);
  return plain
    .replace(/[，、،]/g, ',')
    .replace(/(\p{L})\.(?=\p{L})/gu, '$1. ')
    .replace(/(\p{L})[_/・･](?=\p{L})/gu, '$1 ')
    .replace(/(\p{sc=Han})[·•]/gu, '$1 ');
}

function wordsIn(text: string): string[] {
  // عبد is the first half of one name, such as عبد الله.
  return text.match(/(?:عبد +)?[^ ]+/g) ?? [];
}

/** `van der Berg`, `al-Rashid` and `الرشيد` go by `Berg` and `Rashid`, and a double surname by its first half. */
export function stemOf(surname: string): string {
  const words = surname.split(/[ ‐-―-]+/).filter((word) => lettersOf(word).length > 0);
  const stem = words.find((word) => !PARTICLE.test(fold(word))) ?? words.at(-1) ?? '';
  return stem.replace(/^ال(?=..)/, '');
}

/** With no space, the surname comes first and its length is not known. A given name has one or two characters. */
function endOfUnspaced(name: string): string {
  const letters = lettersOf(name);
  if (KANA.test(name)) return letters.length <= 3 ? name : letters.slice(-Math.floor(letters.length / 2)).join('');
  const kana = /[\p{sc=Hiragana}\p{sc=Katakana}ー]{2,}$/u.exec(name)?.[0];
  if (kana) return kana;
  const end = letters.slice(1).slice(-2);
  return end.filter((letter) => letter !== letters[0]).join('');
}

/** Such names come in either order, since a class list's two columns are joined given name first. */
function eastAsianParts([first = '', ...others]: readonly string[], latin: readonly string[]): NameParts {
  const last = others.at(-1);
  if (last === undefined) {
    const isSurname = lettersOf(first).length === 1 || (latin.length > 0 && EAST_ASIAN_SURNAME.test(first));
    return { given: isSurname ? (latin[0] ?? '') : endOfUnspaced(first), surnames: [] };
  }
  const both = [first, last];
  const unlikely = [both.filter((word) => KANA.test(word)), both.filter((word) => !EAST_ASIAN_SURNAME.test(word))];
  const given = unlikely.find((words) => words.length === 1)?.[0];
  return given ? { given, surnames: [] } : { given: '', surnames: both };
}

function isInCapitals(word: string): boolean {
  return /^\P{Ll}*\p{Lu}\P{Ll}*\p{Lu}\P{Ll}*$/u.test(word) && !word.includes('.');
}

/** `WU Ana` and `de GAULLE Charles`, as rating lists have them. `AJ Smith` is not one, and `JO Smith` may not be. */
function byCapitals(words: readonly string[]): NameParts | null {
  const start = words.findIndex((word) => !PARTICLE.test(word));
  const end = words.findIndex((word, index) => index >= start && !isInCapitals(word));
  if (end <= start || !/\p{Ll}/u.test(words[end]!)) return null;
  const surname = words.slice(0, end).join(' ');
  const isListed = LEADING_SURNAME.test(fold(surname)) || SURNAME_OR_GIVEN.test(fold(surname));
  if (isListed || lettersOf(surname).length > 2) return { given: words[end]!, surnames: [surname] };
  return /[AEIOUY]/.test(surname) && !surname.endsWith('J') ? { given: '', surnames: [surname, words.at(-1)!] } : null;
}

/** `Wang Xiaoming`, `Kim Min-jun` and `Иванов Иван`, where only the words themselves tell the order. */
function byCustom(words: readonly string[]): NameParts | null {
  const [firstWord, lastWord] = [words[0]!, words.at(-1)!];
  const [first, last] = [fold(firstWord), fold(lastWord)];
  const isListed = (word: string): boolean => LEADING_SURNAME.test(word) || SURNAME_OR_GIVEN.test(word);
  if (isListed(first) && !lastWord.endsWith('.')) {
    const isSure = LEADING_SURNAME.test(first) || (/-\p{Ll}/u.test(lastWord) && SYLLABLES.test(last));
    if (isSure && !isListed(last)) return { given: lastWord, surnames: [firstWord] };
    if (isListed(last) || SYLLABLES.test(last)) return { given: '', surnames: [firstWord, lastWord] };
  }
  const endsInPatronymic = words.length === 3 && PATRONYMIC.test(last) && !PATRONYMIC.test(fold(words[1]!));
  const isSurname = (word: string): boolean => SLAVIC_SURNAME.test(word.toLowerCase());
  const isFirst = endsInPatronymic || (isSurname(firstWord) && !isSurname(lastWord));
  return isFirst ? { given: words[1]!, surnames: [firstWord] } : null;
}

function partsOfWords(words: readonly string[]): NameParts {
  if (words.length < 2) return { given: words[0] ?? '', surnames: [] };
  const last = words.at(-1)!;
  if (/^\P{L}*(\d|$)/u.test(last)) return { ...partsOfWords(words.slice(0, -1)), number: last };
  return byCapitals(words) ?? byCustom(words) ?? { given: words[0]!, surnames: [last] };
}

/** The surname is the last word, unless a comma, capitals, the script or the words themselves say that it is first. */
export function partsOf(name: string): NameParts {
  const plain = spaced(name);
  const [before = '', after = ''] = plain.split(',').map((part) => part.trim());
  if (before && after) return { given: wordsIn(after)[0]!, surnames: [before] };
  const text = before || after || plain;
  const words = wordsIn(withScriptsApart(text));
  const runs: readonly string[] = text.match(EAST_ASIAN_RUN) ?? [];
  // A foreign name keeps its own order, and has a dot between its words.
  if (runs[0] !== words[0] || (runs.length > 1 && /[・･·•]/.test(name))) return partsOfWords(words);
  const others = words.filter((word) => !runs.includes(word));
  const number = others.find((word) => /^\d/.test(word));
  const latin = others.filter((word) => /^\p{L}/u.test(word));
  return { ...eastAsianParts(runs, latin), number };
}

/** Whether this is written in a script that puts no space between the parts of a name. */
export function isEastAsian(word: string): boolean {
  return word.search(EAST_ASIAN_RUN) === 0;
}

/** `王Tom` is two words. */
export function withScriptsApart(text: string): string {
  return text.replace(EAST_ASIAN_RUN, ' $& ');
}

import type { ArbiterResult, PgnResult } from './types.ts';

export type StatedResult = { readonly result: PgnResult; readonly arbiterResult?: ArbiterResult };

const SCORE = '(1/2|½|0[.,]5|1|0)([FfKk]?)';
const END = String.raw`(?![^\s\p{Cc}.,;()[{])`;
const SCORES = new RegExp(String.raw`(?:${SCORE}( ?[-‐-―−:] ?)${SCORE}|1/2|½|\*)${END}`, 'uy');
/** A sign for each player. `+/-` and `+-` are left out, since among the moves they say who stands better. */
const SIGNS = new RegExp(String.raw`(?:([-+=–−]) ?: ?([-+=–−])|([-+=]) ?- ?([-+=])|(-)/(-)|(=)/(=))${END}`, 'uy');

const RESULTS: Readonly<Record<string, StatedResult>> = {
  '1 0': { result: '1-0' },
  '0 1': { result: '0-1' },
  '½ ½': { result: '1/2-1/2' },
  '= =': { result: '1/2-1/2' },
  '+ -': { result: '1-0', arbiterResult: '+:-' },
  '- +': { result: '0-1', arbiterResult: '-:+' },
  '- -': { result: '*', arbiterResult: '-:-' },
  '0 0': { result: '*', arbiterResult: '0-0' },
  '½ 0': { result: '*', arbiterResult: '1/2-0' },
  '0 ½': { result: '*', arbiterResult: '0-1/2' },
};

const USUAL_SCORES = new Map(
  (['1-0', '0-1', '1/2-1/2'] as const).map((result): [string, StatedResult] => [result, { result }]),
);

type Found = { readonly stated: StatedResult; readonly end: number };

function found(white: string, black: string, end: number): Found | null {
  const stated = RESULTS[`${white} ${black}`.replace(/[–−]/g, '-')];
  return stated ? { stated, end } : null;
}

/** A result in figures that starts at `index`, however its halves and dash are typed. `0-0` may be castling, and is none. */
export function scoresAt(text: string, index: number): Found | null {
  const usual = text.length - index <= 7 && USUAL_SCORES.get(text.slice(index));
  if (usual) return { stated: usual, end: text.length };
  SCORES.lastIndex = index;
  const match = SCORES.exec(text);
  if (!match) return null;
  const [whole, white = '½', whiteMark, link = '', black = '½', blackMark] = match;
  const end = index + whole.length;
  if (whole === '*') return { stated: { result: '*' }, end };
  const isForfeit = !!whiteMark || !!blackMark;
  const isLast = link.length > 1 && text.slice(end).trim() === '';
  if (white === '0' && black === '0' && !isForfeit && !link.includes(':') && !isLast) return null;
  const plain = (score: string): string =>
    score === '1' ? (isForfeit ? '+' : '1') : score === '0' ? (isForfeit ? '-' : '0') : '½';
  return found(plain(white), plain(black), end);
}

/** A result in signs, such as the `+:-` of a forfeit. */
export function signsAt(text: string, index: number): Found | null {
  SIGNS.lastIndex = index;
  const [whole, white, black] = SIGNS.exec(text)?.filter(Boolean) ?? [];
  return whole ? found(white!, black!, index + whole.length) : null;
}

/** A `Result` tag can hold nothing else, so there `0-0` and `+/-` are results too. */
export function resultInTag(value = ''): StatedResult | undefined {
  const text = value.trim().replace(/^([-+])\/?([-+])$|^(0) ?[-‐-―−] ?(0)(?=$|\s)/, '$1$3:$2$4');
  return (scoresAt(text, 0) ?? signsAt(text, 0))?.stated;
}

// Turns parsed messages into JavaScript, so that a page needs no code to interpret them.
import type { CompiledMessage } from '@lingui/message-utils/compileMessage';
import type { Language } from '../src/lib/i18n/languages.ts';
import type { Messages } from './catalogues.ts';

const STARTS_IN_LATIN = /^[^\p{L}\u2066]*[A-Za-z][^]*\p{sc=Arabic}/u;
const IDENTIFIER = /^(?:[a-z_]\w*|0|[1-9]\d*)$/i;

const isText = (token: CompiledMessage[number]): token is string => typeof token === 'string';
const keyCode = (key: string): string => (IDENTIFIER.test(key) ? key : JSON.stringify(key));

/** An expression in the values `v`, and in `s`, `p` and `n`, which select, choose a plural and format a number. */
function textCode(message: CompiledMessage, language: Language, count?: string): string {
  let isIsolated = false;
  const parts = message.map((token) => {
    if (token === '#' && count) return `\${n(${count})}`;
    if (isText(token)) {
      const mark = token.match(/[\u2066\u2069]/g)?.at(-1);
      if (mark) isIsolated = mark === '\u2066';
      return token.replace(/[\\`]|\$(?=\{)/g, '\\$&');
    }
    const [name, kind, format] = token;
    const value = `v.${name}`;
    // A name or a move in another script must not reorder the words around it.
    if (!kind) return language.isRightToLeft && !isIsolated ? `\u2068\${${value}}\u2069` : `\${${value}}`;
    if (kind === 'number') return `\${n(${value})}`;
    const cases = Object.entries(format as Record<string, CompiledMessage>)
      .filter(([key]) => key !== 'offset')
      .map(([key, branch]) => `${keyCode(key)}:${textCode(branch, language, kind === 'plural' ? value : undefined)}`);
    return `\${${kind === 'plural' ? 'p' : 's'}(${value},{${cases.join()}})}`;
  });
  const [only] = message;
  const isOneChoice = message.length === 1 && typeof only === 'object' && only[1];
  return isOneChoice ? parts[0]!.slice(2, -1) : `\`${parts.join('')}\``;
}

/** The argument of `addMessages` in `src/lib/i18n/t.ts`. */
export function catalogueCode(messages: Messages, language: Language): string {
  const entries = [...messages].map(([id, { compiled }]) => {
    const [first] = compiled;
    // An element may take its direction from its first letter.
    const needsMark = language.isRightToLeft && typeof first === 'string' && STARTS_IN_LATIN.test(first);
    const code = textCode(needsMark ? ['\u200f', ...compiled] : compiled, language);
    return `${JSON.stringify(id)}:${compiled.every(isText) ? '' : 'v=>'}${code}`;
  });
  return `((s,p,n)=>({${entries.join()}}))`;
}

import { PGN_LIMITS } from './limits.ts';

const PROPER_TAG = /^\[\s*([a-z\d][\w+#=:-]*)\s*"((?:[^"\\]|\\.)*)"\s*\]/i;
/** With quotes inside that were not escaped, a word processor's quotes, or none. */
const LOOSE_TAG = /^\[\s*([a-z\d][\w+#=:-]*)(?:\s*["“”„'](.*?)["“”']|\s([^"\]]*))\s*\]/i;

/** A line that is one tag as the standard writes it, with nothing escaped. */
const PLAIN_LINE = /^\[[A-Za-z]\w* "[^"\\]*"\]$/;

type Tag = { readonly name: string; readonly value: string; readonly end: number };

/** Names met so far, by a hash. A name is much quicker to use as a key the second time than a new copy of it is. */
const knownNames = new Array<string>(256).fill('');

function readPlainLine(line: string): Tag {
  let hash = 0;
  let space = 1;
  for (let code; (code = line.charCodeAt(space)) !== 32; space++) hash = (31 * hash + code) & 255;
  const name = line.slice(1, space);
  if (knownNames[hash] !== name) knownNames[hash] = name;
  return { name: knownNames[hash]!, value: line.slice(space + 2, -2), end: line.length };
}

/** The tag whose `[` is at `index`. */
export function tagAt(line: string, index: number): Tag | null {
  if (index === 0 && line.length <= PGN_LIMITS.tagCharacters && PLAIN_LINE.test(line)) return readPlainLine(line);
  const text = line.slice(index, index + PGN_LIMITS.tagCharacters);
  const match = PROPER_TAG.exec(text) ?? LOOSE_TAG.exec(text.slice(0, 512));
  if (!match) return null;
  const value = match[2] ?? match[3]!.trim();
  return {
    name: match[1]!,
    value: value.includes('\\') ? value.replace(/\\([\\"])/g, '$1') : value,
    end: index + match[0].length,
  };
}

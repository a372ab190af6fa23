import { fenErrorText } from '#lib/i18n/notation-errors.ts';
import { pgnErrorText } from '#lib/i18n/pgn-errors.ts';
import { t } from '#lib/i18n/t.ts';
import { parseAnyFen } from '@pawnhall/engine/diagram';
import { parsePgn, type PgnGame } from '@pawnhall/engine/pgn';
import { decodeText } from '@pawnhall/engine/text';

export type Collection = {
  /** What the games were read from. It is empty where that was refused whole. */
  readonly text: string;
  readonly games: readonly PgnGame[];
  /** Why each of the others could not be read. */
  readonly problems: readonly string[];
  /** Whether reading stopped at `MAX_GAMES`. */
  readonly isCut: boolean;
};

export const MAX_GAMES = 2000;
const MAX_MEGABYTES = 50;
const MAX_BYTES = MAX_MEGABYTES * 1_000_000;
/** Ranks with slashes between them. A date or a drawn result has too few. */
const FEN_START = /^\s*(?:FEN:?\s*)?["'“]?\w+(?:\s*\/\s*\w+){3}/i;

function refused(problem: string): Collection {
  return { text: '', games: [], problems: [problem], isCut: false };
}

function* parseFens(text: string): Generator<PgnGame | string> {
  const lines = text.trimEnd().split(/\r\n?|\n/, 10 * MAX_GAMES);
  let number = 0;
  for (const [index, fen] of lines.entries()) {
    if (fen.trim() === '') continue;
    const position = parseAnyFen(fen);
    const line = index + 1;
    number++;
    if (position.ok)
      yield { number, line, tags: {}, start: position.value, moves: [], end: position.value, result: '*' };
    else
      yield lines.length > 1
        ? t('analysis.onLine', { line, reason: fenErrorText(position.error) })
        : fenErrorText(position.error);
  }
}

function* parseGames(text: string): Generator<PgnGame | string> {
  for (const outcome of parsePgn(text)) yield outcome.ok ? outcome.value : pgnErrorText(outcome.error);
}

/** PGN, or FENs one to a line. */
export function collectionFromText(text: string): Collection {
  if (text.length > MAX_BYTES) return refused(t('analysis.tooLarge', { megabytes: MAX_MEGABYTES }));
  const games: PgnGame[] = [];
  const problems: string[] = [];
  for (const item of FEN_START.test(text.slice(0, 200)) ? parseFens(text) : parseGames(text)) {
    if (games.length + problems.length === MAX_GAMES) return { text, games, problems, isCut: true };
    if (typeof item === 'string') problems.push(item);
    else games.push(item);
  }
  return games.length + problems.length === 0
    ? refused(t('analysis.nothing'))
    : { text, games, problems, isCut: false };
}

export async function collectionFromFile(file: Blob): Promise<Collection> {
  if (file.size > MAX_BYTES) return refused(t('analysis.tooLarge', { megabytes: MAX_MEGABYTES }));
  const bytes = await file.arrayBuffer().catch(() => null);
  return bytes ? collectionFromText(decodeText(new Uint8Array(bytes))) : refused(t('analysis.unreadableFile'));
}

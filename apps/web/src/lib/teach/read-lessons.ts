import { collectionFromText } from '#lib/analysis/collection.ts';
import { gameTitle } from '#lib/analysis/describe-game.ts';
import { formatSetup, parseSetup } from '#lib/editor/setup.ts';
import { fenErrorText } from '#lib/i18n/notation-errors.ts';
import { t } from '#lib/i18n/t.ts';
import { proseOf, shapesOf, treeFromPgn } from '@pawnhall/analysis/tree';
import { formatFen } from '@pawnhall/engine';
import { NULL_MOVE, type PgnGame } from '@pawnhall/engine/pgn';
import { LONGEST_NAME } from '@pawnhall/protocol';
import { boardFrom, doStepsFit, TEACHING_LIMITS, type ClubLesson, type Step } from '@pawnhall/tournament/teaching';

type ReadLessons = { readonly lessons: Omit<ClubLesson, 'key'>[]; readonly problems: string[] };

/** With its variations, comments and arrows. A pass is a step with no move of a piece, written as one that stays put. */
export function stepsOf(game: Pick<PgnGame, 'start' | 'comment' | 'moves'>): Step[] {
  return treeFromPgn(game).map((node) => {
    const { parent, position, uci, notes } = node!;
    return {
      parent,
      fen: formatFen(position),
      move: uci === NULL_MOVE ? 'a1a1' : uci || null,
      shapes: shapesOf(notes.comment).slice(0, TEACHING_LIMITS.shapes),
      note: [proseOf(notes.commentBefore), proseOf(notes.comment)].filter(Boolean).join(' '),
    };
  });
}

function titleOf({ tags, moves }: PgnGame): string {
  const isNamed = (tag: string | undefined): boolean => /[^?\s-]/.test(tag ?? '');
  const own = [tags.ChapterName, isNamed(tags.White) || isNamed(tags.Black) ? '' : tags.Event].find(isNamed);
  return (own ?? gameTitle(tags, moves.length > 0)).slice(0, LONGEST_NAME);
}

/** FENs, one to a line. Unlike the analysis board, this takes those that are no legal position. */
function readFens(text: string): ReadLessons | null {
  const lines = text.split(/\r\n?|\n/).flatMap((fen, index) => (fen.trim() ? { fen, line: index + 1 } : []));
  if (lines.length === 0 || lines.length > TEACHING_LIMITS.lessons || text.includes('[')) return null;
  const setups = lines.map(({ fen }) => parseSetup(fen, 'standard'));
  const lessons = setups.flatMap((setup, index) => {
    const title = t('teach.import.position', { number: index + 1 });
    return setup.ok ? { title, steps: boardFrom(formatSetup(setup.value)).steps, orientation: setup.value.turn } : [];
  });
  const problems = setups.flatMap((setup, index) =>
    setup.ok ? [] : t('analysis.onLine', { line: lines[index]!.line, reason: fenErrorText(setup.error) }),
  );
  return lessons.length > 0 ? { lessons, problems } : null;
}

/** A lesson for each game of a PGN, or for each FEN. */
export function readLessons(text: string): ReadLessons {
  const fens = readFens(text);
  if (fens) return fens;
  const collection = collectionFromText(text);
  const read: ReadLessons = { lessons: [], problems: [...collection.problems] };
  for (const game of collection.games) {
    const [title, steps] = [titleOf(game), stepsOf(game)];
    const fits = doStepsFit(steps) && steps.every(({ note }) => note.length <= TEACHING_LIMITS.noteLength);
    if (fits) read.lessons.push({ title, steps, orientation: game.tags.FEN ? game.start.turn : 'white' });
    else read.problems.push(t('teach.import.tooLong', { title, ...TEACHING_LIMITS }));
  }
  return read;
}

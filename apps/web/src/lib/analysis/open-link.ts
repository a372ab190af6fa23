import { fenErrorText } from '#lib/i18n/notation-errors.ts';
import { t } from '#lib/i18n/t.ts';
import { gameSecretOf } from '#lib/play/game-secret.ts';
import { deviceSecret } from '#lib/tournament/secrets.ts';
import { treeFromPgn } from '@pawnhall/analysis/tree';
import { COLORS, VARIANTS, err, formatFen, ok, parseFen, startingFen } from '@pawnhall/engine';
import type { Position, Result } from '@pawnhall/engine';
import { parseAnyFen } from '@pawnhall/engine/diagram';
import { formatGamePgn, replay } from '@pawnhall/engine/game';
import { parsePgn, type PgnGame } from '@pawnhall/engine/pgn';
import { isTemporary, request } from '@pawnhall/protocol/client';
import type { GameSnapshot } from '@pawnhall/protocol/game';
import { analysisHref } from './href.ts';
import { keyOf, mainMoves, type OpenedGame } from './opened-game.ts';
import { openSaved } from './saved.ts';

type LinkProblem = {
  readonly kind: 'missing' | 'unreachable' | 'unfinished' | 'badLink' | 'notSaved';
  /** A sentence that names the fault. */
  readonly detail?: string;
};
type Opening = Result<OpenedGame, LinkProblem>;

const RESULTS: readonly PgnGame['result'][] = ['1-0', '0-1', '1/2-1/2'];

/** Whether the address names something to open, or is the page's plain address. */
export function isLink(query: URLSearchParams): boolean {
  return ['game', 'saved', 'variant', 'fen', 'moves'].some((name) => query.has(name));
}

/** The address of a board with nothing on it yet, whatever work has been saved on the same position. */
export function newBoardHref(position: Position): string {
  const { variant } = position;
  const fen = formatFen(position);
  const href = analysisHref({ variant, fen: fen === startingFen(variant) ? undefined : fen });
  return `${href}&board=${Math.random().toString(36).slice(2, 10)}`;
}

function namesAsTags(white: string | null, black: string | null): Record<string, string> {
  return { ...(white && { White: white }), ...(black && { Black: black }) };
}

async function fetchGame(id: string): Promise<Opening> {
  if (!/^[\w-]{1,128}$/.test(id)) return err({ kind: 'missing' });
  const answer = await request<GameSnapshot>(`/api/games/${id}`, { secret: gameSecretOf(id) ?? deviceSecret() });
  if (!answer.ok) return err({ kind: isTemporary(answer.error) ? 'unreachable' : 'missing' });
  const { setup, events, moves, reason, players, occasion, seats } = answer.value;
  // The analysis of a game in progress would be a hint.
  if (reason === null) return err({ kind: 'unfinished' });
  // By way of PGN, so that an export has the same clock times and tags as the game's own download.
  const [read] = parsePgn(
    formatGamePgn(replay(setup, events), {
      ...namesAsTags(players.white.name, players.black.name),
      ...(occasion && { Event: occasion.event, Round: `${occasion.round}.${occasion.board}` }),
    }),
  );
  if (!read?.ok) throw new Error(`The PGN of game ${id} cannot be read.`);
  const { start, tags, result } = read.value;
  const color = seats.length === 1 ? seats[0]! : null;
  const tree = treeFromPgn(read.value);
  return ok({ key: keyOf(start, id, moves), source: 'link', tags, result, tree, played: moves, reason, color });
}

function readGame(query: URLSearchParams, names: URLSearchParams): Opening {
  const named = query.get('variant');
  const variant = VARIANTS.find((one) => one === named);
  if (named && !variant) return err({ kind: 'badLink', detail: t('analysis.unknownVariant', { name: named }) });
  const fen = query.get('fen') || startingFen(variant);
  const start = variant ? parseFen(fen, variant) : parseAnyFen(fen);
  if (!start.ok) return err({ kind: 'badLink', detail: fenErrorText(start.error) });

  const moves = (query.get('moves') ?? '')
    .toLowerCase()
    .split(/[,\s]+/)
    .filter(Boolean);
  const tree = treeFromPgn({ start: start.value, moves: moves.map((uci) => ({ uci })) });
  const played = mainMoves(tree);
  const illegal = moves[played.length];
  const [date, round] = [query.get('date')?.replaceAll('-', '.'), query.get('round')];
  if (illegal) return err({ kind: 'badLink', detail: t('analysis.illegalMove', { move: illegal.slice(0, 20) }) });
  return ok({
    key: keyOf(start.value, query.get('board'), played),
    source: 'link',
    tags: {
      ...(date && { Date: date }),
      ...(round && { Round: round }),
      ...namesAsTags(names.get('white'), names.get('black')),
    },
    result: RESULTS.find((one) => one === query.get('result')) ?? '*',
    tree,
    played,
    reason: query.get('reason'),
    color: null,
  });
}

/** Opens what `analysisHref` has put in an address, or the saved work that it names. */
export async function openLink(query: URLSearchParams, fragment: URLSearchParams): Promise<Opening> {
  const [id, key] = [query.get('game'), query.get('saved')];
  if (key !== null) {
    const saved = openSaved(key);
    return saved ? ok(saved) : err({ kind: 'notSaved' });
  }
  const opening = id === null ? readGame(query, fragment) : await fetchGame(id);
  const color = COLORS.find((one) => one === query.get('color'));
  return opening.ok && color ? ok({ ...opening.value, color }) : opening;
}

import { NULL_MOVE, parsePgn, type PgnError, type PgnGame } from '@pawnhall/engine/pgn';
import { TOURNAMENT_LIMITS } from '../tournament/limits.ts';
import { isOnline } from '../tournament/seats.ts';
import { currentPairings } from '../tournament/sheet.ts';
import type { Pairing, Relay } from '../tournament/state.ts';
import type { TournamentView } from '../tournament/view-types.ts';
import { BoardFinder, type Found } from './find-board.ts';
import { movesOf, type RelayedGame, withSent } from './game.ts';

/** `latest` is each section's current round. */
export type RelayTarget = { readonly round: number | 'latest'; readonly section?: number };

const PROBLEMS = {
  'no-board': 'Neither its Board tag nor its players’ names lead to one board of this round.',
  'other-round': 'It is a game of another round.',
  'board-is-online': 'That board is being played online.',
  'too-long': `A game can have ${TOURNAMENT_LIMITS.relayedPlies / 2} moves at most.`,
  'too-many-games': `A tournament keeps the moves of ${TOURNAMENT_LIMITS.relayedGames} wooden boards at most.`,
  'colors-differ': 'Its players have the other colours. It is shown once the desk has swapped them.',
} as const;

/** What became of one game of an upload. `game` counts from 1, and `message` is English. */
export type RelayLine = { readonly game: number; readonly round?: number; readonly board?: number } & (
  | { readonly status: 'taken' | 'unchanged'; readonly plies: number }
  | { readonly status: keyof typeof PROBLEMS | 'unreadable'; readonly message: string }
);

export type Upload = {
  readonly lines: readonly RelayLine[];
  /** Those that have changed. */
  readonly games: readonly RelayedGame[];
  readonly boards: readonly (Relay & { readonly pairing: number })[];
};

/** An upload with more is no round of ours, and matching its names would hold the tournament up. */
const MOST_GAMES = 2000;

const ENDS_WITH_RESULT = /(?:^|[\s}).])(?:\*|[01]-[01]|1\/2-1\/2|½-½|[+-]:[+-])\s*(?:\{[^}]*\}\s*)?$/;

export function endsWithResult(pgn: string): boolean {
  return ENDS_WITH_RESULT.test(pgn.trimEnd().slice(-300));
}

type Read = { readonly game: PgnGame; readonly isWhole: boolean } | { readonly error: PgnError };

/** A game that lacks its closing result may have been read while its file was being written. */
function readGames(text: string): Read[] {
  // The last word of such a text may be cut, and half a move can be a legal one: `O-O` of `O-O-O`.
  const settled = endsWithResult(text) ? text : withoutLastWord(text);
  const lines = settled.split(/\r\n|\r|\n/);
  const outcomes = [];
  for (const outcome of parsePgn(settled)) if (outcomes.push(outcome) === MOST_GAMES) break;
  return outcomes.map((outcome) => {
    if (!outcome.ok) return { error: outcome.error };
    let end = outcome.value.line - 1;
    while (/^\s*\[/.test(lines[end] ?? '')) end++;
    while (end < lines.length && !/^\s*\[[A-Za-z]/.test(lines[end]!)) end++;
    const own = lines.slice(outcome.value.line - 1, end).join(' ');
    return { game: outcome.value, isWhole: endsWithResult(own) };
  });
}

function withoutLastWord(text: string): string {
  let end = text.length;
  while (end > 0 && !/[\s}\]]/.test(text[end - 1]!)) end--;
  return text.slice(0, end);
}

/**
 * Gives each game of a PGN text to its wooden board. A game that cannot be used leaves its board as it was. `null` if
 * the round has no boards. It takes the director's view, which has the whole names.
 */
export function takeUpload(
  view: TournamentView,
  { round, section }: RelayTarget,
  text: string,
  stored: { readonly count: number; get(pairing: number): RelayedGame | undefined },
  nowMs: number,
): Upload | null {
  const ofRound = round === 'latest' ? currentPairings(view) : view.pairings.filter((one) => one.round === round);
  const boards = ofRound.filter((one) => one.section === (section ?? one.section));
  if (boards.length === 0) return null;
  const finder = new BoardFinder(view, boards);
  const games = new Map<number, RelayedGame>();
  const relays = new Map<number, Relay>();
  let room = TOURNAMENT_LIMITS.relayedGames - stored.count;

  function take(
    { pairing, white }: Found,
    game: PgnGame,
    isWhole: boolean,
  ): keyof typeof PROBLEMS | 'taken' | 'unchanged' {
    const known = games.get(pairing.id) ?? stored.get(pairing.id);
    // A pass stands for a move that the board could not read, and what follows it is no game of chess.
    const passed = game.moves.findIndex(({ uci }) => uci === NULL_MOVE);
    const moves = passed < 0 ? game.moves : game.moves.slice(0, passed);
    if (isOnline(pairing)) return 'board-is-online';
    if (moves.length > TOURNAMENT_LIMITS.relayedPlies) return 'too-long';
    if (!known && room-- <= 0) return 'too-many-games';
    if (!isWhole && known?.attempt === pairing.attempt && moves.length <= movesOf(known).length) return 'unchanged';
    const offer = game.result === '*' ? null : game.result;
    const next = withSent(known, pairing, { start: game.start, moves, isOver: offer !== null }, nowMs);
    if (next !== known) games.set(pairing.id, next);
    relays.set(pairing.id, { white, offer });
    return white !== pairing.white ? 'colors-differ' : next === known ? 'unchanged' : 'taken';
  }

  const placeOf = ({ round, board }: Pairing): Pick<RelayLine, 'round' | 'board'> => ({ round, board });
  const lines = readGames(text).map((read, index): RelayLine => {
    const found = finder.find('error' in read ? read.error.tags : read.game.tags);
    const about = { game: index + 1, ...(typeof found === 'object' && placeOf(found.pairing)) };
    if ('error' in read) return { ...about, status: 'unreadable', message: read.error.message };
    const status = typeof found === 'string' ? found : take(found, read.game, read.isWhole);
    return status === 'taken' || status === 'unchanged'
      ? { ...about, status, plies: read.game.moves.length }
      : { ...about, status, message: PROBLEMS[status] };
  });
  return { lines, games: [...games.values()], boards: [...relays].map(([pairing, relay]) => ({ pairing, ...relay })) };
}

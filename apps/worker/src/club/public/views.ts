import { formatFen, ok } from '@pawnhall/engine';
import { NULL_MOVE, parsePgn } from '@pawnhall/engine/pgn';
import type { PublicGame, PublicMeeting } from '@pawnhall/protocol/club';
import { publicPage, sharedNameStyle, withId, type PublicPage } from '@pawnhall/tournament/club';
import { byId, isOnline, type TournamentView } from '@pawnhall/tournament/tournament';
import type { Env } from '../../env.ts';
import { call } from '../../objects/call.ts';
import { refuse, type Reply } from '../../reply.ts';
import { sampleExpiryOf } from '../access.ts';
import type { Results } from '../results.ts';
import type { ClubWithAccess } from '../stored.ts';

// The id of a meeting or of a game lets anybody watch it, and could not be taken back with the public link. So a visitor
// is given neither, and the club fetches what they ask for.

export type Visit = ClubWithAccess & { readonly env: Env; readonly results: Results; readonly today: string };

/** Of the current term, unless one is named. */
export function publicPageFor({ club, access, results, today }: Visit, termId = club.terms.length): Reply<PublicPage> {
  const term = withId(club.terms, termId);
  return term ? ok({ ...publicPage(club, term, results, today), ...sampleExpiryOf(access) }) : refuse('unknown-term');
}

async function viewOf({ club, env }: Visit, id: number): Promise<Reply<TournamentView>> {
  const meeting = club.meetings.find((one) => one.id === id);
  if (!meeting) return refuse('unknown-meeting');
  const seen = await call(async () => env.TOURNAMENT.getByName(meeting.tournament).viewerView(sharedNameStyle(club)));
  // Tuples lose their length in the types of a call between objects.
  return seen as Reply<TournamentView>;
}

export async function publicMeetingFor(visit: Visit, id: number): Promise<Reply<PublicMeeting>> {
  const written = new Set(visit.results.boardsWritten(id));
  const seen = await viewOf(visit, id);
  if (!seen.ok) return seen;
  const view = seen.value;
  const withMoves = view.pairings
    .filter((one) => isOnline(one) || one.relay || written.has(one.id))
    .map(({ id }) => id);
  // An announcement is for the room, and a school would tell a stranger where to find a child.
  const players = view.players.map(({ school: _, ...player }) => player);
  const pairings = view.pairings.map((pairing) => ({ ...pairing, game: null }));
  const settings = { ...view.settings, schoolTableSize: null };
  return ok({ view: { ...view, settings, announcement: null, players, pairings }, withMoves });
}

async function pgnOf(visit: Visit, meeting: number, pairing: number): Promise<Reply<string>> {
  const { club, env, results } = visit;
  const pgnOfGame = (id: string): Promise<Reply<string>> => call(async () => env.GAME.getByName(id).pgn('viewer'));
  const known = results.record(meeting)?.games.find((one) => one.pairing === pairing)?.online;
  if (known) return pgnOfGame(known);
  // A meeting reports results, so the club may not have heard yet that a board has gone on a screen.
  const seen = await viewOf(visit, meeting);
  if (!seen.ok) return seen;
  const board = byId(seen.value.pairings, pairing);
  if (board && isOnline(board)) return pgnOfGame(board.game.id);
  if (!board?.relay) return refuse('unknown-board');
  const { tournament } = club.meetings.find(({ id }) => id === meeting)!;
  const relayed = await call(async () => env.TOURNAMENT.getByName(tournament).relayedPgns(board.round));
  if (!relayed.ok) return relayed;
  return relayed.value[pairing] ? ok(relayed.value[pairing]) : refuse('unknown-board');
}

export async function publicGameFor(visit: Visit, meeting: number, pairing: number): Promise<Reply<PublicGame>> {
  const sheet = visit.results.scoresheet(meeting, pairing);
  if (sheet) return ok({ variant: sheet.variant, fen: sheet.fen, moves: sheet.moves });
  const pgn = await pgnOf(visit, meeting, pairing);
  if (!pgn.ok) return pgn;
  const [read] = parsePgn(pgn.value);
  if (!read?.ok) throw new Error('A board has PGN that cannot be read.');
  const { start, moves } = read.value;
  // A relayed game may have a pass, for a move that nobody could read. It is shown as far as that.
  const played = moves.map(({ uci }) => uci);
  const shown = played.slice(0, played.includes(NULL_MOVE) ? played.indexOf(NULL_MOVE) : undefined);
  return ok({ variant: start.variant, fen: formatFen(start), moves: shown });
}

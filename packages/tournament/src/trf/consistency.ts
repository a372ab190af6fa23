import { type PointSystem, pointsFor, type RoundEntry } from '../crosstable.ts';
import type { Disagreement } from './error.ts';
import { Fault } from './line.ts';
import type { PlayerLine } from './player-line.ts';

type PairedEntry = Exclude<RoundEntry, { kind: 'bye' }>;

/** The players by start number, which must run from 1 with no gap or repeat. */
export function inStartOrder(players: readonly PlayerLine[]): PlayerLine[] {
  const sorted = players.toSorted((a, b) => a.player.id - b.player.id);
  sorted.forEach(({ line, player }, index) => {
    const previous = sorted[index - 1];
    if (previous?.player.id !== player.id) return;
    throw new Fault(line, { kind: 'duplicate-player', player: player.id, otherLine: previous.line.number });
  });
  const gap = sorted.findIndex(({ player }, index) => player.id !== index + 1);
  if (gap < 0) return sorted;
  throw new Fault(sorted[gap]!.line, { kind: 'missing-player', player: gap + 1 });
}

function disagreement(mine: PairedEntry, theirs: PairedEntry): Disagreement | null {
  if (mine.color && mine.color === theirs.color) return `both-${mine.color}`;
  if (mine.kind === 'forfeit' && theirs.kind === 'forfeit') return mine.won && theirs.won ? 'both-win' : null;
  if (mine.kind === 'forfeit' || theirs.kind === 'forfeit') return 'forfeit-and-game';
  if ((mine.outcome === 'unknown') !== (theirs.outcome === 'unknown')) return 'one-result';
  // Penalties can make 0-0 or ½-0, but a game never pays more than one win (Laws of Chess, 10.2).
  if (mine.outcome !== 'win' || theirs.outcome === 'loss') return null;
  return theirs.outcome === 'win' ? 'both-win' : 'win-and-draw';
}

/** What is wrong with a game on one player's line, if anything. */
function faultIn({ line, player }: PlayerLine, index: number, entry: PairedEntry, other?: PlayerLine): Fault | null {
  const theirs = other?.player.rounds[index];
  const isMutual = theirs && theirs.kind !== 'bye' && theirs.opponent === player.id && entry.opponent !== player.id;
  const kind = isMutual ? disagreement(entry, theirs) : null;
  if (isMutual && !kind) return null;

  const game = { round: index + 1, player: player.id, opponent: entry.opponent };
  if (!other) return new Fault(line, { kind: 'unknown-opponent', ...game });
  if (entry.opponent === player.id) return new Fault(line, { kind: 'own-opponent', ...game });
  const otherLine = other.line.number;
  if (!theirs || theirs.kind === 'bye') return new Fault(line, { kind: 'no-game', ...game, otherLine });
  if (kind) return new Fault(line, { kind, ...game, otherLine });
  return new Fault(line, { kind: 'other-opponent', ...game, otherLine, otherOpponent: theirs.opponent });
}

/** Every game must be on both players' lines, and say the same there. `players` is in start order. */
export function checkGames(players: readonly PlayerLine[]): void {
  players.forEach((each) => {
    const { rounds } = each.player;
    for (let index = 0; index < rounds.length; index++) {
      const entry = rounds[index];
      const fault = entry && entry.kind !== 'bye' && faultIn(each, index, entry, players[entry.opponent - 1]);
      if (fault) throw fault;
    }
  });
}

/** Programs differ on whether the stated score includes announced byes and unfinished games, so any will do. */
export function checkPoints({ line, player, statedPoints }: PlayerLine, points: PointSystem, paired: number): void {
  if (statedPoints === null) return;
  const total = (entries: readonly (RoundEntry | null)[]): number =>
    entries.reduce((sum, entry) => sum + (entry ? Math.round(pointsFor(entry, points) * 10) : 0), 0);
  const stated = Math.round(statedPoints * 10);
  if (total(player.rounds) === stated) return;
  const scores = [paired, paired + 1, Infinity].map((rounds) => total(player.rounds.slice(0, rounds)));
  const unfinished = total(player.rounds.filter((entry) => entry?.kind === 'game' && entry.outcome === 'unknown'));
  if (scores.includes(stated) || scores.includes(stated + unfinished)) return;
  throw new Fault(line, { kind: 'wrong-points', player: player.id, stated: statedPoints, actual: scores[0]! / 10 });
}

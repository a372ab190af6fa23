import type { RoundEntry } from '../crosstable.ts';
import { sumOfPoints, type TeamPoints, teamRoundsPaired, type TeamTable } from '../team-table.ts';
import { format260, runsOf } from './format-pairing.ts';
import { leftAligned, rightAligned } from './format-player.ts';
import { BYE_CODES } from './round-entry.ts';
import { cyclesNamedBy } from './system.ts';
import { rulesNamedBy } from './team-event.ts';
import { formatTeamList } from './team-lists.ts';
import { EVERY_ROUND, type Trf, type TrfPlayer, type TrfTeamEvent } from './types.ts';

const SCORE_CODES: Record<keyof TeamPoints, string> = { matchPoints: 'MP', gamePoints: 'GP' };

const three = (value: number): string => rightAligned(value, 3);
const four = (value: number | null): string => (value === null ? '0000' : rightAligned(value, 4));
const decimal = (points: number, width: number): string =>
  rightAligned(points < 100 || width > 4 ? points.toFixed(1) : points, width);

function swissCode({ colorPreferences, primaryScore, usesSecondaryScore }: ReturnType<typeof rulesNamedBy>): string {
  const type = colorPreferences === 'none' ? '' : `_TYPE${colorPreferences}`;
  const secondary = usesSecondaryScore ? (primaryScore === 'matchPoints' ? '_GP' : '_MP') : '';
  return `FIDE_TEAM${type}_${SCORE_CODES[primaryScore]}${secondary}`;
}

/** Record 192: the file's own code, unless it would be read as other rules. */
export function teamKindCode({ kindCode, cycles, otherSystem }: Trf, table: TeamTable): string {
  const own = kindCode && /TEAM/i.test(kindCode) ? kindCode : undefined;
  if (table.system === 'swiss') {
    const isTrue = own && cyclesNamedBy(own) === 0 && swissCode(rulesNamedBy(own)) === swissCode(table);
    return isTrue ? own : otherSystem ? 'CUSTOM_TEAM_SWISS' : swissCode(table);
  }
  if (table.system === 'knockout') return 'CUSTOM_TEAM_KNOCKOUT';
  const meant = table.system === 'round-robin' ? 1 : (cycles ?? 2);
  if (own && cyclesNamedBy(own) === meant) return own;
  return `BERGER_TEAM_${meant === 2 ? 'DOUBLE' : ''}ROUNDROBIN${meant > 2 ? `_G${meant}` : ''}`;
}

/** A board that was won for want of an opponent is read as a bye, but is a forfeit and pays as one. */
export function withUnopposedBoards(players: readonly TrfPlayer[], { teams }: TeamTable): TrfPlayer[] {
  const fielded = new Set(
    teams.flatMap(({ rounds }) => rounds.flatMap((round, index) => round?.lineup.map((id) => `${id} ${index}`) ?? [])),
  );
  const won: RoundEntry = { kind: 'forfeit', opponent: 0, color: null, won: true };
  return players.map((player) => ({
    ...player,
    rounds: player.rounds.map((entry, index) =>
      entry?.kind === 'bye' && entry.bye === 'pairing' && fielded.has(`${player.id} ${index}`) ? won : entry,
    ),
  }));
}

function format310(table: TrfTeamEvent): string[] {
  const paired = teamRoundsPaired(table);
  return table.teams.map(({ id, name, shortName, strength, rank, rounds, players }) => {
    const total = (score: keyof TeamPoints): string =>
      decimal(sumOfPoints(rounds.slice(0, paired).map((round) => round?.[score] ?? 0)), 6);
    const names = [leftAligned(name, 32), leftAligned(shortName, 5), rightAligned(strength, 6)];
    const start = ['310', three(id), ...names, total('matchPoints'), total('gamePoints'), rightAligned(rank, 3)];
    return `${start.join(' ')}  ${players.map(four).join(' ')}`.trimEnd();
  });
}

/** Records 240, 300 and 330: what the players' lines cannot show of a round. */
function formatRounds({ teams }: TeamTable, paired: number): string[] {
  const lines = teams.flatMap(({ id, players, rounds }) =>
    rounds.flatMap((entry, index) => {
      const round = three(index + 1);
      if (!entry) return [];
      if (entry.kind === 'bye') {
        const isImplied = entry.bye === 'pairing' || (entry.bye === 'zero' && index < paired);
        return isImplied ? [] : `240 ${BYE_CODES[entry.bye]} ${round} ${four(id)}`;
      }
      const match = `${round} ${three(id)} ${three(entry.opponent)}`;
      const isInOrder = String(players.filter((player) => entry.lineup.includes(player))) === String(entry.lineup);
      const lineup = isInOrder ? [] : [`300 ${match} ${entry.lineup.map(four).join(' ')}`];
      const isWhite = entry.color ? entry.color === 'white' : id < entry.opponent;
      if (entry.kind === 'game' || !isWhite) return lineup;
      const theirs = teams.find((team) => team.id === entry.opponent)!.rounds[index];
      return [
        ...lineup,
        `330 ${entry.won ? '+' : '-'}${theirs?.kind === 'forfeit' && theirs.won ? '+' : '-'} ${match}`,
      ];
    }),
  );
  return lines.sort();
}

/** A round has one pairing-allocated bye, unless the file came with more. Each further one takes another line. */
function format320({ teams, pairingBye }: TeamTable, paired: number): string[] {
  const byRound = Array.from({ length: paired }, (_, index) =>
    teams.filter(({ rounds }) => rounds[index]?.kind === 'bye' && rounds[index].bye === 'pairing'),
  );
  const start = `320 ${decimal(pairingBye.matchPoints, 4)} ${decimal(pairingBye.gamePoints, 4)}`;
  return Array.from({ length: Math.max(1, ...byRound.map(({ length }) => length)) }, (_, line) =>
    [start, ...byRound.map((byes) => String(byes[line]?.id ?? 0).padStart(3, '0'))].join(' '),
  );
}

function format250({ accelerations, primaryScore }: TeamTable): string[] {
  return accelerations.flatMap(({ points, firstRound, lastRound, players }) => {
    const scores = primaryScore === 'matchPoints' ? `${decimal(points, 4)}     ` : `     ${decimal(points, 4)}`;
    const rounds = [firstRound, lastRound].map((round) => three(Math.min(round, EVERY_ROUND))).join(' ');
    return runsOf(players).map((run) => `250 ${scores} ${rounds} ${run.map(four).join(' ')}`);
  });
}

/** TRF-16 has only record 013, and its readers skip the others. */
export function formatTeamRecords(table: TrfTeamEvent, withOldLists: boolean): string[] {
  const paired = teamRoundsPaired(table);
  const { win, draw, loss, forfeitLoss } = table.matchPoints;
  const paid = Object.entries({ TW: win, TD: draw, TL: loss, ...(forfeitLoss > 0 && { A: forfeitLoss }) });
  return [
    `352 ${table.boardColors.map((color) => (color === 'white' ? 'W' : 'B')).join('')}`,
    `362 ${paid.map(([key, points]) => key.padStart(2) + decimal(points, 4)).join('   ')}`,
    ...format310(table),
    ...(withOldLists ? table.teams.map(formatTeamList) : []),
    ...format320(table, paired),
    ...formatRounds(table, paired),
    ...format250(table),
    ...format260(table),
  ];
}

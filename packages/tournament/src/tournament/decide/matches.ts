import { COLORS, type Color } from '@pawnhall/engine';
import { add, edit, remove } from '../changes.ts';
import { byId } from '../evolve.ts';
import { Additions } from '../formats/additions.ts';
import { bracketOf } from '../formats/bracket.ts';
import { formatOf } from '../formats/index.ts';
import { pairsOfMatch } from '../formats/teams.ts';
import { TOURNAMENT_LIMITS } from '../limits.ts';
import type { Change } from '../log.ts';
import type { Lineup, Match, Team } from '../match-state.ts';
import { boardsOfMatch } from '../matches.ts';
import { personOf } from '../people.ts';
import { boardResultOf, forfeitResult, isForfeit, scoreOf } from '../results.ts';
import { openingGame } from '../seats.ts';
import { colorOf } from '../sheet.ts';
import type { Pairing, Tournament } from '../state.ts';
import { hasMatchBegun } from '../teams/captain.ts';
import { newTeam } from '../teams/membership.ts';
import { teamPlayOf } from '../teams/teams.ts';
import { type CommandOf, type Context, did, type Outcome, refuse } from './decision.ts';
import { unattendedStarts } from './rounds.ts';

function fieldedBy({ matches }: Tournament, team: number): Set<number | null> {
  return new Set(
    matches.flatMap((match) =>
      COLORS.flatMap((side) => (match.lineups && match[side] === team ? match.lineups[side] : [])),
    ),
  );
}

/** Takes these players from their other teams. Nobody leaves a team for which they have played. */
function recruiting(state: Tournament, team: Team, players: readonly number[]): Outcome {
  const strangers = players.filter((id) => byId(state.players, id)?.section !== team.section);
  if (strangers.length > 0) return refuse('unknown-player', { players: strangers });
  const changes: Change[] = [];
  for (const other of state.teams) {
    const leaving = other.players.filter((id) => players.includes(id) !== (other.id === team.id));
    if (leaving.length === 0) continue;
    const fielded = fieldedBy(state, other.id);
    if (leaving.some((id) => fielded.has(id)))
      return refuse('player-has-played', { players: leaving.filter((id) => fielded.has(id)) });
    if (other.id !== team.id)
      changes.push(...edit('teams', other, { players: other.players.filter((id) => !leaving.includes(id)) }));
  }
  return did({ kind: 'team-edited', team: team.id }, changes);
}

export function addTeam({ state }: Context, { section, name, players = [] }: CommandOf<'add-team'>): Outcome {
  if (!byId(state.sections, section)) return refuse('unknown-section');
  if (state.teams.length >= TOURNAMENT_LIMITS.teams) return refuse('too-many-teams');
  const team = newTeam(state.lastIds.teams + 1, section, name, [...new Set(players)]);
  const recruited = recruiting(state, team, team.players);
  return recruited.ok
    ? did({ kind: 'team-added', team: team.id }, [...recruited.value.changes, add('teams', team)])
    : recruited;
}

export function editTeam(
  { state }: Context,
  { team: id, name, players, isWithdrawn }: CommandOf<'edit-team'>,
): Outcome {
  const team = byId(state.teams, id);
  if (!team) return refuse('unknown-team');
  const members = [...new Set(players ?? team.players)];
  const recruited = recruiting(state, team, members);
  if (!recruited.ok) return recruited;
  // A line-up that was given followed the old order.
  const lineup = members.join() === team.players.join() ? team.lineup : null;
  return did(recruited.value.event, [
    ...recruited.value.changes,
    ...edit('teams', team, { name, players: members, isWithdrawn, lineup }),
  ]);
}

export function removeTeam({ state }: Context, { team: id }: CommandOf<'remove-team'>): Outcome {
  const team = byId(state.teams, id);
  if (!team) return refuse('unknown-team');
  const section = byId(state.sections, team.section)!;
  if (section.teamOrder.includes(id) && state.rounds.some((round) => round.section === section.id))
    return refuse('team-has-played');
  const teamOrder = section.teamOrder.filter((other) => other !== id);
  return did({ kind: 'team-removed', team: id }, [...edit('sections', section, { teamOrder }), remove('teams', team)]);
}

function sideOf(match: Match | undefined, team: number): Color | undefined {
  return match?.lineups ? COLORS.find((side) => match[side] === team) : undefined;
}

export function setLineup(context: Context, command: CommandOf<'set-lineup'>): Outcome {
  const { state, register, by } = context;
  const team = byId(state.teams, command.team);
  const play = team && teamPlayOf(byId(state.sections, team.section)!);
  if (!team || !play) return refuse('unknown-team');
  const fielded = command.lineup?.filter((id) => id !== null) ?? [];
  const isOwn = fielded.every((id, index) => team.players.includes(id) && fielded.indexOf(id) === index);
  if (!isOwn || (command.lineup?.length ?? 0) > play.boards) return refuse('bad-lineup');
  if (by === 'captain') {
    if (
      fielded.some(
        (id) => byId(state.players, id)?.attendance === 'withdrawn' || !personOf(register, byId(state.players, id)!),
      )
    )
      return refuse('bad-lineup');
    if (team.players.filter((id) => fielded.includes(id)).join() !== fielded.join())
      return refuse('lineup-out-of-order');
  }
  const lineup = command.lineup && Array.from({ length: play.boards }, (_, board) => command.lineup?.[board] ?? null);
  const event = { kind: 'lineup-set', team: team.id } as const;
  if (command.match === undefined) return did(event, edit('teams', team, { lineup }));
  const match = byId(state.matches, command.match);
  const side = sideOf(match, team.id);
  if (!match || !side) return refuse('unknown-match');
  if (!lineup) return refuse('bad-lineup');
  return by === 'captain' && hasMatchBegun(state, match)
    ? refuse('match-has-begun')
    : reseat(context, match, side, lineup);
}

/** A wooden board keeps its result, so this also corrects who played. An online game belongs to those who began it. */
function reseat(context: Context, match: Match, side: Color, lineup: Lineup): Outcome {
  const { state, newGameId } = context;
  const section = byId(state.sections, match.section)!;
  const lineups = { ...match.lineups!, [side]: lineup };
  const additions = new Additions(context, section, formatOf(section).isRolling);
  const changes = edit('matches', match, { lineups });
  const opened: Pairing[] = [];
  for (const [index, pair] of pairsOfMatch(section, { lineups }).entries()) {
    const [was, is] = [match.lineups![side][index] ?? null, lineup[index]];
    const board = boardsOfMatch(state, match).find(({ inMatch }) => inMatch?.number === index + 1);
    if (was === is) continue;
    if (board?.game && board.game.status !== 'waiting') return refuse('board-is-online', { pairings: [board.id] });
    if (board && !pair && boardResultOf(board) !== null && !isForfeit(boardResultOf(board)))
      return refuse('board-decided', { pairings: [board.id] });
    if (board && pair) {
      const seated = { ...board, [colorOf(board, was!)!]: is, relay: null, penalties: {} };
      opened.push({ ...seated, game: openingGame(state, seated, newGameId) });
      changes.push(...edit('pairings', board, opened.at(-1)!));
    } else if (board) changes.push(remove('pairings', board));
    else if (pair) opened.push(additions.board(match.round, pair, { inMatch: { match: match.id, number: index + 1 } }));
  }
  return did({ kind: 'lineup-set', team: match[side] }, [...changes, ...additions.changes], {
    commands: unattendedStarts(state, opened),
  });
}

export function forfeitMatch(
  { state, nowMs }: Context,
  { team, isForfeit: isAway = true, ...command }: CommandOf<'forfeit-match'>,
): Outcome {
  const match = byId(state.matches, command.match);
  const side = sideOf(match, team);
  if (!match || !side) return refuse('unknown-match');
  const boards = boardsOfMatch(state, match);
  const played = boards.filter((board) => boardResultOf(board) !== null && !isForfeit(boardResultOf(board)));
  if (played.length > 0) return refuse('board-decided', { pairings: played.map(({ id }) => id) });
  const came = (one: Color): boolean =>
    one === side ? !isAway : !match.forfeit || scoreOf(match.forfeit, one) === 'forfeit-win';
  const rulings = boards.flatMap((board) => {
    const result = forfeitResult((color) => came(match.lineups!.white.includes(board[color]) ? 'white' : 'black'));
    if (result === boardResultOf(board)) return [];
    return edit('pairings', board, {
      ruling: result && { result, isProvisional: false, by: 'director', atMs: nowMs },
      conflict: null,
    });
  });
  return did({ kind: 'match-forfeited', team }, [
    ...edit('matches', match, { forfeit: forfeitResult(came) as Match['forfeit'] }),
    ...rulings,
  ]);
}

export function decideMatch({ state }: Context, { match: id, winner }: CommandOf<'decide-match'>): Outcome {
  const match = byId(state.matches, id);
  const section = match && byId(state.sections, match.section)!;
  const tie =
    section && formatOf(section).hasBracket
      ? bracketOf(state, section)
          .flat()
          .find((one) => one.match === match)
      : undefined;
  if (!match || !tie || (winner !== null && !tie.sides.includes(winner))) return refuse('unknown-match');
  if (winner !== null && !tie.state?.isLevel) return refuse('not-allowed');
  return did(
    { kind: 'match-decided', section: match.section, round: match.round },
    edit('matches', match, { chosen: winner }),
  );
}

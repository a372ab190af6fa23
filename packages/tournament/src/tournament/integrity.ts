import { byId } from './evolve.ts';
import { formatOf } from './formats/index.ts';
import { isOpen } from './results.ts';
import { rollingSections } from './sheet.ts';
import { LIST_NAMES, type Tournament } from './state.ts';
import { teamPlayOf } from './teams/teams.ts';

/** The first way in which a tournament contradicts itself, or `null`. It guards undo and restoring a backup. */
export function flawOf(state: Tournament): string | null {
  return (
    listFlaw(state) ??
    playerFlaw(state) ??
    roundFlaw(state) ??
    placeFlaw(state) ??
    boardFlaw(state) ??
    teamFlaw(state) ??
    matchFlaw(state)
  );
}

function listFlaw(state: Tournament): string | null {
  for (const list of LIST_NAMES) {
    let last = 0;
    for (const { id } of state[list]) {
      if (id <= last || id > state.lastIds[list]) return `The ids of the ${list} are out of order.`;
      last = id;
    }
  }
  return state.sections.length === 0 ? 'There is no section.' : null;
}

function playerFlaw({ players, sections }: Tournament): string | null {
  const devices = new Set<string>();
  for (const { id, section, device } of players) {
    if (!byId(sections, section)) return `Player ${id} is in no section.`;
    if (device !== null && devices.has(device)) return `Player ${id} has another player's device.`;
    if (device !== null) devices.add(device);
  }
  return null;
}

function roundFlaw(state: Tournament): string | null {
  for (const own of state.sections) {
    const { id, order } = own;
    const rounds = state.rounds.filter(({ section }) => section === id);
    if (rounds.some(({ isRolling = false }) => isRolling !== formatOf(own).isRolling))
      return `Section ${id} has rounds of another format.`;
    if (rounds.some(({ number }, index) => number !== index + 1)) return `A round of section ${id} is missing.`;
    if (!formatOf(own).hasFixedTable || rounds.length === 0) continue;
    const isTable = order.length >= 2 && new Set(order).size === order.length;
    if (!isTable || order.some((player) => byId(state.players, player)?.section !== id)) {
      return `The round-robin table of section ${id} is incomplete.`;
    }
  }
  if (state.rounds.some(({ section }) => !byId(state.sections, section))) return 'A round is in no section.';
  return state.settings.isFinished && state.pairings.some(isOpen) ? 'It is finished, but a board is open.' : null;
}

function placeFlaw({ players, rounds, pairings }: Tournament): string | null {
  const rolling = rollingSections({ rounds });
  const placed = new Map<number, Set<number>>();
  const key = (section: number, round: number): number => section * 1000 + round;
  for (const { section, number } of rounds) placed.set(key(section, number), new Set());
  const place = (player: number, section: number, round: number): string | null => {
    const others = placed.get(key(section, round));
    if (!others) return `Round ${round} has a board but was never published.`;
    if (byId(players, player)?.section !== section) return `Round ${round} has an unknown player, ${player}.`;
    if (others.has(player) && !rolling.has(section)) return `Player ${player} is in round ${round} twice.`;
    others.add(player);
    return null;
  };
  for (const { section, round, white, black } of pairings) {
    if (white === black) return `Player ${white} is in round ${round} twice.`;
    const flaw = place(white, section, round) ?? place(black, section, round);
    if (flaw) return flaw;
  }
  const byeFlaws = rounds.flatMap(({ section, number, byes }) => byes.map((player) => place(player, section, number)));
  return byeFlaws.find((flaw) => flaw !== null) ?? null;
}

function boardFlaw(state: Tournament): string | null {
  const used = new Set<number>();
  const rolling = rollingSections(state);
  for (const { round, board } of state.pairings.filter(({ section }) => !rolling.has(section))) {
    if (used.has(board * 1000 + round)) return `Round ${round} has two boards with the number ${board}.`;
    used.add(board * 1000 + round);
  }
  return null;
}

function teamFlaw({ teams, players, sections, rounds }: Tournament): string | null {
  const members = new Set<number>();
  for (const team of teams) {
    if (!byId(sections, team.section)) return `Team ${team.id} is in no section.`;
    for (const id of team.players) {
      if (byId(players, id)?.section !== team.section || members.has(id))
        return `Player ${id} cannot be in team ${team.id}.`;
      members.add(id);
    }
  }
  const named = [
    ...sections.flatMap(({ id: section, teamOrder }) => teamOrder.map((team) => ({ section, team }))),
    ...rounds.flatMap(({ section, teamByes = [] }) => teamByes.map((team) => ({ section, team }))),
  ];
  const missing = named.find(({ section, team }) => byId(teams, team)?.section !== section);
  return missing ? `There is no team ${missing.team}.` : null;
}

function matchFlaw(state: Tournament): string | null {
  const taken = new Set<string>();
  const isRepeated = (key: string): boolean => taken.has(key) || !taken.add(key);
  const published = new Set(state.rounds.map(({ section, number }) => `${section} ${number}`));
  for (const { id, section, round, number, white, black, lineups } of state.matches) {
    const own = byId(state.sections, section);
    if (!own || !published.has(`${section} ${round}`)) return `Match ${id} is in no round.`;
    if (!!teamPlayOf(own) !== !!lineups) return `Match ${id} is of another format.`;
    const sides = [white, black].map((side) =>
      byId<{ id: number; section: number }>(lineups ? state.teams : state.players, side),
    );
    const fielded = lineups
      ? [...lineups.white, ...lineups.black].flatMap((player) => (player ? [byId(state.players, player)] : []))
      : [];
    if ([...sides, ...fielded].some((one) => one?.section !== section))
      return `Match ${id} has an unknown side or player.`;
    const keys = [`match ${number}`, `side ${white}`, `side ${black}`].map((key) => `${section} ${round} ${key}`);
    if (keys.some(isRepeated)) return `Match ${id} repeats another of its round.`;
  }
  for (const { id, section, round, inMatch } of state.pairings) {
    if (!inMatch) continue;
    const match = byId(state.matches, inMatch.match);
    if (match?.section !== section || match.round !== round || isRepeated(`${match.id} board ${inMatch.number}`))
      return `Board ${id} has no place in a match.`;
  }
  return null;
}

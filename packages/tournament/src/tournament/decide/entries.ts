import { dayAt, isNewImpossibleBirth } from '../../person/dates.ts';
import { detailsOf } from '../../person/details.ts';
import { groupKey } from '../../text.ts';
import {
  arriving,
  attending,
  canCheckIn,
  inRoundOrder,
  isInOpenSession,
  lateEntryByes,
  NEVER_AWAY,
} from '../attendance.ts';
import { add, defined, edit, remove } from '../changes.ts';
import type { Entry, PlayerEdit } from '../commands.ts';
import { applyChanges, byId } from '../evolve.ts';
import { formatOf, totalRoundsOf } from '../formats/index.ts';
import { whyNoHalfBye } from '../half-byes.ts';
import { TOURNAMENT_LIMITS } from '../limits.ts';
import type { Change } from '../log.ts';
import { forgetting, personOf, variantOfGroup } from '../people.ts';
import { roundsPublished, wasEverPaired } from '../sheet.ts';
import type { Person, Player, RequestedBye, Section, Tournament } from '../state.ts';
import { type CommandOf, type Context, did, type Outcome, refuse } from './decision.ts';
import { playerOfDevice } from './devices.ts';
import { newSection } from './setup.ts';

export function addPlayers({ state, register }: Context, { entries }: CommandOf<'add-players'>): Outcome {
  if (state.players.length + entries.length > TOURNAMENT_LIMITS.players) return refuse('too-many-players');
  if (entries.some(({ section }) => section !== undefined && !byId(state.sections, section))) {
    return refuse('unknown-section');
  }
  const added = sectionsForGroups(state, entries);
  const sections = [...state.sections, ...added];
  if (sections.length > TOURNAMENT_LIMITS.sections) return refuse('too-many-sections');
  const people = entries.map((entry, index): Person => {
    return { ...detailsOf(entry), id: register.lastPersonId + 1 + index, player: state.lastIds.players + 1 + index };
  });
  const players = entries.map((entry, index): Player => {
    const named = entry.group ? sections.find(({ name }) => groupKey(name) === groupKey(entry.group)) : undefined;
    const section = entry.section ?? (named ?? sections[0])?.id ?? 1;
    const { attendance = 'expected', rating = null, member = null } = entry;
    const byes = byesAsked(state, byId(sections, section)!, entry.halfByes);
    return {
      id: state.lastIds.players + 1 + index,
      person: register.lastPersonId + 1 + index,
      ...{ section, member, rating, attendance, fixedBoard: null, device: null, isOnScreen: false, formerDevice: null },
      kFactor: entry.kFactor ?? null,
      ...NEVER_AWAY,
      byes: attendance === 'present' ? lateEntryByes(state, section, byes) : byes,
    };
  });
  return did(
    { kind: 'players-added', players: players.map(({ id }) => id) },
    [...added.map((section) => add('sections', section)), ...players.map((player) => add('players', player))],
    players.length > 0 ? { register: enrolled(register, people) } : {},
  );
}

function byesAsked(state: Tournament, section: Section, rounds: readonly number[] = []): RequestedBye[] {
  const byes: RequestedBye[] = [];
  for (const round of new Set(formatOf(section).allows.byes ? rounds : [])) {
    const isOverLimit = whyNoHalfBye(state.settings.halfByeLimit, section.totalRounds, byes, round);
    byes.push({ round, bye: isOverLimit ? 'zero' : 'half' });
  }
  return inRoundOrder(byes);
}

function enrolled(register: Context['register'], people: readonly Person[]): Context['register'] {
  return { ...register, people: [...register.people, ...people], lastPersonId: register.lastPersonId + people.length };
}

/** New sections for the groups that entries name, with the format of the first. */
function sectionsForGroups(state: Tournament, entries: readonly Entry[]): Section[] {
  const known = new Set(state.sections.map(({ name }) => groupKey(name)));
  const { system, totalRounds, durationMs, hasStreakBonus, knockout, keizer, teamPlay } = state.sections[0] ?? {};
  const added: Section[] = [];
  for (const { section, group } of entries) {
    if (section !== undefined || !group || known.has(groupKey(group))) continue;
    known.add(groupKey(group));
    const setup = { name: group, variant: variantOfGroup(group), system, totalRounds };
    const rules = { durationMs, hasStreakBonus, knockout, keizer, teamPlay };
    added.push(newSection(state.lastIds.sections + 1 + added.length, { ...setup, ...rules }));
  }
  return added;
}

export function setAttendance({ state, register }: Context, command: CommandOf<'set-attendance'>): Outcome {
  const changes: Change[] = [];
  for (const id of new Set(command.players)) {
    const player = byId(state.players, id);
    if (!player) return refuse('unknown-player', { players: [id] });
    const isArriving = command.attendance === 'present' && player.attendance !== 'present';
    const fields = isArriving ? arriving(state, player) : attending(state, player, command.attendance);
    if (personOf(register, player)) changes.push(...edit('players', player, fields));
    else if (command.players.length === 1) return refuse('player-erased', { players: [id] });
  }
  return did({ kind: 'attendance-set', players: changes.map(({ id }) => id), attendance: command.attendance }, changes);
}

export function checkIn(context: Context): Outcome {
  const { state } = context;
  const player = playerOfDevice(context);
  if (!player) return refuse('no-name-claimed');
  const isAllowed = canCheckIn(state, player.id);
  if (!isAllowed && player.attendance !== 'present') return refuse('not-allowed');
  const changes = isAllowed ? edit('players', player, arriving(state, player)) : [];
  return did({ kind: 'attendance-set', players: [player.id], attendance: 'present' }, changes);
}

export function takeBreak(context: Context): Outcome {
  const player = playerOfDevice(context);
  if (!player) return refuse('no-name-claimed');
  if (!isInOpenSession(context.state, player.section) || player.attendance === 'withdrawn')
    return refuse('not-allowed');
  return did(
    { kind: 'attendance-set', players: [player.id], attendance: 'expected' },
    edit('players', player, { attendance: 'expected' }),
  );
}

export function editPlayer({ state, register, nowMs }: Context, command: PlayerEdit): Outcome {
  const player = byId(state.players, command.player);
  if (!player) return refuse('unknown-player');
  const person = personOf(register, player);
  if (!person) return refuse('player-erased');
  const { rating, kFactor, section = player.section, fixedBoard } = command;
  if (!byId(state.sections, section)) return refuse('unknown-section');
  if (section !== player.section && hasPlace(state, player)) return refuse('player-has-played');
  const holder = state.players.find((other) => other !== player && fixedBoard && other.fixedBoard === fixedBoard);
  if (holder) return refuse('board-taken', { players: [holder.id] });
  if (isNewImpossibleBirth(command.details?.born, person.born, dayAt(nowMs))) return refuse('impossible-birth');
  const edited = { ...person, ...defined(command.details ?? {}) };
  const isRenewed = Object.entries(edited).some(([key, value]) => person[key as keyof Person] !== value);
  const personId = isRenewed ? register.lastPersonId + 1 : person.id;
  return did(
    { kind: 'player-edited', player: player.id },
    edit('players', player, { rating, kFactor, section, fixedBoard, person: personId }),
    isRenewed ? { register: enrolled(register, [{ ...edited, id: personId }]) } : {},
  );
}

export function editPlayers(context: Context, { edits }: CommandOf<'edit-players'>): Outcome {
  let { state, register } = context;
  const changes: Change[] = [];
  // A second change of one player would hide the first from undo, so the last stands for both.
  for (const one of new Map(edits.map((each) => [each.player, each])).values()) {
    const edited = editPlayer({ ...context, state, register }, one);
    if (!edited.ok) return refuse(edited.error.code, { players: [one.player], ...edited.error });
    changes.push(...edited.value.changes);
    state = applyChanges(state, edited.value.changes);
    register = edited.value.register ?? register;
  }
  return did({ kind: 'players-edited', players: changes.map(({ id }) => id) }, changes, { register });
}

/** Whether a section's rounds or table depend on this player. */
function hasPlace(state: Tournament, player: Player): boolean {
  const section = byId(state.sections, player.section);
  const isInTable = section && formatOf(section).hasFixedTable && section.order.includes(player.id);
  return wasEverPaired(state, player.id) || (!!isInTable && roundsPublished(state, player.section) > 0);
}

export function setBye({ state }: Context, { player: id, round, bye }: CommandOf<'set-bye'>): Outcome {
  const player = byId(state.players, id);
  if (!player) return refuse('unknown-player');
  const isPaired =
    state.pairings.some((pairing) => pairing.round === round && (pairing.white === id || pairing.black === id)) ||
    state.rounds.some(({ number, byes }) => number === round && byes.includes(id));
  if (isPaired && bye !== null) return refuse('already-paired', { players: [id] });
  const totalRounds = totalRoundsOf(state, byId(state.sections, player.section)!);
  const booked = [...player.byes, ...player.heldByes];
  const overLimit = bye === 'half' && whyNoHalfBye(state.settings.halfByeLimit, totalRounds, booked, round);
  if (overLimit) return refuse(overLimit, { players: [id] });
  const byes = inRoundOrder([
    ...player.byes.filter((other) => other.round !== round),
    ...(bye ? [{ round, bye }] : []),
  ]);
  const heldByes = player.heldByes.filter((held) => held.round !== round);
  return did({ kind: 'bye-set', player: id, round, bye }, edit('players', player, { byes, heldByes }));
}

export function erasePlayer({ state, register }: Context, { player: id }: CommandOf<'erase-player'>): Outcome {
  const player = byId(state.players, id);
  if (!player) return refuse('unknown-player');
  const changes = hasPlace(state, player)
    ? edit('players', player, {
        ...attending(state, player, 'withdrawn'),
        device: null,
        isOnScreen: false,
        formerDevice: null,
        fixedBoard: null,
        leftOutOf: null,
        kFactor: null,
      })
    : [remove('players', player)];
  const signUps = register.signUps.filter((signUp) => signUp.player !== id);
  return did({ kind: 'player-erased', player: id }, changes, { register: { ...forgetting(register, [id]), signUps } });
}

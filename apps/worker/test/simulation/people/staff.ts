import { COLORS } from '@pawnhall/engine';
import { newSecret } from '@pawnhall/protocol/client';
import type { ClubCommand } from '@pawnhall/protocol/club';
import type { TournamentCommand } from '@pawnhall/protocol/tournament';
import {
  currentPairings,
  draftRound,
  isOnline,
  openBoards,
  progressOf,
  USUAL_TEAM_PLAY,
  type TournamentView,
} from '@pawnhall/tournament/tournament';
import { isDeepStrictEqual } from 'node:util';
import type { Dice } from '../runtime/dice.ts';

const RESULTS = ['1-0', '0-1', '1/2-1/2', '+-'] as const;
const ROUNDS_AN_EVENING = 3;
const TEAMS = [
  [1, 4],
  [2, 5],
  [3, 6],
];

export const FORMATS = [
  { system: 'swiss' },
  { system: 'arena', durationMs: 60_000 },
  { system: 'knockout' },
  { system: 'round-robin', teamPlay: { ...USUAL_TEAM_PLAY, boards: 2 } },
  { system: 'keizer' },
  { system: 'round-robin' },
  { system: 'swiss', teamPlay: { ...USUAL_TEAM_PLAY, boards: 2 } },
  { system: 'knockout', teamPlay: { ...USUAL_TEAM_PLAY, boards: 2 } },
] as const;
type Format = (typeof FORMATS)[number];

/** What the teacher does next at the desk: mostly what the meeting needs, and otherwise anything at all. */
export function teacherCommand(view: TournamentView, format: Format, dice: Dice): TournamentCommand {
  const open = openBoards(view);
  if (view.rounds.length === 0 && dice.chance(0.2)) {
    return { type: 'configure', settings: { broadcastDelayMs: dice.pick([0, 5000]), isUnattended: dice.chance(0.4) } };
  }
  const [section] = view.sections;
  if (
    view.rounds.length === 0 &&
    Object.entries(format).some(([key, value]) => !isDeepStrictEqual(section[key], value))
  )
    return { type: 'edit-section', section: section.id, setup: format };
  if (view.rounds.length === 0 && format.teamPlay && view.teams.length < TEAMS.length)
    return {
      type: 'add-team',
      section: section.id,
      name: `Team ${view.teams.length}`,
      players: TEAMS[view.teams.length],
    };
  if (progressOf(view).toStart.length > 0) return { type: 'pair' };
  // An arena pairs by itself.
  if (open.length === 0 && section.system === 'arena' && dice.chance(0.8)) return { type: 'pair' };
  if (open.length === 0) {
    const { drafts } = draftRound(view);
    const isLast = drafts.length === 0 || view.rounds.length >= ROUNDS_AN_EVENING;
    return isLast ? { type: 'finish' } : { type: 'publish', drafts };
  }
  if (dice.chance(0.4)) {
    if (open.some(({ game }) => game?.status === 'paused')) return { type: 'resume' };
    if (open.some(({ game }) => game?.status === 'waiting')) return { type: 'start-clocks' };
  }
  if (dice.chance(0.3)) return resultFor(dice.pick(open), dice);

  const board = dice.pick(currentPairings(view));
  const { id: pairing, attempt } = board;
  return dice.pick<TournamentCommand>([
    resultFor(board, dice),
    { type: 'set-result', pairing, attempt, result: null },
    { type: 'pause' },
    { type: 'reopen-game', pairing },
    { type: 'replay', pairing, attempt },
    { type: 'take-back', pairing, plies: 1 },
    { type: 'finish-on-wood', pairing },
    { type: 'add-time', pairing, color: dice.pick(COLORS), ms: dice.between(1000, 30_000), reason: 'lost-time' },
    { type: 'free-name', player: board.white },
    { type: 'announce', text: `Notice ${view.version}` },
    { type: 'replace-link', link: 'watch', secret: newSecret() },
    { type: 'postpone', pairings: [pairing], isPostponed: dice.chance(0.7) },
    { type: 'undo', version: view.version },
  ]);
}

export function assistantCommand(view: TournamentView, dice: Dice): TournamentCommand | undefined {
  const wooden = openBoards(view).filter((board) => !isOnline(board));
  return wooden.length > 0 ? resultFor(dice.pick(wooden), dice) : undefined;
}

export function rosterCommand(dice: Dice): ClubCommand {
  const name = `${dice.pick(['Ida', 'Jon', 'Kit'])} Number${dice.between(1, 999)}`;
  return dice.pick<ClubCommand>([
    { type: 'add-members', members: [{ name }] },
    { type: 'edit-member', member: dice.between(1, 6), details: { name } },
    { type: 'erase-member', member: dice.between(6, 8) },
  ]);
}

function resultFor({ id, attempt }: { id: number; attempt: number }, dice: Dice): TournamentCommand {
  return { type: 'set-result', pairing: id, attempt, result: dice.pick(RESULTS) };
}

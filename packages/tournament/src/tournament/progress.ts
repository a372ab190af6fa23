import { type SectionProblem, sectionsInUse } from './draft.ts';
import { boardsInPlay, type EarlierGame, heldBoards } from './earlier-games.ts';
import { formatOf, totalRoundsOf } from './formats/index.ts';
import { holdsUpPairing } from './results.ts';
import { openBoards, rollingSections, roundsPublished } from './sheet.ts';
import type { OnlineGame, Pairing, Section } from './state.ts';
import type { Sheet } from './view-types.ts';

/** How far the tournament has got, from which the desk picks the next step. */
export type Progress = {
  /** The latest round of any section, or 0. */
  readonly round: number;
  readonly nextRound: number;
  /** The sections that can be paired, now or as soon as their boards have results. */
  readonly toPair: readonly Section[];
  /** The arenas that can begin, and the knockouts that have a match that can. They need no draft. */
  readonly toStart: readonly Section[];
  /** Why each other section that has players cannot. */
  readonly problems: readonly SectionProblem[];
  /** No section that can be paired has rounds planned that it has not played. */
  readonly mayEnd: boolean;
  readonly open: readonly Pairing[];
  /** The open boards that hold up a pairing. */
  readonly blocking: readonly Pairing[];
  /** By id, the online boards that wait for a player to finish an earlier game. */
  readonly held: ReadonlyMap<number, EarlierGame>;
  /** Without those that are held. */
  readonly live: Readonly<Record<OnlineGame['status'], readonly Pairing[]>>;
};

export function progressOf(sheet: Sheet): Progress {
  const toPair: Section[] = [];
  const toStart: Section[] = [];
  const problems: SectionProblem[] = [];
  for (const section of sectionsInUse(sheet)) {
    const plan = formatOf(section).next(sheet, section);
    if (plan.ok && formatOf(section).isRolling) toStart.push(section);
    else if (plan.ok || (plan.error.code === 'boards-open' && !formatOf(section).isRolling)) toPair.push(section);
    else problems.push({ ...plan.error, section: section.id });
  }
  const played = ({ id }: Section): number => roundsPublished(sheet, id);
  const round = Math.max(0, ...sheet.sections.map(played));
  const open = openBoards(sheet);
  const rolling = rollingSections(sheet);
  const inPlay = new Set(boardsInPlay(sheet));
  const live = (status: OnlineGame['status']): Pairing[] =>
    open.filter((pairing) => inPlay.has(pairing) && pairing.game?.status === status);
  return {
    round,
    nextRound: Math.min(round, ...toPair.map(played)) + 1,
    toPair,
    toStart,
    problems,
    mayEnd: toStart.length === 0 && toPair.every((section) => totalRoundsOf(sheet, section) === null),
    open,
    blocking: open.filter((pairing) => holdsUpPairing(pairing) && !rolling.has(pairing.section)),
    held: heldBoards(sheet),
    live: { waiting: live('waiting'), playing: live('playing'), paused: live('paused'), over: live('over') },
  };
}

import { boardClock } from '../board-clock.ts';
import { add, defined, edit, editSettings, isSame, remove } from '../changes.ts';
import type { SectionSetup } from '../commands.ts';
import { USUAL_RULES } from '../defaults.ts';
import { applyChanges, byId } from '../evolve.ts';
import { DEFAULT_SYSTEM, formatOf } from '../formats/index.ts';
import { TOURNAMENT_LIMITS } from '../limits.ts';
import type { Change } from '../log.ts';
import { isLive } from '../seats.ts';
import { openBoards, roundsPublished } from '../sheet.ts';
import type { Pairing, Section, Settings, Tournament } from '../state.ts';
import { boardColorsOf, teamPlayOf } from '../teams/teams.ts';
import { type CommandOf, type Context, did, type Outcome, refuse } from './decision.ts';

export function newSection(id: number, setup: Partial<SectionSetup>): Section {
  return {
    name: '',
    variant: 'standard',
    system: DEFAULT_SYSTEM,
    totalRounds: null,
    initialColor: 'white',
    clock: 'tournament',
    isAccelerated: false,
    dates: [],
    prizes: [],
    ...USUAL_RULES,
    ...defined(setup),
    id,
    order: [],
    teamOrder: [],
    playoff: [],
    accelerations: [],
    forbidden: [],
    recentOpponents: [],
    recentByes: [],
  };
}

export function configure(context: Context, { settings }: CommandOf<'configure'>): Outcome {
  const changes = editSettings(context.state.settings, settings);
  const changed = changes.flatMap(({ after }) => Object.keys(after ?? {}) as (keyof Settings)[]);
  return did({ kind: 'configured', settings: changed }, [...changes, ...renewWaitingGames(context, changes)]);
}

/** A game's clock and variant are fixed when it is opened, so those that have not begun are opened anew. */
function renewWaitingGames({ state, newGameId }: Context, changes: readonly Change[]): Change[] {
  const changed = applyChanges(state, changes);
  const setupIn = (tournament: Tournament, pairing: Pairing): object => ({
    clock: boardClock(tournament, pairing),
    variant: byId(tournament.sections, pairing.section)?.variant,
  });
  return state.pairings
    .filter(isLive)
    .filter(
      (pairing) => pairing.game.status === 'waiting' && !isSame(setupIn(state, pairing), setupIn(changed, pairing)),
    )
    .flatMap((pairing) => edit('pairings', pairing, { game: { ...pairing.game, id: newGameId() } }));
}

export function addSection({ state }: Context, { setup }: CommandOf<'add-section'>): Outcome {
  if (state.sections.length >= TOURNAMENT_LIMITS.sections) return refuse('too-many-sections');
  const section = newSection(state.lastIds.sections + 1, setup);
  return did({ kind: 'section-added', section: section.id }, [add('sections', section)]);
}

/** What the matches that have been paired rest on. */
function matchRulesOf(section: Section): unknown[] {
  const { games, playoffs } = section.knockout;
  const play = teamPlayOf(section);
  return play ? boardColorsOf(play) : formatOf(section).hasBracket ? [games, playoffs] : [];
}

export function editSection(context: Context, { section: id, setup }: CommandOf<'edit-section'>): Outcome {
  const { state } = context;
  const section = byId(state.sections, id);
  if (!section) return refuse('unknown-section');
  const published = roundsPublished(state, id);
  const { system = section.system, totalRounds, isAccelerated = section.isAccelerated } = setup;
  const isSwitched = isAccelerated !== section.isAccelerated;
  const edited = { ...section, ...defined(setup) };
  const [was, is] = [formatOf(section), formatOf(edited)];
  const isTakenOver = was === is || (is.allows.takingOver && !was.isRolling);
  const needsFreshStart = isSwitched || !isTakenOver || !isSame(matchRulesOf(section), matchRulesOf(edited));
  if (published > 0 && (needsFreshStart || (totalRounds ?? published) < published)) return refuse('section-started');
  const outgrown = system !== section.system && published > 0 ? { totalRounds: null } : {};
  const changes = edit('sections', section, {
    ...outgrown,
    ...(isSwitched && { accelerations: [] }),
    ...defined(setup),
  });
  return did({ kind: 'section-edited', section: id }, [...changes, ...renewWaitingGames(context, changes)]);
}

export function removeSection({ state }: Context, { section: id }: CommandOf<'remove-section'>): Outcome {
  const section = byId(state.sections, id);
  if (!section) return refuse('unknown-section');
  const isInUse = state.sections.length === 1 || [...state.players, ...state.teams].some((one) => one.section === id);
  if (isInUse) return refuse('section-in-use');
  return did({ kind: 'section-removed', section: id }, [remove('sections', section)]);
}

export function announce({ register, nowMs }: Context, { text }: CommandOf<'announce'>): Outcome {
  const announcement = text ? { text, atMs: nowMs } : null;
  return did({ kind: 'announced' }, [], { register: { ...register, announcement } });
}

/** Replaces the section's play-off order. Several play-offs go in one list, since only level players are compared. */
export function enterPlayoff({ state }: Context, { section: id, order }: CommandOf<'enter-playoff'>): Outcome {
  const section = byId(state.sections, id);
  if (!section) return refuse('unknown-section');
  const strangers = order.filter((player) => byId(state.players, player)?.section !== id);
  if (strangers.length > 0) return refuse('unknown-player', { players: strangers });
  return did({ kind: 'playoff-entered', section: id }, edit('sections', section, { playoff: [...new Set(order)] }));
}

export function finish({ state }: Context): Outcome {
  const open = openBoards(state);
  if (open.length > 0) return refuse('boards-open', { pairings: open.map(({ id }) => id) });
  return did({ kind: 'finished' }, editSettings(state.settings, { isFinished: true }));
}

export function reopenTournament({ state }: Context): Outcome {
  return did({ kind: 'tournament-reopened' }, editSettings(state.settings, { isFinished: false }));
}

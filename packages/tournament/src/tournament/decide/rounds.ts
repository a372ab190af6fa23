import { COLORS, err } from '@pawnhall/engine';
import { attending } from '../attendance.ts';
import { boardsOf } from '../board-numbers.ts';
import { add, edit, remove } from '../changes.ts';
import type { SectionDraft } from '../commands.ts';
import { accelerationsOf } from '../crosstable.ts';
import { draftRound, resultsDigest } from '../draft.ts';
import { applyChanges, byId } from '../evolve.ts';
import { Additions } from '../formats/additions.ts';
import { formatOf } from '../formats/index.ts';
import type { Change } from '../log.ts';
import { matchesOf } from '../matches.ts';
import { personOf } from '../people.ts';
import { isForfeit, boardResultOf } from '../results.ts';
import { currentRound, pairingsOf, placeOf, roundsPublished } from '../sheet.ts';
import type { Pairing, Player, Tournament } from '../state.ts';
import type { Sheet } from '../view-types.ts';
import { directorView } from '../view.ts';
import { boardRef, type CommandOf, type Context, type BoardCommand, did, type Outcome, refuse } from './decision.ts';

/**
 * Drafts and publishes the next round of every section that is ready. Unlike the desk it leaves no no-show out, since
 * nobody has seen a draft and agreed to that.
 */
export function pair(context: Context, { sections }: CommandOf<'pair'>): Outcome {
  const moment = { nowMs: context.nowMs, isAskedFor: context.by !== 'server' };
  const { drafts, problems } = draftRound(directorView(context), { sections, moment });
  if (drafts.length > 0) return publish(context, { type: 'publish', drafts });
  // An arena has paired whoever it can by itself.
  if (problems.some(({ code }) => code === 'nobody-free')) return did({ kind: 'published', rounds: [] }, []);
  // Open boards come first, since their results may be all that is missing.
  const open = problems.flatMap(({ code, pairings = [] }) => (code === 'boards-open' ? pairings : []));
  return open.length > 0 ? refuse('boards-open', { pairings: open }) : refuse(problems[0]?.code ?? 'too-few-players');
}

export function publish(context: Context, { drafts, leaveOut = [] }: CommandOf<'publish'>): Outcome {
  if (drafts.length === 0) return refuse('too-few-players');
  const changes = context.state.players
    .filter(({ id }) => leaveOut.includes(id))
    .flatMap((player) => leavingOut(context.state, player));
  let state = applyChanges(context.state, changes);
  // Boards that are numbered a round at a time come first, and the others take what is left.
  const plain = drafts.filter(({ section }) => hasPlainRounds(state, section));
  const boards = boardsOf(state, plain);
  for (const [index, draft] of [...plain, ...drafts.filter((one) => !plain.includes(one))].entries()) {
    const made = publishSection({ ...context, state }, draft, boards[index] ?? []);
    if (!made.ok) return made;
    changes.push(...made.value.changes);
    state = applyChanges(state, made.value.changes);
  }
  const added = state.pairings.filter(({ id }) => id > context.state.lastIds.pairings);
  const rounds = drafts.map(({ section, round }) => ({ section, round }));
  return did({ kind: 'published', rounds }, changes, { commands: unattendedStarts(state, added) });
}

/** Whether a section's draft is just a board for each pair of players, whose numbers `boardsOf` can tell beforehand. */
export function hasPlainRounds(sheet: Sheet, sectionId: number): boolean {
  const section = byId(sheet.sections, sectionId);
  return !section || !formatOf(section).publish;
}

function leavingOut(state: Tournament, player: Player): Change[] {
  const leftOutOf = player.attendance === 'present' ? roundsPublished(state, player.section) + 1 : player.leftOutOf;
  return edit('players', player, { ...attending(state, player, 'withdrawn'), leftOutOf });
}

function publishSection(context: Context, draft: SectionDraft, boards: readonly number[]): Outcome {
  const { state, nowMs } = context;
  const section = byId(state.sections, draft.section);
  if (!section) return refuse('unknown-section');
  const format = formatOf(section);
  if (!format.isRolling && draft.round <= roundsPublished(state, section.id)) return refuse('round-already-published');
  const next = format.next(state, section, { nowMs, isAskedFor: true });
  if (!next.ok) return next;
  const { round, available } = next.value;
  const isStale = draft.basis !== undefined && draft.basis !== resultsDigest(state, section.id);
  if ((draft.round !== round && !format.isRolling) || isStale) return refuse('draft-outdated');
  if (!format.allows.handEdits && draft.departures.includes('fixed-by-hand')) return refuse('not-allowed');
  const refusal = format.check(state, section, next.value, draft);
  if (refusal) return err(refusal);
  const additions = new Additions(context, section, format.isRolling);
  if (format.publish) format.publish(additions, section, draft);
  else {
    const here = new Set(available);
    additions.editSection({ order: format.order(state, section), accelerations: accelerationsOf(state, section) });
    additions.round(round, { byes: draft.bye === null ? [] : [draft.bye], departures: draft.departures });
    draft.pairs.forEach((pair, index) => additions.board(round, pair, { here, number: boards[index] ?? 0 }));
  }
  return did({ kind: 'published', rounds: [] }, additions.changes);
}

export function unattendedStarts(state: Tournament, pairings: readonly Pairing[]): BoardCommand[] {
  const { isUnattended, boards } = state.settings;
  // An arena's games begin at all times, so nobody could start each one's clocks.
  const startsItself = ({ section }: Pairing): boolean =>
    isUnattended || (boards === 'online' && formatOf(byId(state.sections, section)!).allows.breaks);
  return pairings
    .filter((pairing) => pairing.game && startsItself(pairing))
    .map(({ id }) => ({ pairing: id, command: { type: 'start-clocks' } }));
}

/** Whether taking this board away would lose a result. A fixed table's forfeits come back by themselves. */
export function holdsResult(sheet: Sheet, pairing: Pairing): boolean {
  const [result, section] = [boardResultOf(pairing), byId(sheet.sections, pairing.section)];
  return result !== null && !(isForfeit(result) && section && formatOf(section).hasFixedTable);
}

export function unpair({ state }: Context, { sections, round: number }: CommandOf<'unpair'>): Outcome {
  const ids = [...new Set(sections)];
  const changes: Change[] = [];
  for (const id of ids) {
    const [section, round] = [byId(state.sections, id), currentRound(state, id)];
    if (!section || round?.number !== number) return refuse('no-such-round');
    const pairings = pairingsOf(state, id, number);
    const decided = pairings.filter((pairing) => holdsResult(state, pairing));
    if (decided.length > 0) return refuse('round-has-results', { pairings: decided.map((pairing) => pairing.id) });
    const matches = matchesOf(state, id, number).map((match) => remove('matches', match));
    changes.push(...pairings.map((pairing) => remove('pairings', pairing)), ...matches, remove('rounds', round));
    const unseeded = { order: formatOf(section).hasFixedTable ? [] : undefined, teamOrder: [] };
    if (number === 1) changes.push(...edit('sections', section, unseeded));
  }
  const unpaired = applyChanges(state, changes);
  const returns = state.players
    .filter(({ section, leftOutOf }) => ids.includes(section) && leftOutOf === number)
    .flatMap((player) => edit('players', player, attending(unpaired, player, 'present')));
  return did({ kind: 'unpaired', rounds: ids.map((section) => ({ section, round: number })) }, [
    ...changes,
    ...returns,
  ]);
}

export function extendTable({ state }: Context, command: CommandOf<'extend-table'>): Outcome {
  const player = byId(state.players, command.player);
  const section = player && byId(state.sections, player.section);
  if (!player || !section) return refuse('unknown-player');
  const event = { kind: 'table-extended', player: player.id } as const;
  const format = formatOf(section);
  if (player.attendance !== 'present') return refuse('not-allowed');
  if (!format.outsiders(state, section).includes(player.id)) return did(event, []);
  const order = format.orderWith?.(state, section, player.id);
  return order ? did(event, edit('sections', section, { order })) : refuse('section-started');
}

export function pairLate(context: Context, command: CommandOf<'pair-late'>): Outcome {
  const { state, register } = context;
  const [player, opponent] = [byId(state.players, command.player), byId(state.players, command.opponent)];
  if (!player || !opponent || player === opponent || player.section !== opponent.section)
    return refuse('unknown-player');
  const [section, round] = [byId(state.sections, player.section), currentRound(state, player.section)];
  if (!section || !round) return refuse('no-such-round');
  if (!formatOf(section).allows.lateEntry) return refuse('not-allowed');
  const both = [opponent, player];
  if (both.some((one) => !personOf(register, one))) return refuse('player-erased');
  const seated = both.filter(({ id }) => placeOf(state, id).kind === 'board');
  if (seated.length > 0) return refuse('already-paired', { players: seated.map(({ id }) => id) });
  const [white, black] =
    colorBalance(state, player) < colorBalance(state, opponent) ? [player, opponent] : [opponent, player];
  const pairing = new Additions(context, section, false).board(round.number, { white: white.id, black: black.id });
  const arrivals = both.flatMap((one) => {
    const { byes = one.byes, ...arrival } = attending(state, one, 'present');
    return edit('players', one, { ...arrival, byes: byes.filter((bye) => bye.round !== round.number) });
  });
  const order = formatOf(section).order(applyChanges(state, arrivals), section);
  const byes = round.byes.filter((id) => id !== player.id && id !== opponent.id);
  const departures = [...new Set([...round.departures, 'fixed-by-hand' as const])];
  return did(
    { kind: 'paired-late', board: boardRef(pairing) },
    [
      ...arrivals,
      ...edit('sections', section, { order }),
      ...edit('rounds', round, { byes, departures }),
      add('pairings', pairing),
    ],
    { commands: unattendedStarts(state, [pairing]) },
  );
}

/** Whites less blacks, in games that were played. */
function colorBalance(state: Tournament, { id }: Player): number {
  const played = state.pairings.filter((pairing) => !isForfeit(boardResultOf(pairing)));
  const [whites = 0, blacks = 0] = COLORS.map((color) => played.filter((pairing) => pairing[color] === id).length);
  return whites - blacks;
}

import type { ByColor, GameResult, Variant } from '@pawnhall/engine';
import type { DirectorCommand } from '@pawnhall/engine/game';
import { boardClock } from './board-clock.ts';
import { alteredBy, isSame } from './changes.ts';
import type { TournamentData } from './create.ts';
import type { Step } from './decide/index.ts';
import { byId } from './evolve.ts';
import type { Change } from './log.ts';
import { namesOf } from './names.ts';
import { isForfeit, scoreOf } from './results.ts';
import { isLive, seatsOf } from './seats.ts';
import type { BoardResult, Pairing, Settings } from './state.ts';
import { nameStyle } from './view.ts';

/** All that a game should be, as its tournament sees it. */
export type GameBrief = {
  readonly pairing: number;
  readonly attempt: number;
  readonly variant: Variant;
  readonly clock: Settings['clock'];
  readonly isUnattended: boolean;
  /** Every board of a Chess960 round has the same position, so it is drawn from this. */
  readonly roundId: number;
  readonly label: {
    readonly event: string;
    readonly round: number;
    readonly board: number;
    readonly names: ByColor<{ readonly name: string; readonly publicName: string }>;
    readonly broadcastDelayMs: number;
    /** Missing from a message that has waited in an outbox since before there was such a setting. */
    readonly showsEvaluation?: boolean;
  };
  readonly seats: ByColor<string | null>;
  readonly ruling: { readonly result: GameResult | null; readonly forfeit: boolean } | null;
  readonly isOnWood: boolean;
};

/** What a tournament tells one of its games. */
export type MessageToGame = { readonly gameId: string } & (
  | { readonly type: 'open' | 'unshelve' | 'label' | 'seat' | 'rule'; readonly brief: GameBrief }
  | { readonly type: 'command'; readonly command: DirectorCommand }
  /** The game is no longer part of the tournament. It loses its names and seats, until that is undone. */
  | { readonly type: 'shelve' }
);

export function briefOf({ state, register }: TournamentData, pairing: Pairing): GameBrief {
  const { settings } = state;
  const section = byId(state.sections, pairing.section);
  const [full, shown] = [namesOf(state, register, 'full'), namesOf(state, register, nameStyle(state, 'viewer'))];
  const nameOf = (player: number): GameBrief['label']['names']['white'] => ({
    name: full.get(player) ?? '',
    publicName: shown.get(player) ?? '',
  });
  return {
    pairing: pairing.id,
    attempt: pairing.attempt,
    variant: section?.variant ?? 'standard',
    clock: boardClock(state, pairing),
    isUnattended: settings.isUnattended && !pairing.game?.links,
    roundId: state.rounds.find((round) => round.section === pairing.section && round.number === pairing.round)?.id ?? 0,
    label: {
      event: section?.name && state.sections.length > 1 ? `${settings.name}, ${section.name}` : settings.name,
      round: pairing.round,
      board: pairing.board,
      names: { white: nameOf(pairing.white), black: nameOf(pairing.black) },
      broadcastDelayMs: settings.broadcastDelayMs,
      showsEvaluation: settings.showsEvaluation,
    },
    seats: seatsOf(state, pairing),
    ruling: gameRuling(pairing),
    isOnWood: pairing.game?.isOnWood ?? false,
  };
}

function gameRuling({ ruling, report }: Pairing): GameBrief['ruling'] {
  // A game's own ending always has a winner by forfeit, so it has to be told of a double one.
  const isNews = report?.by === 'player' || report?.result === '--';
  const firm = ruling && !ruling.isProvisional ? ruling : isNews ? report : null;
  return firm && gameRulingOf(firm.result);
}

/** A board's result, as a game can hold it. */
export function gameRulingOf(result: BoardResult): NonNullable<GameBrief['ruling']> {
  if (result === '1-0' || result === '0-1' || result === '1/2-1/2') return { result, forfeit: false };
  const winner = scoreOf(result, 'white') === 'forfeit-win' ? '1-0' : result === '-+' ? '0-1' : null;
  return { result: winner, forfeit: isForfeit(result) };
}

/**
 * What the games must be told after a step. Most of it is read off the difference between the two states, so that no
 * command, and no undo, can forget a game.
 */
export function messagesToGames(before: TournamentData, step: Step): MessageToGame[] {
  const commanded = step.commands.map(({ pairing }) => pairing);
  return [...new Set([...boardsTouched(before, step), ...commanded])].flatMap((id) =>
    messagesForBoard(before, step, id),
  );
}

function boardsTouched(before: TournamentData, { state, register, entry: { changes } }: Step): number[] {
  const idsOf = (list: Change['of']): number[] => changes.filter(({ of }) => of === list).map(({ id }) => id);
  // One name can change how another is shortened, and a setting can concern any game.
  const concernsAll =
    register.people !== before.register.people ||
    changes.some(
      (change) => change.of === 'settings' || change.of === 'sections' || alteredBy(change).includes('person'),
    );
  const players = new Set(idsOf('players'));
  if (!concernsAll && players.size === 0) return idsOf('pairings');
  const games = state.pairings.filter(
    ({ game, white, black }) => game && (concernsAll || players.has(white) || players.has(black)),
  );
  return [...idsOf('pairings'), ...games.map(({ id }) => id)];
}

function messagesForBoard(before: TournamentData, step: Step, id: number): MessageToGame[] {
  const [old, now] = [byId(before.state.pairings, id), byId(step.state.pairings, id)];
  const shelved: MessageToGame[] =
    old?.game && old.game.id !== now?.game?.id ? [{ gameId: old.game.id, type: 'shelve' }] : [];
  if (!now?.game) return shelved;
  const gameId = now.game.id;
  const brief = briefOf(step, now);
  const carrying = (command: DirectorCommand): MessageToGame => ({ gameId, type: 'command', command });
  const commands = step.commands.filter(({ pairing }) => pairing === id).map(({ command }) => carrying(command));
  if (old?.game?.id !== gameId) {
    return [...shelved, { gameId, type: step.entry.deed.kind === 'undone' ? 'unshelve' : 'open', brief }, ...commands];
  }
  const was = briefOf(before, old);
  // A finished game keeps its seats, so that its players can still shake hands; an erased player's go with the name.
  const isRelabelled = !isSame(was.label, brief.label);
  const needsSeats = isLive(now)
    ? !isLive(old) || !isSame(was.seats, brief.seats)
    : isRelabelled || brief.isOnWood !== was.isOnWood;
  const messages: (MessageToGame | false)[] = [
    isRelabelled && { gameId, type: 'label', brief },
    needsSeats && { gameId, type: 'seat', brief },
    ...commands,
    !isSame(was.ruling, brief.ruling) && { gameId, type: 'rule', brief },
    brief.isOnWood !== was.isOnWood &&
      carrying(brief.isOnWood ? { type: 'pause', reason: 'wood' } : { type: 'resume' }),
  ];
  return messages.filter((message) => message !== false);
}

import { edit } from '../changes.ts';
import { byId } from '../evolve.ts';
import { formatOf } from '../formats/index.ts';
import type { Change } from '../log.ts';
import { boardResultOf, isForfeit, isPostponed, isProvisional } from '../results.ts';
import { newGame, openingGame } from '../seats.ts';
import type { Pairing } from '../state.ts';
import type { Sheet } from '../view-types.ts';
import { boardRef, type CommandOf, type Context, did, type Outcome, refuse } from './decision.ts';

/** Why a game cannot be put off, or `null` if it can. A forfeit or a result "for now" from the desk gives way. */
export function whyNotPostponed(
  sheet: Sheet,
  pairing: Pairing,
): 'not-allowed' | 'board-decided' | 'board-is-online' | null {
  const { section, report, ruling, conflict, game, postponed } = pairing;
  if (formatOf(byId(sheet.sections, section)!).allows.breaks) return 'not-allowed';
  if (report || conflict || (ruling && !isForfeit(boardResultOf(pairing)) && !isProvisional(pairing)))
    return 'board-decided';
  return game && game.status !== 'waiting' && !postponed ? 'board-is-online' : null;
}

export function postpone({ state, newGameId }: Context, command: CommandOf<'postpone'>): Outcome {
  const { date = null, isPostponed: isPutOff = true } = command;
  const changes: Change[] = [];
  for (const id of new Set(command.pairings)) {
    const pairing = byId(state.pairings, id);
    if (!pairing) return refuse('unknown-pairing');
    const why = isPutOff
      ? whyNotPostponed(state, pairing)
      : pairing.game?.links && pairing.game.status !== 'waiting' && 'board-is-online';
    if (why) return refuse(why, { pairings: [id] });
    if (isPutOff) {
      const game = pairing.postponed ? pairing.game : null;
      changes.push(...edit('pairings', pairing, { postponed: { date }, ruling: null, game }));
    } else if (isPostponed(pairing)) {
      const game =
        pairing.game && !pairing.game.links
          ? pairing.game
          : openingGame(state, { ...pairing, postponed: null }, newGameId);
      changes.push(...edit('pairings', pairing, { postponed: null, game }));
    }
  }
  return did({ kind: 'postponed', pairings: changes.map(({ id }) => id), isPostponed: isPutOff }, changes);
}

/** New links for a game that has some take the seats from the old ones, and the game goes on. */
export function openByLink({ newGameId }: Context, pairing: Pairing, { links }: CommandOf<'open-by-link'>): Outcome {
  if (!isPostponed(pairing)) return refuse('not-postponed');
  const game = { ...(pairing.game ?? newGame(newGameId())), host: null, isOnWood: false, links };
  return did({ kind: 'links-made', board: boardRef(pairing) }, edit('pairings', pairing, { game }));
}

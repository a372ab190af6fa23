import { arenaSecondsLeft } from '#lib/formats/arena-clock.ts';
import { t } from '#lib/i18n/t.ts';
import { bracketOf, byId, formatOf, teamOf, teamPlayOf } from '@pawnhall/tournament/tournament';
import type { PlayerView, TournamentView } from '@pawnhall/tournament/tournament';

/** What comes next for a player who has no game in an arena or a knockout. `null` in any other format. */
export function outlookOf(view: TournamentView, player: PlayerView, clock: { nowMs(): number }): string | null {
  const section = byId(view.sections, player.section)!;
  const seconds = arenaSecondsLeft(view, clock, [section]);
  if (seconds === 0) return t('player.arena.over');
  if (seconds !== null) return t(`player.arena.${player.attendance}`);
  if (!formatOf(section).hasBracket) return null;
  const side = teamPlayOf(section) ? teamOf(view, player.id)?.id : player.id;
  const bracket = bracketOf(view, section);
  const last = bracket.flat().findLast(({ sides }) => side !== undefined && sides.includes(side));
  if (!last) return t('player.knockout.notIn');
  if (last.loser === side) return t('player.knockout.out');
  if (last.winner === side) return t(last.isThirdPlace ? 'player.knockout.third' : 'player.knockout.champion');
  if (last.match) return t('player.knockout.goesOn');
  return t(last.isThirdPlace ? 'player.knockout.forThird' : 'player.knockout.through');
}

import { formatPoints } from '#lib/i18n/results.ts';
import { t } from '#lib/i18n/t.ts';
import { teamPlayOf, type Section } from '@pawnhall/tournament/tournament';
import { isArena } from './is-arena.ts';

/** How a section is played and scored, for the formats that do not just add up points. Otherwise it is empty. */
export function describeRules(section: Section): string {
  const play = teamPlayOf(section);
  if (section.system === 'knockout') {
    if (play) return t('formats.rules.teamKnockout');
    const { games, playoffs, decider } = section.knockout;
    return `${t('formats.rules.knockout', { games, playoffs })} ${t(`formats.rules.decider.${decider}`)}`;
  }
  if (play) {
    const [win, draw] = [play.matchPoints.win, play.matchPoints.draw].map(formatPoints) as [string, string];
    return t(`formats.rules.${play.primaryScore}`, { boards: play.boards, win, draw });
  }
  if (section.system === 'keizer') {
    const { topValue, byeShare: bye, absentShare: absent } = section.keizer;
    const top = topValue === null ? t('formats.rules.usualTop') : t('formats.rules.top', { value: topValue });
    return `${top} ${t('formats.rules.keizer', { bye, absent })}`;
  }
  if (!isArena(section)) return '';
  const arena = t('formats.rules.arena', { minutes: Math.round(section.durationMs / 60_000) });
  return section.hasStreakBonus ? `${arena} ${t('formats.rules.streak')}` : arena;
}

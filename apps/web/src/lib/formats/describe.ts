import { formatDay } from '#lib/i18n/format.ts';
import { formatPoints } from '#lib/i18n/results.ts';
import { t } from '#lib/i18n/t.ts';
import { nameOf } from '#lib/tournament/names.ts';
import { byId, formatOf, isPostponed, matchScoreOf, teamPlayOf, totalRoundsOf } from '@pawnhall/tournament/tournament';
import type { Match, Pairing, Section, TournamentView } from '@pawnhall/tournament/tournament';
import { isArena } from './is-arena.ts';

export function teamName({ teams }: Pick<TournamentView, 'teams'>, id: number): string {
  return byId(teams, id)?.name ?? '';
}

/** Of a team where the section has teams, and otherwise of a player. */
export function sideName(view: TournamentView, section: Section, id: number): string {
  return teamPlayOf(section) ? teamName(view, id) : nameOf(view, id);
}

/** The team that a player is playing for at this board, if any. */
export function teamNameAt(view: TournamentView, { inMatch }: Pairing, player: number): string | undefined {
  const match = inMatch && byId(view.matches, inMatch.match);
  return match?.lineups ? teamName(view, match.lineups.white.includes(player) ? match.white : match.black) : undefined;
}

/** Such as "Round 2", "Semi-finals" or "Arena". */
export function roundName(view: TournamentView, sectionId: number, round: number): string {
  const section = byId(view.sections, sectionId);
  if (section && isArena(section)) return t('formats.arena');
  const toGo = section && formatOf(section).hasBracket ? totalRoundsOf(view, section)! - round : -1;
  const name = (['final', 'semiFinals', 'quarterFinals'] as const)[toGo];
  return name ? t(`formats.rounds.${name}`) : t('formats.rounds.numbered', { round });
}

/** The round of a board, and in a knockout which game of its match it is. */
export function stageOf(view: TournamentView, { section, round, inMatch }: Pairing): string {
  const match = inMatch && byId(view.matches, inMatch.match);
  const own = byId(view.sections, section)!;
  const isThirdPlace = formatOf(own).hasBracket && match?.number === 2 && round === totalRoundsOf(view, own);
  const name = isThirdPlace ? t('formats.rounds.thirdPlace') : roundName(view, section, round);
  if (!inMatch || match?.lineups) return name;
  if (inMatch.stage) return t(`formats.stages.${inMatch.stage}`, { round: name });
  return own.knockout.games > 1 ? t('formats.stages.game', { round: name, game: inMatch.number }) : name;
}

/** The board's stage, unless that is just the round under which it is listed. */
export function noteOnBoard(view: TournamentView, pairing: Pairing, listedRound: number): string | null {
  if (pairing.round === listedRound && !pairing.inMatch) return null;
  const stage = stageOf(view, pairing);
  return stage === roundName(view, pairing.section, listedRound) ? null : stage;
}

/** `null` unless the game is still put off. */
export function describePostponement(pairing: Pairing): string | null {
  if (!isPostponed(pairing)) return null;
  const date = pairing.postponed?.date;
  return date ? t('formats.postponedTo', { date: formatDay(date, { dateStyle: 'medium' }) }) : t('formats.postponed');
}

/** A team match as it stands, such as "2½–1½". */
export function matchScoreText(view: TournamentView, match: Match): string {
  const { totals } = matchScoreOf(view, match);
  return t('formats.score', { white: formatPoints(totals.white), black: formatPoints(totals.black) });
}

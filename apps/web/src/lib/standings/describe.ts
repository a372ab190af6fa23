import { describeRules } from '#lib/formats/rules.ts';
import { formatDecimal, formatNumber } from '#lib/i18n/format.ts';
import { formatPoints, resultText } from '#lib/i18n/results.ts';
import { t } from '#lib/i18n/t.ts';
import { nameOf } from '#lib/tournament/names.ts';
import { type RoundEntry, type Tiebreak, tiebreakParts } from '@pawnhall/tournament';
import { boardResultOf, isProvisional, type Pairing, type TournamentView } from '@pawnhall/tournament/tournament';
import type { ResultLine, SectionResults } from './section-results.ts';

type PairedEntry = Exclude<RoundEntry, { kind: 'bye' }>;

type Parts = Omit<ReturnType<typeof tiebreakParts>, 'name'> & { readonly name: string };

export function formatTiebreak(value: number | null | undefined): string {
  return value === null || value === undefined ? '–' : formatDecimal(Math.round(value * 100) / 100);
}

/** "+12.4", or a dash for somebody who has no rating or no rated game. */
export function formatRatingChange(row: { games: number; change: number | null } | undefined): string {
  if (!row?.games || row.change === null) return '–';
  return formatNumber(row.change, { signDisplay: 'exceptZero', minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

/** A score with the mark that `provisionalLegend` explains, if it needs one. */
export function markProvisional(score: string, isForNow: boolean): string {
  return isForNow ? t('standings.provisional.mark', { score }) : score;
}

export function formatTotal({ points, provisional }: ResultLine): string {
  return markProvisional(formatPoints(points), provisional.length > 0);
}

/** Empty unless one of these lines has the mark. */
export function provisionalLegend(lines: readonly ResultLine[]): string {
  return lines.some(({ provisional }) => provisional.length > 0) ? t('standings.provisional.legend') : '';
}

/** Such as "Ada won" or "Draw, for now", or `null` while the board has no result. */
export function describeBoardResult(view: TournamentView, pairing: Pairing): string | null {
  const result = boardResultOf(pairing);
  const text = result && resultText(result, nameOf(view, pairing.white), nameOf(view, pairing.black));
  return text && isProvisional(pairing) ? t('standings.provisional.text', { result: text }) : text;
}

export function formatRank({ rank, isShared }: { rank: number; isShared: boolean }): string {
  return isShared ? t('standings.sharedRank', { rank }) : String(rank);
}

export function tiebreakName(tiebreak: Tiebreak): string {
  const parts = tiebreakParts(tiebreak);
  return withModifiers(t(`standings.tiebreak.${parts.name}`), parts);
}

export function withModifiers(plain: string, parts: Parts): string {
  const { cut, median, limit, isReversed, isFore, countsForfeits, unratedAs } = parts;
  let name = plain;
  if (cut) name = t('standings.modifier.cut', { name, count: cut });
  if (median) name = t('standings.modifier.median', { name, count: median });
  if (limit)
    name = t(limit > 0 ? 'standings.modifier.raised' : 'standings.modifier.lowered', {
      name,
      points: formatPoints(Math.abs(limit) / 2),
    });
  if (isReversed) name = t('standings.modifier.reversed', { name });
  if (isFore) name = t('standings.modifier.fore', { name });
  if (countsForfeits) name = t('standings.modifier.forfeits', { name });
  if (unratedAs !== undefined) name = t('standings.modifier.unrated', { name, rating: String(unratedAs) });
  return name;
}

/** What a tie-break counts, and what it leaves out. */
export function tiebreakAbout(tiebreak: Tiebreak): string {
  const parts = tiebreakParts(tiebreak);
  return withCuts(t(`standings.tiebreakAbout.${parts.name}`), parts);
}

export function withCuts(about: string, { name, cut, median }: Parts): string {
  if (median) return t('standings.without.ends', { about, count: median });
  if (!cut) return about;
  return t(name === 'PS' ? 'standings.without.first' : 'standings.without.lowest', { about, count: cut });
}

/** How far the section has come, such as "After round 3". */
export function describeStage({ rounds, openBoards, isFinal, isRolling }: SectionResults): string {
  if (isRolling && rounds > 0) return isFinal ? t('standings.stage.ended') : t('standings.stage.soFar');
  if (isFinal) return t('standings.stage.final', { rounds });
  if (rounds === 0) return t('standings.stage.before');
  if (openBoards > 0) return t('standings.stage.open', { round: rounds, games: openBoards });
  return t('standings.stage.after', { round: rounds });
}

/** One or more tie-breaks by name, each with the code that heads its column. */
export function describeOrder<Code extends string>(codes: readonly Code[], nameOf: (code: Code) => string): string {
  return codes
    .map((code) => t('standings.legend.tiebreak', { name: nameOf(code), code }))
    .reduce((earlier, next) => t('standings.legend.then', { earlier, next }));
}

/** How the players are ranked. */
export function describeRanking({ tiebreaks, section, ranksByesLast }: SectionResults): string {
  if (tiebreaks.length === 0) return describeRules(section) || t('standings.legend.noTiebreaks');
  const order = describeOrder(tiebreaks, tiebreakName);
  const ranking = t(tiebreaks.includes('PTS') ? 'standings.legend.ranking' : 'standings.legend.tiebreaks', { order });
  return ranksByesLast ? `${ranking} ${t('standings.legend.byesLast')}` : ranking;
}

function outcomeOf(entry: PairedEntry): 'win' | 'draw' | 'loss' | 'unknown' | 'forfeitWin' | 'forfeitLoss' {
  if (entry.kind === 'game') return entry.outcome;
  return entry.won ? 'forfeitWin' : 'forfeitLoss';
}

/** Such as "Won" or "Half-point bye". */
export function describeEntry(entry: RoundEntry): string {
  return entry.kind === 'bye' ? t(`standings.bye.${entry.bye}`) : t(`standings.outcome.${outcomeOf(entry)}`);
}

/** Such as "Won against Ann". */
export function describeEntryAgainst(entry: PairedEntry, opponent: string): string {
  return t(`standings.against.${outcomeOf(entry)}`, { opponent });
}

/** Such as "Round 2: Won with Black against Ann". */
export function describeGame(round: number, entry: PairedEntry, opponent: string): string {
  return t(`standings.game.${outcomeOf(entry)}`, { round, color: entry.color ?? 'none', opponent });
}

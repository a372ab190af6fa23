import { pointsFor, roundsPaired } from '../crosstable.ts';
import { teamRoundsPaired } from '../team-table.ts';
import { format250, format260, formatAnnouncedByes, formatXxa, formatXxp } from './format-pairing.ts';
import { formatPlayerLine, oneLine } from './format-player.ts';
import { formatTeamRecords, teamKindCode, withUnopposedBoards } from './format-teams.ts';
import { FIRST_ROUND_COLUMN, ROUND_WIDTH } from './player-line.ts';
import { format162, formatXxs } from './point-records.ts';
import { cyclesNamedBy } from './system.ts';
import type { Trf } from './types.ts';

type TrfOptions = {
  /** `trf-16` uses the `XX` extensions in place of the newer records, for programs that know only those. */
  readonly edition?: 'trf-2026' | 'trf-16';
  /** CRLF unless stated: it has the CR that the standard asks for, and every program and editor reads it. */
  readonly lineEnding?: '\r\n' | '\n' | '\r';
};

const KINDS = {
  swiss: { text: 'Swiss-System', code: 'FIDE_DUTCH' },
  'round-robin': { text: 'Round-Robin', code: 'BERGER_ROUNDROBIN' },
  'double-round-robin': { text: 'Double Round-Robin', code: 'BERGER_DOUBLEROUNDROBIN' },
  knockout: { text: 'Knockout', code: 'CUSTOM_KNOCKOUT' },
  arena: { text: 'Arena', code: 'CUSTOM_SWISS' },
  keizer: { text: 'Keizer', code: 'CUSTOM_SWISS' },
} as const;

function record(code: string, value: string | number | null | undefined): string[] {
  const text = oneLine(String(value ?? ''));
  return text ? [`${code} ${text}`] : [];
}

function formatRoundDates(dates: readonly string[] = []): string[] {
  const columns = dates.map((date) => oneLine(date).slice(0, ROUND_WIDTH).padEnd(ROUND_WIDTH)).join('');
  return columns.trim() ? ['132'.padEnd(FIRST_ROUND_COLUMN - 1) + columns.trimEnd()] : [];
}

function formatHeader(trf: Trf): string[] {
  return [
    `012 ${oneLine(trf.name ?? '') || 'Tournament'}`,
    ...record('022', trf.city),
    ...record('032', trf.federation),
    ...record('042', trf.startDate),
    ...record('052', trf.endDate),
    ...record('062', trf.players.length),
    ...record('072', trf.players.filter(({ rating }) => rating).length),
    ...record('082', trf.teamEvent?.teams.length),
    ...record('092', trf.kind ?? `${trf.teamEvent ? 'Team' : 'Individual'}: ${KINDS[trf.system].text}`),
    ...record('102', trf.chiefArbiter),
    ...(trf.deputyArbiters ?? []).flatMap((name) => record('112', name)),
    ...record('122', trf.timeControl),
    ...formatRoundDates(trf.roundDates),
  ];
}

/** The file's own code, unless it would be read as another system. */
function kindCodeOf({ kindCode, system, cycles, totalRounds, otherSystem }: Trf): string {
  const usual = cycles
    ? `BERGER_ROUNDROBIN_G${cycles}`
    : otherSystem && system === 'swiss'
      ? 'CUSTOM_SWISS'
      : KINDS[system].code;
  if (kindCode === undefined) return usual;
  const [named, meant] = [cyclesNamedBy(kindCode), cyclesNamedBy(usual)];
  return named === meant || (named === 1 && meant > 1 && totalRounds) ? kindCode : usual;
}

function formatSettings2026(trf: Trf): string[] {
  const isWholeOrder = trf.isRankedWithoutPoints || trf.tiebreaks?.includes('PTS');
  return [
    ...record('142', trf.totalRounds),
    ...record('152', trf.initialColor?.[0]?.toUpperCase()),
    ...format162(trf.points),
    ...record('172', trf.rankingMethod),
    ...record('182', trf.program),
    ...record('192', trf.teamEvent ? teamKindCode(trf, trf.teamEvent) : kindCodeOf(trf)),
    ...record(isWholeOrder ? '212' : '202', trf.tiebreaks?.join(',')),
    ...record('222', trf.timeControlCode),
  ];
}

function formatSettings16(trf: Trf): string[] {
  return [
    ...record('XXR', trf.totalRounds),
    ...record('XXC', trf.initialColor && `${trf.initialColor}1`),
    ...formatXxs(trf.points),
    ...record('192', trf.teamEvent && teamKindCode(trf, trf.teamEvent)),
  ];
}

function formatPlayers({ players, points }: Trf, paired: number): string[] {
  const scores = players.map(({ rounds }) => {
    let tenths = 0;
    for (let round = 0; round < paired; round++) tenths += Math.round(pointsFor(rounds[round], points) * 10);
    return tenths / 10;
  });
  const descending = scores.toSorted((a, b) => b - a);
  return players.map((player, index) => {
    const score = scores[index]!;
    return formatPlayerLine(player, score, player.rank ?? descending.indexOf(score) + 1, paired);
  });
}

/** Writes a tournament report. Names are cut to their 33 columns, and no text can break a line. */
export function formatTrf(trf: Trf, { edition = 'trf-2026', lineEnding = '\r\n' }: TrfOptions = {}): string {
  const { teamEvent } = trf;
  const paired = Math.max(roundsPaired(trf), teamEvent ? teamRoundsPaired(teamEvent) : 0);
  const isOld = edition === 'trf-16';
  const isInStartOrder = trf.players.every(({ id }, index) => index === 0 || trf.players[index - 1]!.id < id);
  const lines = [
    ...formatHeader(trf),
    ...(isOld ? formatSettings16(trf) : formatSettings2026(trf)),
    ...(isInStartOrder ? [] : ['XXC rank']),
    ...formatPlayers(teamEvent ? { ...trf, players: withUnopposedBoards(trf.players, teamEvent) } : trf, paired),
    ...(trf.otherRecords ?? []).map(oneLine),
    ...(teamEvent ? formatTeamRecords(teamEvent, isOld) : formatPairingRecords(trf, paired, isOld)),
  ];
  return lines.join(lineEnding) + lineEnding;
}

function formatPairingRecords(trf: Trf, paired: number, isOld: boolean): string[] {
  return [
    // TRF-16 has no place for these, and its readers skip a record that they do not know.
    ...formatAnnouncedByes(trf, paired + 2),
    ...(isOld ? [...formatXxa(trf), ...formatXxp(trf, paired + 1)] : [...format250(trf), ...format260(trf)]),
  ];
}

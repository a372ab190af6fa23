import type { ClockSettings } from '@pawnhall/engine/game';
import type { System } from '../crosstable.ts';
import { isPossibleDay } from '../person/dates.ts';
import { parseTeamTiebreak, parseTiebreak, type Tiebreak } from '../standings/index.ts';
import { TIEBREAK_RULES } from '../standings/types.ts';
import { isoDate } from '../trf/dates.ts';
import { formatTimeControl, parseTimeControl } from '../trf/time-control.ts';
import type { Trf } from '../trf/types.ts';
import { sectionClock } from './board-clock.ts';
import { defined } from './changes.ts';
import { defaultSettings } from './create.ts';
import { formatOf, tiebreaksOf, totalRoundsOf } from './formats/index.ts';
import { TOURNAMENT_LIMITS } from './limits.ts';
import { roundDateOf } from './report.ts';
import { roundsPublished } from './sheet.ts';
import { FILE_HEADER_FIELDS, type FileHeader, type Header, type ImportWarning, type Section } from './state.ts';
import { teamPlayOf } from './teams/teams.ts';
import type { TournamentView } from './view-types.ts';

// A file's header goes back into the export as it came, except where the director has since changed what it describes.

/** A file's text as it can be stored, or `undefined` if there is none. */
export function cut(text: string | undefined, length: number = TOURNAMENT_LIMITS.nameLength): string | undefined {
  return (
    text
      ?.slice(0, length)
      .replace(/\p{Cc}/gu, ' ')
      .trim() || undefined
  );
}

function cutLine(text: string | undefined): string | undefined {
  return cut(text, TOURNAMENT_LIMITS.headerLength);
}

function cutList(texts: readonly string[] | undefined, most: number): string[] | undefined {
  return texts?.length ? texts.slice(0, most).map((text) => cutLine(text) ?? '') : undefined;
}

/** The setting for a file's list: those that we compute, or `null` if it has none of them. */
function tiebreaksFrom(codes: readonly string[] = []): Tiebreak[] | null {
  const known = [...new Set(codes.flatMap((code) => parseTiebreak(code) ?? []))];
  return known.length === 0 ? null : known.slice(known[0] === 'PTS' ? 1 : 0);
}

function clockFrom({ timeControlCode }: FileHeader): ClockSettings | null {
  return parseTimeControl(timeControlCode) ?? defaultSettings(0).clock;
}

function warningsOf(trf: Trf, system: System): ImportWarning[] {
  const { otherSystem, tiebreaks = [], timeControlCode, otherRecords = [], kind = '' } = trf;
  const unknown = tiebreaks.filter((code) => !(trf.teamEvent ? parseTeamTiebreak : parseTiebreak)(code));
  const hasTeamLists = otherRecords.some((line) => line.startsWith('013'));
  const found: Record<ImportWarning['kind'], string | boolean | undefined> = {
    'other-system': otherSystem,
    'unknown-tiebreaks': unknown.join(', '),
    'points-added': trf.isRankedWithoutPoints,
    'round-robin-as-swiss': system !== trf.system,
    'time-control': !parseTimeControl(timeControlCode) && timeControlCode,
    'national-records': otherRecords.some((line) => /^[A-Z]{3} /.test(line)),
    'no-team-lists': !trf.teamEvent && !hasTeamLists && /^team/i.test(kind) && kind,
    // Only an earlier release gave this one.
    'team-event': false,
  };
  return (Object.keys(found) as ImportWarning['kind'][]).flatMap((each) => {
    const value = found[each];
    return value ? { kind: each, value: value === true ? '' : (cutLine(value) ?? '') } : [];
  });
}

/** `system` and `rounds` are those of the section that is made from the file. */
export function importHeader(trf: Trf, system: System, rounds: number, nowMs: number): Header {
  const usual = defaultSettings(nowMs);
  const date = isoDate(trf.startDate)?.match(/^.{10}$/)?.[0] ?? usual.date;
  // Standings always have points somewhere.
  const codes = trf.isRankedWithoutPoints
    ? [...(trf.tiebreaks ?? []).slice(0, TOURNAMENT_LIMITS.tiebreaks - 1), 'PTS']
    : trf.tiebreaks;
  const warnings = warningsOf(trf, system);
  const fileHeader: FileHeader = defined({
    ...Object.fromEntries(FILE_HEADER_FIELDS.map((field) => [field, cutLine(trf[field])])),
    deputyArbiters: cutList(trf.deputyArbiters, TOURNAMENT_LIMITS.deputyArbiters),
    roundDates: cutList(trf.roundDates, TOURNAMENT_LIMITS.rounds),
    tiebreaks: cutList(codes, TOURNAMENT_LIMITS.tiebreaks),
    hasTeamLists: trf.otherRecords?.some((line) => line.startsWith('013')) || undefined,
    imported: { date, system, rounds },
    warnings: warnings.length > 0 ? warnings : undefined,
  });
  return {
    ...usual,
    name: cut(trf.name) ?? usual.name,
    date,
    clock: clockFrom(fileHeader),
    points: trf.points,
    tiebreaks: trf.teamEvent ? null : tiebreaksFrom(fileHeader.tiebreaks),
    isRated: trf.players.some(({ fideId }) => fideId),
    isFinished: false,
    fileHeader,
  };
}

function messageOf({ kind, value }: ImportWarning): string {
  switch (kind) {
    case 'other-system':
      return `The file names a pairing system that Pawnhall does not have: ${value}. Its rounds are kept, but new ones are paired by the FIDE Dutch system.`;
    case 'unknown-tiebreaks':
      return `The standings leave out the tie-breaks that Pawnhall does not know: ${value}.`;
    case 'points-added':
      return 'The ranking in record 212 does not have points (PTS). It is followed, with points last.';
    case 'round-robin-as-swiss':
      return 'This round robin has more rounds than a single or a double one, so it is paired and ranked as a Swiss.';
    case 'time-control':
      return `The clock cannot be set from the time control ${value}. Choose one before playing online.`;
    case 'national-records':
      return 'National ratings and ids are not kept.';
    case 'no-team-lists':
      return `The file says "${value}" but lists no teams, so it is read as an individual tournament.`;
    case 'team-event':
      return 'This is a team event. Its players are paired and ranked as individuals, with their teams as schools. The commands "pawnhall pair" and "pawnhall standings" pair and rank the teams.';
  }
}

/** What a tournament does not follow of the file that it was made from, each with a `message` in English. */
export function importWarningsOf({ fileHeader }: Header): (ImportWarning & { readonly message: string })[] {
  return (fileHeader?.warnings ?? []).map((warning) => ({ ...warning, message: messageOf(warning) }));
}

function exportDates({ date, fileHeader: file = {} }: Header): Pick<Trf, 'startDate' | 'endDate'> {
  // An impossible date from an earlier release is left out, since the import would refuse the file.
  if (!isPossibleDay(date)) return { endDate: file.endDate };
  const importedDate =
    file.imported?.date ?? file.startDate?.replace(/[/.]/g, '-').match(/^\d{4}-\d\d-\d\d$/)?.[0] ?? date;
  if (file.startDate && date === importedDate) return { startDate: file.startDate, endDate: file.endDate };
  const endsEarlier = date !== importedDate && (isoDate(file.endDate) ?? date) < date;
  return { startDate: date.replaceAll('-', '/'), endDate: endsEarlier ? undefined : file.endDate };
}

function exportRoundDates(view: TournamentView, section: Section): readonly string[] | undefined {
  const inFile = (section.id === 1 && view.settings.fileHeader?.roundDates) || [];
  const length = Math.max(inFile.length, totalRoundsOf(view, section) ?? roundsPublished(view, section.id));
  const dates = Array.from({ length }, (_, index) => {
    const kept = section.dates[index] ? undefined : inFile[index];
    return (
      kept ||
      (roundDateOf(view, section, index + 1)
        ?.slice(2)
        .replaceAll('-', '/') ??
        '')
    );
  });
  const known = dates.slice(0, Math.max(inFile.length, dates.findLastIndex(Boolean) + 1));
  return known.length > 0 ? known : undefined;
}

function exportClock(view: TournamentView, section: Section): Pick<Trf, 'timeControl' | 'timeControlCode'> {
  const file = view.settings.fileHeader;
  const now = formatTimeControl(sectionClock(view, section));
  const isAsImported = file && now.timeControl === formatTimeControl(clockFrom(file)).timeControl;
  return isAsImported ? { timeControl: file.timeControl, timeControlCode: file.timeControlCode } : now;
}

/** A Swiss is called FIDE Dutch, or what its file called it, only while that is true of every round. */
function exportKind({ settings, rounds }: TournamentView, section: Section): Pick<Trf, 'kind' | 'kindCode'> {
  const { kind, kindCode, imported, warnings = [] } = settings.fileHeader ?? {};
  const own = rounds.filter((round) => round.section === section.id);
  const isFromFile = section.id === 1 && section.system === imported?.system;
  const isOther =
    isFromFile && warnings.some((each) => each.kind === 'other-system' || each.kind === 'round-robin-as-swiss');
  const hasNewRounds = own.some(({ id }) => id > (imported?.rounds ?? 0));
  const hasDeparted =
    section.system === 'swiss' && !teamPlayOf(section) && own.some(({ departures }) => departures.length > 0);
  if (isOther && !hasNewRounds && kindCode && warnings[0]?.kind === 'other-system') return { kind, kindCode };
  if (isOther || hasDeparted) return { kind: isFromFile ? kind : undefined, kindCode: 'CUSTOM_SWISS' };
  const isBaku = section.isAccelerated && formatOf(section).allows.acceleration;
  const isAsInFile = isFromFile && isBaku === /_BAKU$/i.test(kindCode ?? '');
  if (isBaku && !isAsInFile) return { kind: isFromFile ? kind : undefined, kindCode: 'FIDE_DUTCH_BAKU' };
  return isFromFile ? { kind, kindCode: isAsInFile || section.accelerations.length > 0 ? kindCode : undefined } : {};
}

function exportTiebreaks(view: TournamentView, section: Section): readonly string[] {
  const { tiebreaks, fileHeader: { tiebreaks: inFile } = {} } = view.settings;
  const ofTeams = teamPlayOf(section);
  if (ofTeams) {
    const known = inFile?.flatMap((code) => parseTeamTiebreak(code) ?? []);
    const isAsInFile = inFile && String(known) === String(ofTeams.tiebreaks ?? []);
    return isAsInFile ? inFile : (ofTeams.tiebreaks ?? TIEBREAK_RULES[section.system].usualForTeams);
  }
  if (inFile && JSON.stringify(tiebreaks) === JSON.stringify(tiebreaksFrom(inFile))) return inFile;
  return tiebreaks?.length === 0 ? ['PTS'] : tiebreaksOf(view, section.id);
}

export function exportHeader(view: TournamentView, section: Section): Partial<Trf> {
  const { name, report, fileHeader } = view.settings;
  const { city, federation, chiefArbiter, deputyArbiters } = { ...fileHeader, ...defined(report) };
  return {
    name: section.name && view.sections.length > 1 ? `${name}, ${section.name}` : name,
    program: 'Pawnhall',
    ...{ city, federation, chiefArbiter, deputyArbiters },
    roundDates: exportRoundDates(view, section),
    ...exportDates(view.settings),
    ...(report.endDate !== undefined && { endDate: report.endDate.replaceAll('-', '/') }),
    ...exportClock(view, section),
    ...exportKind(view, section),
    tiebreaks: exportTiebreaks(view, section),
  };
}

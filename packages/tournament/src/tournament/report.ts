import { isoDate } from '../trf/dates.ts';
import { sectionClock } from './board-clock.ts';
import { defined } from './changes.ts';
import { byId } from './evolve.ts';
import { crosstableOf } from './formats/index.ts';
import { openBoards, roundsPublished } from './sheet.ts';
import type { Header, ReportDetails, Section } from './state.ts';
import type { Sheet, TournamentView } from './view-types.ts';

const HEADER_FIELDS = ['city', 'federation', 'endDate', 'chiefArbiter'] as const;
const PLAYER_FIELDS = ['fideId', 'federation', 'born', 'sex'] as const;

/** Something that a rating officer would send a report back for. */
export type ReportGap =
  | { readonly kind: 'header'; readonly field: (typeof HEADER_FIELDS)[number] | 'timeControl' | 'variant' }
  | { readonly kind: 'round-dates'; readonly rounds: readonly number[] }
  | {
      readonly kind: 'player';
      readonly field: (typeof PLAYER_FIELDS)[number] | 'lastName';
      readonly players: readonly number[];
    }
  | { readonly kind: 'same-id'; readonly players: readonly number[] }
  | { readonly kind: 'open-boards'; readonly count: number };

/** What the director has typed, and otherwise what an imported file said. */
export function reportDetailsOf({ report, fileHeader: file = {} }: Header): Required<ReportDetails> {
  const { city = '', federation = '', chiefArbiter = '', deputyArbiters = [] } = file;
  return {
    city,
    federation,
    chiefArbiter,
    deputyArbiters,
    endDate: wholeDay(isoDate(file.endDate)) ?? '',
    ...defined(report),
  };
}

function wholeDay(date: string | undefined): string | undefined {
  return date?.length === 10 ? date : undefined;
}

/** A round's own day, or else the imported file's, or else the day of a tournament that lasts only one. */
export function roundDateOf({ settings }: Pick<Sheet, 'settings'>, section: Section, round: number): string | null {
  const inFile = section.id === 1 ? settings.fileHeader?.roundDates?.[round - 1] : undefined;
  const filed = wholeDay(isoDate(inFile?.replace(/^\d\d\/\d\d\/\d\d$/, `${settings.date.slice(0, 2)}$&`)));
  return (
    section.dates[round - 1] ?? filed ?? (reportDetailsOf(settings).endDate === settings.date ? settings.date : null)
  );
}

/** What the director's view lacks for a section's rating report. Those who never played a game are not asked about. */
export function reportGapsOf(view: TournamentView, section: Section): ReportGap[] {
  const details = reportDetailsOf(view.settings);
  const hasClock = sectionClock(view, section) !== null || !!view.settings.fileHeader?.timeControl;
  const fields = [
    ...HEADER_FIELDS.filter(
      (field) => !details[field] || (field === 'endDate' && details.endDate < view.settings.date),
    ),
    ...(hasClock ? [] : (['timeControl'] as const)),
    ...(section.variant === 'standard' ? [] : (['variant'] as const)),
  ];
  const published = Array.from({ length: roundsPublished(view, section.id) }, (_, index) => index + 1);
  const rounds = published.filter((round) => !roundDateOf(view, section, round));
  const count = openBoards(view).filter((board) => board.section === section.id).length;
  return [
    ...fields.map((field) => ({ kind: 'header', field }) as const),
    ...(rounds.length > 0 ? [{ kind: 'round-dates', rounds } as const] : []),
    ...playerGaps(view, section, published.length > 0),
    ...(count > 0 ? [{ kind: 'open-boards', count } as const] : []),
  ];
}

function playerGaps(view: TournamentView, section: Section, hasBegun: boolean): ReportGap[] {
  const played = crosstableOf(view, section.id).players.filter(({ rounds }) =>
    rounds.some((one) => one?.kind === 'game'),
  );
  const people = hasBegun
    ? played.flatMap(({ id }) => byId(view.players, id) ?? [])
    : view.players.filter((player) => player.section === section.id && player.attendance !== 'withdrawn');
  const idsOf = (isMeant: (player: (typeof people)[number]) => boolean): number[] =>
    people.filter(isMeant).map(({ id }) => id);
  const fideIds = people.flatMap(({ details }) => details?.fideId ?? []);
  const repeated = new Set(fideIds.filter((id, index) => fideIds.indexOf(id) !== index));
  const gaps = [
    ...PLAYER_FIELDS.map(
      (field) => ({ kind: 'player', field, players: idsOf(({ details }) => !details?.[field]) }) as const,
    ),
    // A name with a comma has its surname first already.
    {
      kind: 'player',
      field: 'lastName',
      players: idsOf(({ name, details }) => !details?.lastName && /^[^,]+ [^,]+$/.test(name)),
    } as const,
    { kind: 'same-id', players: idsOf(({ details }) => repeated.has(details?.fideId ?? '')) } as const,
  ];
  return gaps.filter(({ players }) => players.length > 0);
}

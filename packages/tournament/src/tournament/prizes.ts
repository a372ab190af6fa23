import { ageInYearOf } from '../person/ages.ts';
import type { PersonalDetails } from '../person/details.ts';
import type { StandingsRow } from '../standings/index.ts';
import { byId } from './evolve.ts';
import { formatOf, standingsOf } from './formats/index.ts';
import { wasEverPaired } from './sheet.ts';
import type { PrizeList, Section, Settings } from './state.ts';
import type { Sheet } from './view-types.ts';

/** `list` is an index into the section's `prizes`, and `amount` is in hundredths of the currency. */
export type Award = {
  readonly section: number;
  readonly list: number;
  readonly player: number;
  /** Among those who took a prize of this list, from 1. Those who share one have the same. */
  readonly place: number;
  readonly amount: number;
};

type Row = Pick<StandingsRow, 'id' | 'rank' | 'points'>;
type Sharing = Settings['prizeSharing'];
type DetailsOf = (player: number) => PersonalDetails | undefined;

/** How much of the prize that the tie-breaks give a player they keep. The rest is pooled. */
const KEPT: Record<Sharing, number> = { equal: 0, hort: 0.5, tiebreak: 1 };

/** Hort's shares could send two players round in a circle. */
const MOST_PASSES = 10;

/** As FIDE counts: under 12 is whoever is at most 12 at the end of the year, and 50 or over is 50 by then. */
function isOfAge({ ageFrom, ageBelow }: PrizeList, date: string, details: PersonalDetails | undefined): boolean {
  if (ageFrom === null && ageBelow === null) return true;
  const age = ageInYearOf(date, details);
  if (age !== null) return age >= (ageFrom ?? 0) && age < (ageBelow ?? Infinity) + (details?.born ? 1 : 0);
  const group = /^(?:u|under)[\s-]*(\d\d?)\b/i.exec(details?.ageGroup ?? '')?.[1];
  return ageFrom === null && Number(group) <= (ageBelow ?? 0);
}

function isEligible(list: PrizeList, date: string, rating: number, details: PersonalDetails | undefined): boolean {
  const isInBand = rating >= (list.ratingFrom ?? 0) && rating < (list.ratingBelow ?? Infinity);
  return isInBand && (list.sex === null || list.sex === details?.sex) && isOfAge(list, date, details);
}

/** The shares of players who take the next of these amounts. They add up exactly, the odd cents going to the first. */
function sharesOf(amounts: readonly number[], rows: readonly Row[], sharing: Sharing): number[] {
  const sumOf = (from: number, to: number): number => amounts.slice(from, to).reduce((sum, one) => sum + one, 0);
  const pool = sumOf(0, rows.length);
  const ranks = rows.map(({ rank }) => rank);
  const shares = ranks.map((rank) => {
    // Those whom no tie-break separates share their own prizes too.
    const [from, to] = [ranks.indexOf(rank), ranks.lastIndexOf(rank) + 1];
    return Math.floor(
      (KEPT[sharing] * sumOf(from, to)) / (to - from) + ((1 - KEPT[sharing]) * pool) / rows.length + 1e-6,
    );
  });
  const odd = pool - shares.reduce((sum, share) => sum + share, 0);
  return shares.map((share, index) => share + (index < odd ? 1 : 0));
}

/**
 * For each list, who of one score group takes a prize from it. In tie-break order each moves to the list in which their
 * share is largest, until nobody gains by moving. Of equal shares, the earlier list's is taken.
 */
function takersOf(
  left: readonly (readonly number[])[],
  group: readonly Row[],
  mayWin: (row: Row, list: number) => boolean,
  sharing: Sharing,
): Row[][] {
  const chosen = new Map(
    group.map((row) => [row, left.findIndex((amounts, list) => amounts.length > 0 && mayWin(row, list))]),
  );
  const shareIn = (list: number, row: Row): number => {
    if (!left[list]?.length || !mayWin(row, list)) return 0;
    const takers = group.filter((other) => other === row || chosen.get(other) === list);
    return sharesOf(left[list], takers, sharing)[takers.indexOf(row)]!;
  };
  const torn = group.filter(
    (row) => left.filter((amounts, list) => amounts.length > 0 && mayWin(row, list)).length > 1,
  );
  for (let pass = 0, hasMoved = true; hasMoved && pass < MOST_PASSES; pass++) {
    hasMoved = false;
    for (const row of torn) {
      const shares = left.map((_, list) => shareIn(list, row));
      const best = Math.max(...shares);
      if (shares[chosen.get(row)!] === best) continue;
      chosen.set(row, shares.indexOf(best));
      hasMoved = true;
    }
  }
  return left.map((_, list) => group.filter((row) => chosen.get(row) === list));
}

/** Runs of players who are level. */
function scoreGroups(rows: readonly Row[], by: 'points' | 'rank'): Row[][] {
  const groups: Row[][] = [];
  for (const row of rows) {
    const last = groups.at(-1);
    if (last?.[0]?.[by] === row[by]) last.push(row);
    else groups.push([row]);
  }
  return groups;
}

/** A section's prizes as the standings are now, one to a player, by list and then by place. */
export function awardsOf(sheet: Sheet, section: Section, detailsOf: DetailsOf): Award[] {
  if (section.prizes.length === 0) return [];
  const { date, prizeSharing } = sheet.settings;
  const mayWin = ({ id }: Row, list: number): boolean =>
    isEligible(section.prizes[list]!, date, byId(sheet.players, id)?.rating ?? 0, detailsOf(id));
  const left = section.prizes.map(({ amounts }) => [...amounts]);
  const awards: Award[] = [];
  for (const level of scoreGroups(
    standingsOf(sheet, section.id).rows,
    formatOf(section).allows.tiebreaks ? 'points' : 'rank',
  )) {
    if (left.every(({ length }) => length === 0)) break;
    const group = level.filter(({ id }) => wasEverPaired(sheet, id));
    takersOf(left, group, mayWin, prizeSharing).forEach((takers, list) => {
      const first = section.prizes[list]!.amounts.length - left[list]!.length + 1;
      sharesOf(left[list]!.splice(0, takers.length), takers, prizeSharing).forEach((amount, index) => {
        const { id: player, rank } = takers[index]!;
        const place = first + (prizeSharing === 'equal' ? 0 : takers.findIndex((other) => other.rank === rank));
        if (amount > 0) awards.push({ section: section.id, list, player, place, amount });
      });
    });
  }
  return awards.sort((one, other) => one.list - other.list);
}

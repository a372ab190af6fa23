import type { TwoPlayers } from '../../pairing/types.ts';
import { groupKey, positionsByKey } from '../../text.ts';
import type { Section } from '../state.ts';
import type { Sheet, TournamentView } from '../view-types.ts';

// What a club or a school asks of a pairing, whatever the format.

/** The families and schools whose members are to be kept apart. It takes the director's view, which alone has them. */
export function groupsApart({ settings, players }: TournamentView, among: ReadonlySet<number>): number[][] {
  const here = players.filter(({ id }) => among.has(id));
  const fields = [
    ...(settings.keepsFamiliesApart ? (['family'] as const) : []),
    ...(settings.keepsSchoolsApart ? (['school'] as const) : []),
  ];
  return fields.flatMap((field) =>
    [...positionsByKey(here, ({ details }) => groupKey(details?.[field]))].flatMap(([key, places]) =>
      key && places.length > 1 ? [places.map((place) => here[place]!.id)] : [],
    ),
  );
}

/** Whether two players are in one of those groups. */
export function keptApart(view: TournamentView, among: readonly number[]): (one: number, other: number) => boolean {
  const groupsOf = new Map<number, number[][]>();
  for (const group of groupsApart(view, new Set(among))) {
    for (const id of group) groupsOf.set(id, [...(groupsOf.get(id) ?? []), group]);
  }
  return (one, other) => !!groupsOf.get(one)?.some((group) => groupsOf.get(other)?.includes(group));
}

/** Those who have had the fewest byes, in this section and earlier in its club's term. */
export function nextInLineForBye(
  sheet: Sheet,
  section: Section,
  available: readonly number[],
  round: number,
): number[] {
  const own = sheet.rounds.flatMap((one) => (one.section === section.id && one.number < round ? one.byes : []));
  const counts = new Map<number, number>();
  for (const id of [...section.recentByes, ...own]) counts.set(id, (counts.get(id) ?? 0) + 1);
  const fewest = Math.min(...available.map((id) => counts.get(id) ?? 0));
  return available.filter((id) => (counts.get(id) ?? 0) === fewest);
}

/** The pairs that have met in the club's term more often than one of the two has met somebody else who is here. */
export function overduePairs({ recentOpponents }: Section, available: ReadonlySet<number>): TwoPlayers[] {
  const met = new Map<number, Map<number, number>>();
  for (const pair of recentOpponents.filter((players) => players.every((id) => available.has(id)))) {
    for (const [one, other] of [pair, [pair[1], pair[0]]] as const) {
      const counts = met.get(one) ?? new Map<number, number>();
      met.set(one, counts.set(other, (counts.get(other) ?? 0) + 1));
    }
  }
  const fewest = new Map(
    [...met].map(([id, counts]) => [id, counts.size < available.size - 1 ? 0 : Math.min(...counts.values())]),
  );
  return [...met].flatMap(([one, counts]) =>
    [...counts].flatMap(([other, count]) =>
      one < other && count > Math.min(fewest.get(one)!, fewest.get(other)!) ? [[one, other] as const] : [],
    ),
  );
}

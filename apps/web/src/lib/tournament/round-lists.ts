import { boardsToList } from '#lib/formats/board-lists.ts';
import { teamName } from '#lib/formats/describe.ts';
import { compareText } from '#lib/i18n/format.ts';
import { sortPeople } from '#lib/roster/sort-people.ts';
import { COLORS, type Color, opposite } from '@pawnhall/engine';
import { byId, formatOf, isOpen, latestBoards, roundSheet, stagedStandingsOf } from '@pawnhall/tournament/tournament';
import type { RoundSheet, Section, SittingOut, TournamentView } from '@pawnhall/tournament/tournament';
import { nameOf } from './names.ts';

export type SectionRound = RoundSheet & {
  readonly section: Section;
  readonly round: number;
  /** By name. */
  readonly teamByes: readonly string[];
  /** What each player had when the round was paired. */
  readonly points: ReadonlyMap<number, number>;
  /** Has those players whose `points` count a provisional result. */
  readonly provisional: ReadonlyMap<number, readonly number[]>;
};

/** `points` are those before the round, and are left out in round 1. */
export type NameLine = {
  readonly id: number;
  readonly name: string;
  readonly rating: number | null;
  readonly points?: number;
} & (
  { readonly board: number; readonly color: Color; readonly opponent: string } | { readonly why: SittingOut['why'] }
);

/** One round of those `sections` that have had it. Erased players are not listed as absent. */
export function sectionRounds(view: TournamentView, sections: readonly Section[], round: number): SectionRound[] {
  return sections
    .filter(({ id }) => view.rounds.some(({ section, number }) => section === id && number === round))
    .map((section) => {
      const { pairings, sittingOut } = roundSheet(view, section.id, round);
      const { teamByes = [] } = view.rounds.find((one) => one.section === section.id && one.number === round)!;
      const { rows, provisional } = stagedStandingsOf(view, section.id, round - 1);
      return {
        section,
        round,
        pairings: formatOf(section).isRolling ? boardsToList(view, section, round, pairings) : pairings,
        teamByes: teamByes.map((id) => teamName(view, id)),
        sittingOut: sittingOut
          .filter(({ player, why }) => why === 'pairing' || !byId(view.players, player)?.isErased)
          .sort((a, b) => compareText(nameOf(view, a.player), nameOf(view, b.player))),
        provisional,
        points: new Map(rows.map(({ id, points }) => [id, points])),
      };
    });
}

/** `undefined` in a first round, in which nobody has any. */
export function pointsBefore(rounds: readonly SectionRound[], player: number): number | undefined {
  const own = rounds.find(({ points }) => points.has(player));
  return own && own.round > 1 && !formatOf(own.section).isRolling ? own.points.get(player) : undefined;
}

/** Everybody in one alphabet, whatever their section, since a child looks for a name and nothing else. */
export function nameLines(view: TournamentView, rounds: readonly SectionRound[]): NameLine[] {
  // Where players have several boards in one round, they look for the one that is still to be played.
  const latest = latestBoards(view);
  const seated = rounds.flatMap(({ section, pairings }) =>
    pairings
      .filter((pairing) => !formatOf(section).isRolling || (latest.has(pairing) && isOpen(pairing)))
      .flatMap((pairing) =>
        COLORS.map((color) => ({
          id: pairing[color],
          board: pairing.board,
          color,
          opponent: nameOf(view, pairing[opposite(color)]),
        })),
      ),
  );
  const others = rounds.flatMap(({ sittingOut }) => sittingOut.map(({ player, why }) => ({ id: player, why })));
  const lines = [...seated, ...others].map((line) => {
    const { lastName, rating = null } = byId(view.players, line.id) ?? {};
    return { ...line, name: nameOf(view, line.id), lastName, rating, points: pointsBefore(rounds, line.id) };
  });
  return sortPeople(lines);
}

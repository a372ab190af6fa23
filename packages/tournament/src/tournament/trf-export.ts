import type { RoundEntry } from '../crosstable.ts';
import { lastNameFirst } from '../person/last-name.ts';
import type { Trf } from '../trf/index.ts';
import { formatTeamList } from '../trf/team-lists.ts';
import type { TrfPlayer } from '../trf/types.ts';
import { defined } from './changes.ts';
import { renumbered, sectionTable } from './crosstable.ts';
import { byId } from './evolve.ts';
import { formatOf, standingsOf, totalRoundsOf } from './formats/index.ts';
import { isProvisional } from './results.ts';
import { roundsPublished } from './sheet.ts';
import { teamPlayOf } from './teams/teams.ts';
import { exportTeamEvent } from './teams/trf.ts';
import { exportHeader } from './trf-header.ts';
import type { PlayerView, TournamentView } from './view-types.ts';

/** One section of the director's view as a report, with start numbers from 1 and no gaps, as other programs need. */
export function exportTrf(view: TournamentView, sectionId: number): Trf {
  const section = byId(view.sections, sectionId)!;
  const { isRolling } = formatOf(section);
  const hasTeams = teamPlayOf(section) !== null;
  // A file has a column for each round, so games that came one by one are given the first in which both were free.
  const table = sectionTable(view, section, isRolling && !hasTeams ? null : totalRoundsOf(view, section), true);
  // Start numbers that came from a file are kept, even where they are not its pairing numbers.
  const keepsIds =
    section.order.length > 0 &&
    !formatOf(section).hasFixedTable &&
    table.players.every(({ id }) => id <= table.players.length);
  const numbers = new Map(table.players.map(({ id }, index) => [id, keepsIds ? id : index + 1]));
  const ranks = new Map(standingsOf(view, sectionId).rows.map(({ id, rank }) => [id, rank]));
  const published = roundsPublished(view, sectionId);
  const lastRound = table.totalRounds ?? Infinity;
  const players = table.players.map(({ id, rating, rounds }): TrfPlayer => {
    const player = byId(view.players, id);
    const played = rounds.map((entry) =>
      entry && entry.kind !== 'bye' ? { ...entry, opponent: numbers.get(entry.opponent) ?? 0 } : entry,
    );
    const toCome =
      player && !view.settings.isFinished && !isRolling && !hasTeams ? announcedByes(player, published, lastRound) : [];
    return {
      ...personalFields(player),
      id: numbers.get(id) ?? id,
      rating,
      rounds: [...played, ...toCome],
      rank: ranks.get(id),
    };
  });
  // TRF has no code for these. They stay results, so that another program pairs as we would.
  const comments = view.pairings
    .filter((pairing) => pairing.section === sectionId && isProvisional(pairing))
    .map(
      ({ round, white, black }) =>
        `### Provisional result: round ${round}, ${numbers.get(white)} against ${numbers.get(black)}`,
    );
  const otherRecords = [
    ...(view.settings.fileHeader?.hasTeamLists && !hasTeams ? teamLists(view, numbers) : []),
    ...comments,
  ];
  return {
    ...table,
    ...exportHeader(view, section),
    players,
    accelerations: renumbered(table.accelerations, numbers),
    forbidden: renumbered(table.forbidden, numbers),
    ...(otherRecords.length > 0 && { otherRecords }),
    ...(hasTeams && { teamEvent: exportTeamEvent(view, section, numbers), accelerations: [], forbidden: [] }),
  };
}

function teamLists({ players }: TournamentView, numbers: ReadonlyMap<number, number>): string[] {
  const bySchool = new Map<string, number[]>();
  for (const [id, number] of numbers) {
    const school = byId(players, id)?.details?.school;
    if (school) bySchool.set(school, [...(bySchool.get(school) ?? []), number]);
  }
  return [...bySchool].map(([name, members]) => formatTeamList({ name, players: members }));
}

/** With these, another program would pair the same players in the next round as we would. */
function announcedByes({ attendance, byes }: PlayerView, published: number, lastRound: number): (RoundEntry | null)[] {
  const last = Math.min(
    lastRound,
    Math.max(published + (attendance === 'present' ? 0 : 1), ...byes.map(({ round }) => round)),
  );
  return Array.from({ length: Math.max(0, last - published) }, (_, index) => {
    const bye = byes.find(({ round }) => round === published + 1 + index)?.bye;
    return bye || attendance !== 'present' ? { kind: 'bye', bye: bye ?? 'zero' } : null;
  });
}

function personalFields(player: PlayerView | undefined): Omit<TrfPlayer, 'id' | 'rating' | 'rounds'> {
  const { sex, title, federation, fideId, born, lastName } = player?.details ?? {};
  const fields = { title, federation, fideId, birth: player?.impossible ? null : born?.replaceAll('-', '/') };
  const present = Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
  const name = player?.name ?? '';
  return {
    name: lastName ? lastNameFirst({ name, lastName }) : name,
    ...present,
    ...defined({ sex: sex === 'm' || sex === 'w' ? sex : undefined }),
  };
}

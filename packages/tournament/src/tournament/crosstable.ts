import { COLORS } from '@pawnhall/engine';
import type { Acceleration, Crosstable, RoundEntry } from '../crosstable.ts';
import { bakuAcceleration } from '../pairing/baku.ts';
import { TIEBREAK_RULES } from '../standings/types.ts';
import { entryOf } from './results.ts';
import { currentRound, roundsPublished, wasEverPaired } from './sheet.ts';
import type { Section } from './state.ts';
import { teamPlayOf, unopposedPlayers } from './teams/teams.ts';
import type { Sheet } from './view-types.ts';

type SheetPlayer = Sheet['players'][number];

/** A section's players in the order of their pairing numbers. */
export function seeded(sheet: Sheet, section: Section): SheetPlayer[] {
  const fixed = new Map(section.order.map((id, index) => [id, index]));
  const place = ({ id }: SheetPlayer): number => fixed.get(id) ?? fixed.size;
  return sheet.players
    .filter((player) => player.section === section.id)
    .sort((one, other) => place(one) - place(other) || (other.rating ?? 0) - (one.rating ?? 0) || one.id - other.id);
}

/**
 * A section's published rounds. It is given `totalRounds`, which only the section's format knows. Where rounds roll, each
 * player's games follow one another, unless `isAligned` asks for columns in which opponents face each other.
 */
export function sectionTable(
  sheet: Sheet,
  section: Section,
  totalRounds: number | null,
  isAligned = false,
): Crosstable {
  const isRolling = currentRound(sheet, section.id)?.isRolling ?? false;
  const paired = pairedEntries(sheet, section.id, isRolling && (isAligned ? 'aligned' : 'in-sequence'));
  const published = Math.max(
    roundsPublished(sheet, section.id),
    ...Array.from(paired.values(), ({ length }) => length),
  );
  const members = teamPlayOf(section) ? sheet.teams.flatMap(({ players }) => players) : [];
  const listed = new Set([...section.order, ...members]);
  const players = seeded(sheet, section)
    .filter(({ id, attendance }) => attendance === 'present' || paired.has(id) || listed.has(id))
    .map(({ id, name = '', rating, byes }) => {
      const rounds = Array.from(
        { length: isRolling && !isAligned ? (paired.get(id)?.length ?? 0) : published },
        (_, index): RoundEntry => {
          const bye = (!isRolling && byes.find(({ round }) => round === index + 1)?.bye) || 'zero';
          return paired.get(id)?.[index] ?? { kind: 'bye', bye };
        },
      );
      return { id, name, rating, rounds };
    });
  const { system, initialColor, forbidden } = section;
  const accelerations = accelerationsOf(sheet, section);
  return { system, players, totalRounds, initialColor, points: sheet.settings.points, accelerations, forbidden };
}

/**
 * The fictitious points for pairing a section. Under the Baku method round 1 fixes the last player of the favoured
 * group, and a late entry who is seeded above that player joins it (FIDE C.04.7, 1.3).
 */
export function accelerationsOf(sheet: Sheet, section: Section): readonly Acceleration[] {
  const { isAccelerated, accelerations, totalRounds } = section;
  if (!isAccelerated || teamPlayOf(section) || !TIEBREAK_RULES[section.system].isSwiss) return accelerations;
  const field = seeded(sheet, section);
  if (roundsPublished(sheet, section.id) === 0) {
    const present = field.filter(({ attendance }) => attendance === 'present').map(({ id }) => id);
    const rounds = totalRounds ?? Math.ceil(Math.log2(Math.max(2, present.length)));
    // Points are stored in tenths, which half of a win need not be.
    return bakuAcceleration(present, rounds, sheet.settings.points).map((one) => {
      return { ...one, points: Math.round(one.points * 10) / 10 };
    });
  }
  const favoured = new Set(accelerations[0]?.players);
  const late = field
    .slice(0, field.findLastIndex(({ id }) => favoured.has(id)) + 1)
    .filter(({ id, attendance }) => !favoured.has(id) && attendance === 'present' && !wasEverPaired(sheet, id))
    .map(({ id }) => id);
  return late.length > 0 ? accelerations.map((one) => ({ ...one, players: [...one.players, ...late] })) : accelerations;
}

function pairedEntries(
  sheet: Sheet,
  section: number,
  rolling: 'aligned' | 'in-sequence' | false,
): Map<number, RoundEntry[]> {
  const entries = new Map<number, RoundEntry[]>();
  const put = (player: number, round: number, entry: RoundEntry): void => {
    const row = entries.get(player) ?? [];
    row[round - 1] = entry;
    entries.set(player, row);
  };
  const next = (player: number): number => (entries.get(player)?.length ?? 0) + 1;
  for (const pairing of sheet.pairings) {
    if (pairing.section !== section) continue;
    const { round, white, black } = pairing;
    const column = rolling ? Math.max(round, next(white), next(black)) : round;
    for (const color of COLORS)
      put(pairing[color], rolling === 'in-sequence' ? next(pairing[color]) : column, entryOf(pairing, color));
  }
  for (const { player, round } of rolling === 'in-sequence' ? [] : unopposedPlayers(sheet, section))
    put(player, round, { kind: 'bye', bye: 'pairing' });
  for (const round of sheet.rounds) {
    if (round.section !== section) continue;
    for (const player of round.byes) put(player, round.number, { kind: 'bye', bye: 'pairing' });
  }
  return entries;
}

/** Groups of players or teams, by their `numbers` in a table. Those who are not in it are left out. */
export function renumbered<Group extends { readonly players: readonly number[] }>(
  groups: readonly Group[],
  numbers: ReadonlyMap<number, number>,
): Group[] {
  return groups.map((group) => ({ ...group, players: group.players.flatMap((id) => numbers.get(id) ?? []) }));
}

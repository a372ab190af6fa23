import type { Entrant, System } from '../crosstable.ts';
import { bergerRoundCount } from '../pairing/berger.ts';
import type { Trf, TrfText } from './types.ts';

const ROUND_ROBIN =
  /round[\s_-]?robin|berger|all[\s-]play[\s-]all|rundenturnier|rundig|toutes[\s-]rondes|todos contra todos/i;
const OTHER_SYSTEM =
  /burstein|dubov|\blim\b|double[\s_-]?swiss|monrad|amalfi|keizer|knock[\s-]?out|\bk\.?o\b|scheveningen|schiller|arena/i;
const PAIRED_AS_DUTCH = /^(FIDE_DUTCH(_202[56])?(_BAKU)?|CUSTOM_SWISS)$/i;

/** How many times everybody meets everybody according to record 192 or 092, or 0 if it names no round robin. */
export function cyclesNamedBy(description: string): number {
  if (!ROUND_ROBIN.test(description)) return 0;
  const coded = Number(/_G([1-9]\d?)\b/i.exec(description)?.[1]);
  return coded || [/^/, /doub?le|doppel/i, /triple/i, /quadruple/i].findLastIndex((word) => word.test(description)) + 1;
}

function mostMeetings(entrants: readonly Pick<Entrant, 'rounds'>[]): number {
  let most = 0;
  for (const { rounds } of entrants) {
    const meetings = new Map<number, number>();
    for (const entry of rounds) {
      if (entry?.kind !== 'game') continue;
      meetings.set(entry.opponent, (meetings.get(entry.opponent) ?? 0) + 1);
      most = Math.max(most, meetings.get(entry.opponent)!);
    }
  }
  return most;
}

/** Many programs call a double round robin just a round robin, so the number of rounds and the games have a say. */
function cyclesOf(
  description: string,
  totalRounds: number | null,
  entrants: readonly Pick<Entrant, 'rounds'>[],
): number {
  const planned = (totalRounds ?? 0) / (bergerRoundCount(entrants.length, false) || Infinity);
  const named = cyclesNamedBy(description);
  if (!named && description !== '') return 0;
  // A forfeited game that is paired again may be a postponed one.
  const met = mostMeetings(entrants);
  if (named) return Math.max(named, Math.floor(planned), met);
  return met > 1 && Number.isInteger(planned) && planned >= met ? planned : 0;
}

/** The system of a file's players or teams. `ownCodes` are the Swiss systems of record 192 that we pair. */
export function readSystem(
  { kind, kindCode, totalRounds }: TrfText & Pick<Trf, 'totalRounds'>,
  entrants: readonly Pick<Entrant, 'rounds'>[],
  ownCodes: RegExp = PAIRED_AS_DUTCH,
): Pick<Trf, 'system' | 'cycles' | 'otherSystem'> {
  const cycles = cyclesOf(kindCode ?? kind ?? '', totalRounds, entrants);
  const system: System = cycles === 0 ? 'swiss' : cycles === 1 ? 'round-robin' : 'double-round-robin';
  if (cycles > 0) return cycles > 2 ? { system, cycles } : { system };
  const isOther = kindCode ? !ownCodes.test(kindCode) : OTHER_SYSTEM.test(kind ?? '');
  return isOther ? { system, otherSystem: kindCode ?? kind } : { system };
}

import { formatList } from '#lib/i18n/format.ts';
import { t } from '#lib/i18n/t.ts';
import type { Breach, Departure, Exception } from '@pawnhall/tournament';
import {
  byesInTheWay,
  byId,
  currentRound,
  formatOf,
  teamPlayOf,
  type RoundProposal,
  type Section,
} from '@pawnhall/tournament/tournament';
import type { Desk } from '../desk.svelte.ts';

const MOST_NAMES = 5;

/** How a round was paired. It is empty for a format that follows none of FIDE's methods. */
export function describeMethod(section: Section, departures: readonly Departure[]): string {
  const { fixtures, dutchInput } = formatOf(section);
  if (teamPlayOf(section) && section.system === 'swiss')
    return t(departures.length > 0 ? 'desk-pairing.method.teamsExcept' : 'desk-pairing.method.teams');
  if (fixtures) return t(departures.length > 0 ? 'desk-pairing.method.bergerByHand' : 'desk-pairing.method.berger');
  if (!dutchInput) return '';
  if (departures.length === 0) return t('desk-pairing.method.dutch');
  const list = formatList(departures.map((departure) => t(`desk-pairing.departure.${departure}`)));
  return t('desk-pairing.method.dutchExcept', { departures: list });
}

/** A rule or a wish that a draft breaks. */
export function describeBreach(breach: Breach | Exception, nameOf: (player: number) => string): string {
  if ('players' in breach) {
    const [one, other] = breach.players;
    return t(`desk-pairing.breach.${breach.kind}`, { one: nameOf(one), other: nameOf(other) });
  }
  const name = nameOf(breach.player);
  if ('color' in breach) return t(`desk-pairing.breach.${breach.kind}`, { name, color: breach.color });
  return t(`desk-pairing.breach.${breach.kind === 'unknown-player' ? 'absent-player' : breach.kind}`, { name });
}

type Problem = RoundProposal['problems'][number];

/** The round that the problem stands in the way of. */
export function roundToCome(desk: Desk, { section }: Problem): number {
  return (currentRound(desk.view, section)?.number ?? 0) + 1;
}

/** Why a section cannot be paired. */
export function describeProblem(desk: Desk, problem: Problem): string {
  return desk.inSection(problem.section, reasonOf(desk, problem));
}

function reasonOf(desk: Desk, problem: Problem): string {
  switch (problem.code) {
    case 'too-few-players': {
      const names = byesInTheWay(desk.view, problem).map(desk.nameOf);
      if (names.length === 0) return t('desk.cannotPair.too-few-players');
      const round = roundToCome(desk, problem);
      return t('desk.cannotPair.byes', { round, names: formatList(names, MOST_NAMES), count: names.length });
    }
    case 'all-rounds-played': {
      const section = byId(desk.sections, problem.section);
      const canAddRound = section && formatOf(section).allows.chosenRounds;
      return t(canAddRound ? 'desk.cannotPair.all-rounds-played' : 'desk.cannotPair.noMoreRounds');
    }
    case 'too-few-teams':
    case 'match-level':
      return t(`refusals.${problem.code}`);
    case 'too-many-players':
    case 'too-many-rounds':
    case 'boards-open':
    case 'tournament-finished':
      return t(`desk.cannotPair.${problem.code}`);
    default:
      return t('desk.cannotPairNow');
  }
}

import { err, ok, type Result } from '@pawnhall/engine';
import { pointSystem } from '../crosstable.ts';
import { dayAt } from '../person/dates.ts';
import { defined } from './changes.ts';
import type { Refusal, Setup } from './commands.ts';
import { addPlayers } from './decide/entries.ts';
import { newSection } from './decide/setup.ts';
import { applyChanges } from './evolve.ts';
import { formatOf } from './formats/index.ts';
import { suggestFormat } from './formats/suggest.ts';
import { NO_HALF_BYE_LIMIT } from './half-byes.ts';
import { TOURNAMENT_LIMITS } from './limits.ts';
import { EMPTY_REGISTER, personOf, variantOfGroup } from './people.ts';
import { OPEN_SIGN_UP } from './sign-ups.ts';
import type { Register, Section, Settings, Tournament } from './state.ts';
import { teamsAfter } from './teams/membership.ts';
import { teamPlayOf } from './teams/teams.ts';

/** A tournament before its log has any entry. */
export type TournamentData = { readonly state: Tournament; readonly register: Register };

export function defaultSettings(nowMs: number): Settings {
  return {
    name: 'Tournament',
    organizer: '',
    date: dayAt(nowMs),
    boards: 'mixed',
    clock: { initialMs: 15 * 60_000, incrementMs: 0 },
    isUnattended: false,
    roundPauseMs: 0,
    points: pointSystem(),
    lateEntryBye: 'zero',
    halfByeLimit: NO_HALF_BYE_LIMIT,
    tiebreaks: null,
    keepsFamiliesApart: true,
    playersReport: false,
    recording: null,
    viewerNames: 'short',
    broadcastDelayMs: 0,
    showsEvaluation: false,
    isRated: false,
    report: {},
    signUp: OPEN_SIGN_UP,
    prizeSharing: 'equal',
    currency: '',
    keepsSchoolsApart: false,
    schoolTableSize: null,
    isSeason: false,
    ranksByesLast: false,
  };
}

export function createTournament(setup: Setup, nowMs: number): Result<TournamentData, Refusal> {
  const settings = { ...defaultSettings(nowMs), ...defined(setup.settings ?? {}), isFinished: false };
  const { entries = [] } = setup;
  // With no sections given, the first takes its name from the first entry's group, so that none is left empty.
  const group = entries.every((entry) => entry.group) ? entries[0]?.group : null;
  const setups = setup.sections?.length
    ? setup.sections
    : [group ? { name: group, variant: variantOfGroup(group) } : {}];
  if (setups.length > TOURNAMENT_LIMITS.sections) return err({ code: 'too-many-sections' });
  const sections = setups.map((section, index) => newSection(index + 1, section));
  const lastIds = { sections: sections.length, players: 0, rounds: 0, pairings: 0, teams: 0, matches: 0 };
  const empty: Tournament = {
    version: 0,
    settings,
    sections,
    players: [],
    rounds: [],
    pairings: [],
    teams: [],
    matches: [],
    undone: [],
    lastIds,
  };
  const context = { state: empty, register: EMPTY_REGISTER, by: 'director', nowMs, newGameId: () => '' } as const;
  const added = addPlayers(context, { type: 'add-players', entries });
  if (!added.ok) return added;
  const register = added.value.register ?? EMPTY_REGISTER;
  const entered = applyChanges(empty, added.value.changes);
  const state = applyChanges(
    entered,
    teamsAfter(empty, entered, (player) => personOf(register, player)?.school),
  );
  const completed = state.sections.map((section, index) => {
    const hasRounds = (setups[index] ?? setups[0])?.totalRounds !== undefined;
    return {
      ...section,
      ...recentMeetings(state, section, setup),
      ...(hasRounds ? {} : suggestedRounds(state, section)),
    };
  });
  return ok({ state: { ...state, sections: completed }, register });
}

/** A small field is left open-ended, since more entries would change what fits it. */
function suggestedRounds({ players, teams }: Tournament, own: Section): Pick<Section, 'totalRounds'> {
  // A ladder goes on for as long as people come.
  if (!formatOf(own).allows.tiebreaks && !teamPlayOf(own)) return { totalRounds: null };
  const suggested = suggestFormat(
    (teamPlayOf(own) ? teams : players).filter(({ section }) => section === own.id).length,
  );
  return { totalRounds: formatOf(suggested).allows.chosenRounds ? suggested.rounds : null };
}

function recentMeetings(
  { players }: Tournament,
  section: Section,
  { recentOpponents = [], recentByes = [] }: Setup,
): Partial<Section> {
  const ids = new Map(players.filter((player) => player.section === section.id).map(({ member, id }) => [member, id]));
  return {
    recentOpponents: recentOpponents.flatMap((members) => {
      const [one, other] = members.map((member) => ids.get(member));
      return one && other && one !== other ? [[one, other] as const] : [];
    }),
    recentByes: recentByes.flatMap((member) => ids.get(member) ?? []),
  };
}

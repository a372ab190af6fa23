import type { Result } from '@pawnhall/engine';
import { defined } from '../tournament/changes.ts';
import type { ClubRefusal, NewMember } from './commands.ts';
import { enrol } from './members.ts';
import type { Club, ClubSettings, Scoring } from './state.ts';

const MINUTE_MS = 60_000;

const USUAL_SETTINGS: Omit<ClubSettings, 'name'> = {
  clock: { initialMs: 15 * MINUTE_MS, incrementMs: 0 },
  boards: 'mixed',
  keepsFamiliesApart: true,
  rounds: null,
  isRecording: false,
  recording: { fromAge: 10, penaltyMs: 12 * MINUTE_MS, givesTimeToOpponent: false, aid: 'hide-moves' },
  houseRules: [],
  isForAdults: false,
  notices: [],
  dates: [],
};

const USUAL_SCORING: Scoring = { win: 1, draw: 0.5, loss: 0, bye: 1, attending: 0, bestMeetings: null };

/** What a new club calls its two groups and its first term. */
type FirstNames = Readonly<Record<'chess' | 'pawnGame' | 'term', string>>;

export function createClub(
  settings: Partial<ClubSettings> & { readonly name: string },
  roster: readonly NewMember[],
  today: string,
  names: FirstNames = { chess: 'Chess', pawnGame: 'Pawn Game', term: 'Term 1' },
): Result<Club, ClubRefusal> {
  const club: Club = {
    settings: { name: settings.name, ...USUAL_SETTINGS, ...defined(settings) },
    groups: [
      { id: 1, name: names.chess, variant: 'standard' },
      { id: 2, name: names.pawnGame, variant: 'pawns' },
    ],
    members: [],
    terms: [{ id: 1, name: names.term, scoring: USUAL_SCORING }],
    meetings: [],
    lastMeetingId: 0,
  };
  return enrol(club, roster, today);
}

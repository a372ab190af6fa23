import { byId } from './evolve.ts';
import { formatOf, totalRoundsOf } from './formats/index.ts';
import { whyNoHalfBye } from './half-byes.ts';
import { TOURNAMENT_LIMITS } from './limits.ts';
import { roundsPublished } from './sheet.ts';
import type { Register, Section, SignUp, SignUpRules, Tournament } from './state.ts';
import type { PlayerView, Sheet, TournamentView } from './view-types.ts';

type Stored = { readonly state: Tournament; readonly register: Register };

export const OPEN_SIGN_UP: SignUpRules = { cap: null, closesAtMs: null, isListPublic: false };

/** All that the holder of the sign-up link may know. It does not have the tournament's id, which lets one watch. */
export type SignUpPage = Pick<Sheet['settings'], 'name' | 'organizer' | 'date'> & {
  readonly closesAtMs: number | null;
  readonly placesLeft: number | null;
  readonly whyNot: ReturnType<typeof whyNoSignUp>;
  readonly mostHalfByes: number | null;
  readonly sections: readonly (Pick<Section, 'id' | 'name'> & { readonly halfByeRounds: readonly number[] })[];
  /** `null` unless the list is public. */
  readonly entries: readonly Pick<PlayerView, 'name' | 'section' | 'rating' | 'title' | 'federation'>[] | null;
};

/** Those that wait for an answer, and those that were declined. */
export function unapprovedSignUps({ state, register }: Stored): SignUp[] {
  return register.signUps.filter(({ player }) => player === null || !byId(state.players, player));
}

function placesLeft(stored: Stored): number | null {
  const { settings, players } = stored.state;
  if (settings.signUp.cap === null) return null;
  const entered = players.filter(({ attendance }) => attendance !== 'withdrawn');
  const waiting = unapprovedSignUps(stored).filter(({ isDeclined }) => !isDeclined);
  return Math.max(0, settings.signUp.cap - entered.length - waiting.length);
}

export function whyNoSignUp(stored: Stored, nowMs: number): 'sign-up-closed' | 'sign-up-full' | null {
  const { signUp, isFinished } = stored.state.settings;
  if (isFinished || nowMs >= (signUp.closesAtMs ?? Infinity)) return 'sign-up-closed';
  const isFull = placesLeft(stored) === 0 || unapprovedSignUps(stored).length >= TOURNAMENT_LIMITS.signUps;
  return isFull ? 'sign-up-full' : null;
}

/** The rounds for which a newcomer to a section may ask for a half-point bye. */
export function halfByeRounds(sheet: Sheet, section: Section): number[] {
  const totalRounds = formatOf(section).allows.byes ? totalRoundsOf(sheet, section) : null;
  return Array.from({ length: totalRounds ?? 0 }, (_, index) => index + 1)
    .slice(roundsPublished(sheet, section.id))
    .filter((round) => !whyNoHalfBye(sheet.settings.halfByeLimit, totalRounds, [], round));
}

/** `seen` is the viewers' view, so the list shows names as the watching link does. */
export function signUpPage(stored: Stored, seen: TournamentView, nowMs: number): SignUpPage {
  const { state } = stored;
  const { name, organizer, date, signUp, halfByeLimit } = state.settings;
  const entries = seen.players
    .filter(({ attendance, isErased }) => attendance !== 'withdrawn' && !isErased)
    .map(({ name, section, rating, title, federation }) => ({ name, section, rating, title, federation }))
    .sort((one, other) => (other.rating ?? 0) - (one.rating ?? 0));
  return {
    ...{ name, organizer, date, closesAtMs: signUp.closesAtMs, mostHalfByes: halfByeLimit.most },
    placesLeft: placesLeft(stored),
    whyNot: whyNoSignUp(stored, nowMs),
    sections: state.sections.map((one) => ({ id: one.id, name: one.name, halfByeRounds: halfByeRounds(state, one) })),
    entries: signUp.isListPublic ? entries : null,
  };
}

import type { ImpossibleDetail } from '../person/dates.ts';
import type { PersonalDetails } from '../person/details.ts';
import type { Match, Team } from './match-state.ts';
import type { Award } from './prizes.ts';
import type { Header, Pairing, Player, Register, TournamentRole, Round, Section, SignUp } from './state.ts';

export type PlayerView = Pick<Player, 'id' | 'section' | 'rating' | 'attendance' | 'byes' | 'fixedBoard'> & {
  /** As this role may see it, and different from every other player's. */
  readonly name: string;
  readonly isErased: boolean;
  /** The part of `name` that is the surname, where that is known and the whole name is shown. */
  readonly lastName?: string;
  /** In a rated tournament, wherever the whole name is shown. */
  readonly title?: string;
  readonly federation?: string;
  /** Where the tournament has a table of schools. */
  readonly school?: string;
  /** A device has this name. Always `false` for viewers. */
  readonly isClaimed: boolean;
  /** For all but viewers, as is `backInRound`. */
  readonly leftOutOf?: Player['leftOutOf'];
  readonly backInRound?: Player['backInRound'];
  /** For the director, and for the player's own device through `Me`. */
  readonly mustRecord?: boolean;
  /** For the director only. `age` is worked out from `born` where that is known. */
  readonly details?: PersonalDetails;
  /** For the director only: a stored date of birth or age that cannot be true on the tournament's day. */
  readonly impossible?: ImpossibleDetail;
  readonly member?: string | null;
  /** For the director only, where it is known. */
  readonly kFactor?: number;
};

/** What only one device knows about itself. */
export type Me = {
  readonly player: number | null;
  /** The players on this device who must record: its own, and an opponent who shares it. */
  readonly mustRecord: readonly number[];
};

export type Links = {
  /** For staff and players. `null` when joining is closed. A club's meeting has the club's. */
  readonly joinCode: string | null;
  /** For staff. While it is `null` the tournament's id is enough to watch; after that, viewers need this key. */
  readonly watchKey: string | null;
  readonly hasAssistant: boolean;
  /** For the director, while there is a sign-up link, and a link that may only send wooden boards' moves. */
  readonly signUpCode?: string;
  readonly hasRelay?: boolean;
  /** For staff and players: the club whose meeting this is. */
  readonly club: string | null;
  /** For everybody: that club has started another meeting since. Only the club says which. */
  readonly hasLaterMeeting?: boolean;
  /** For everybody: that club is a sample, and is deleted at this time with all its meetings. */
  readonly sampleExpiresMs?: number;
};

/** All that one role may know. Standings come from `crosstableOf(view, section)`. */
export type TournamentView = {
  readonly role: TournamentRole;
  readonly version: number;
  readonly settings: Header;
  readonly announcement: Register['announcement'];
  readonly links: Links;
  readonly sections: readonly Section[];
  readonly players: readonly PlayerView[];
  readonly rounds: readonly Round[];
  readonly pairings: readonly Pairing[];
  readonly teams: readonly Team[];
  readonly matches: readonly Match[];
  /** For the director: the sign-ups that have not been approved. */
  readonly signUps: readonly SignUp[];
  /** Once the tournament is finished. The server works them out, since they depend on ages that it does not send. */
  readonly awards: readonly Award[];
  /** For a player's device; otherwise `null`. */
  readonly me: Me | null;
};

/** The part of a tournament, or of any view of it, that the helpers for reading one need. */
export type Sheet = Pick<TournamentView, 'settings' | 'sections' | 'rounds' | 'pairings' | 'teams' | 'matches'> & {
  readonly players: readonly (Pick<Player, 'id' | 'section' | 'rating' | 'attendance' | 'byes' | 'fixedBoard'> &
    Partial<Pick<PlayerView, 'name' | 'leftOutOf' | 'backInRound'>>)[];
};

/** What the desk knows of a device from its heartbeat. It is never stored. */
export type Presence = {
  readonly player: number;
  readonly isConnected: boolean;
  /** How far a player who must write moves has got in the current game. */
  readonly recording: { readonly pairing: number; readonly written: number; readonly played: number } | null;
  /** The other players whose names this device has had in this round, if any. */
  readonly earlierNames?: readonly number[];
};

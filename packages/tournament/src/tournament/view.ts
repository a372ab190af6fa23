import { boardsWhere } from './boards-where.ts';
import { asBroadcast } from './broadcast.ts';
import { playersWithDevices } from './devices.ts';
import { currentBoard } from './earlier-games.ts';
import { byId } from './evolve.ts';
import { patchedList } from './list-patch.ts';
import type { LogEntry } from './log.ts';
import { mustRecord, personOf } from './people.ts';
import { playerViews } from './player-views.ts';
import { awardsOf } from './prizes.ts';
import { guestOf } from './seats.ts';
import { colorOf } from './sheet.ts';
import { unapprovedSignUps } from './sign-ups.ts';
import type { Pairing, Person, Register, TournamentRole, Tournament } from './state.ts';
import type { Links, Me, TournamentView } from './view-types.ts';

export type Stored = {
  readonly state: Tournament;
  readonly register: Register;
  readonly links: Links;
  /** The end of the log, oldest first, at least as far back as the broadcast delay. Only a viewer's view reads it. */
  readonly recent?: readonly LogEntry[];
};

const boardsWithSecrets = boardsWhere((pairing) => boardFor('viewer', pairing) !== pairing);

/** The one place that decides what each role sees, and when. A player's own part is added with `meOf`. */
export function view(stored: Stored, role: TournamentRole, nowMs: number, namesAs?: 'short'): TournamentView {
  const { register, links } = stored;
  const state = role === 'viewer' ? asBroadcast(stored.state, nowMs, stored.recent) : stored.state;
  const { version, settings, sections, rounds, teams, matches } = state;
  const players = playerViews({ state, register }, role, namesAs ?? nameStyle(state, role));
  const censored = role === 'director' ? [] : boardsWithSecrets(state).map((pairing) => boardFor(role, pairing));
  const pairings = patchedList(state.pairings, { put: censored, drop: [] });
  const detailsById = (id: number): Person | undefined => personOf(register, byId(state.players, id)!);
  const { announcement } = register;
  return {
    role,
    version,
    settings,
    announcement,
    links: linksFor(role, links),
    sections,
    players,
    rounds,
    pairings,
    teams,
    matches,
    signUps: role === 'director' ? unapprovedSignUps(stored) : [],
    awards: settings.isFinished ? sections.flatMap((section) => awardsOf(state, section, detailsById)) : [],
    me: null,
  };
}

const NO_LINKS: Links = { joinCode: null, watchKey: null, hasAssistant: false, club: null };

/** For rules that pair in the director's place. */
export function directorView({ state, register }: Pick<Stored, 'state' | 'register'>): TournamentView {
  return view({ state, register, links: NO_LINKS }, 'director', 0);
}

export function nameStyle({ settings }: Tournament, role: TournamentRole): 'short' | 'full' {
  return role === 'director' || role === 'assistant' ? 'full' : settings.viewerNames;
}

/** A penalty for not recording gives an age away, and a relayed result is for the desk to check first. */
function boardFor(role: TournamentRole, pairing: Pairing): Pairing {
  const { penalties, relay } = pairing;
  const shown =
    penalties.white === undefined && penalties.black === undefined ? pairing : { ...pairing, penalties: {} };
  return relay?.offer && role !== 'assistant' ? { ...shown, relay: { ...relay, offer: null } } : shown;
}

function linksFor(role: TournamentRole, all: Links): Links {
  if (role === 'director') return all;
  const { signUpCode: _code, hasRelay: _relay, ...links } = all;
  if (role === 'assistant') return links;
  const hidden = { watchKey: null, hasAssistant: false };
  return role === 'player' ? { ...links, ...hidden } : { ...links, ...hidden, joinCode: null, club: null };
}

export function meOf({ state, register }: Pick<Stored, 'state' | 'register'>, device: string): Me {
  const player = playersWithDevices(state).find((one) => one.device === device);
  if (!player) return { player: null, mustRecord: [] };
  const board = state.settings.recording ? currentBoard(state, player.id) : undefined;
  const guest = board && board.game?.host === colorOf(board, player.id) ? guestOf(board) : null;
  const here = guest !== null && byId(state.players, guest) ? [player.id, guest] : [player.id];
  return { player: player.id, mustRecord: here.filter((id) => mustRecord(state, register, id)) };
}

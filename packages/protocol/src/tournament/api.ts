import type { RelayLine, RelayTarget } from '@pawnhall/tournament/relay';
import type { CaptainPage, Lineup, Setup, SignUpForm, SignUpPage } from '@pawnhall/tournament/tournament';
import { request, type Network } from '../client/request.ts';
import type { Answer } from '../messages.ts';
import type { Joined } from './messages.ts';

/** `backup` is the parsed JSON of a backup file. */
export type NewTournament = { readonly setup: Setup } | { readonly trf: string } | { readonly backup: unknown };

/** The secret becomes the director's. */
export function createOnlineTournament(
  secret: string,
  body: NewTournament,
  network: Network = {},
): Promise<Answer<{ id: string }>> {
  return request('/api/tournaments', { ...network, secret, body });
}

/** Lets this device's secret into the tournament or club whose join code it is, or into the seat whose code it is. */
export function joinByCode(secret: string, code: string, network: Network = {}): Promise<Answer<Joined>> {
  return request('/api/join', { ...network, secret, body: { code } });
}

export function readSignUpPage(code: string, network: Network = {}): Promise<Answer<SignUpPage>> {
  return request(`/api/sign-up/${encodeURIComponent(code)}`, network);
}

/** The secret may be any. Sent again with the same one and the same `id`, the form is stored only once. */
export function sendSignUp(
  secret: string,
  code: string,
  body: SignUpForm & { readonly id: string },
  network: Network = {},
): Promise<Answer> {
  return request(`/api/sign-up/${encodeURIComponent(code)}`, { ...network, secret, body });
}

/** Gives each game to its wooden board. The secret is the director's or the relay link's. */
export function sendRoundPgn(
  secret: string,
  id: string,
  { round, section }: RelayTarget,
  file: string | Blob,
  network: Network = {},
): Promise<Answer<{ games: readonly RelayLine[] }>> {
  const path = `/api/tournaments/${encodeURIComponent(id)}/rounds/${round}/pgn${section ? `?section=${section}` : ''}`;
  return request(path, { ...network, secret, file });
}

export function readCaptainPage(secret: string, id: string, network: Network = {}): Promise<Answer<CaptainPage>> {
  return request(`/api/tournaments/${encodeURIComponent(id)}/lineup`, { ...network, secret });
}

/** With a captain's secret. It is answered with the captain's page as it then is. */
export function sendLineup(
  secret: string,
  id: string,
  body: { readonly id: string; readonly match?: number; readonly lineup: Lineup },
  network: Network = {},
): Promise<Answer<CaptainPage>> {
  return request(`/api/tournaments/${encodeURIComponent(id)}/lineup`, { ...network, secret, body });
}

import type { Answer } from '@pawnhall/protocol';
import { request } from '@pawnhall/protocol/client';
import { askPassphrase } from './dialogs.ts';

/** Cloudflare takes 100 MB in a request. A smaller part also keeps each request's work and wait short. */
const PART_BYTES = 16 * 1024 * 1024;
const PART_TIMEOUT_MS = 30 * 60_000;

const FIRST_PATHS = {
  club: '/api/clubs',
  sample: '/api/clubs/sample',
  'club-backup': '/api/clubs/import',
  tournament: '/api/tournaments',
};

type Kind = keyof typeof FIRST_PATHS;
type Made = Answer<{ id: string }>;

/** Makes a club or a tournament from the body of its request, and asks for the server's passphrase if it has one. */
export async function createOnServer(kind: Kind, secret: string, body: Blob): Promise<Made> {
  for (let passphrase: string | null = ''; ;) {
    const made = await sendParts(kind, secret, passphrase, body);
    if (made.ok || made.error.code !== 'needs-passphrase') return made;
    passphrase = await askPassphrase(passphrase !== '');
    if (passphrase === null) return made;
  }
}

async function sendParts(kind: Kind, secret: string, passphrase: string, body: Blob): Promise<Made> {
  let path = FIRST_PATHS[kind];
  for (let start = 0; ; start += PART_BYTES) {
    const isLast = start + PART_BYTES >= body.size;
    const send = (url: string, init: RequestInit): Promise<Response> => {
      const headers = new Headers(init.headers);
      if (passphrase) headers.set('Pawnhall-Passphrase', encodeURIComponent(passphrase));
      return fetch(url, { ...init, headers, body: body.slice(start, start + PART_BYTES) });
    };
    const options = { secret, method: 'POST', fetch: send, timeoutMs: PART_TIMEOUT_MS };
    const answer = await request<{ id: string }>(isLast ? path : `${path}?more`, options);
    if (isLast || !answer.ok) return answer;
    path = `/api/${kind === 'tournament' ? 'tournaments' : 'clubs'}/${answer.value.id}/import`;
  }
}

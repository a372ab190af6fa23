import { err, ok } from '@pawnhall/engine';
import type { Answer } from '../messages.ts';
import type { ApiError } from '../refusals/codes.ts';
import { DAILY_LIMIT, noteDailyLimit } from './daily-limit.ts';

/** How a client reaches the server. A page needs none of it; a script gives `origin`, and a test its own network. */
export type Network = {
  readonly origin?: string;
  readonly fetch?: (url: string, init: RequestInit) => Promise<Response>;
  readonly openSocket?: (url: string) => WebSocket;
};

export type RequestOptions = Network & {
  readonly secret?: string | null;
  /** Sent as JSON, which makes the request a POST unless `method` says otherwise. */
  readonly body?: unknown;
  /** Sent as it is, in the same way. */
  readonly file?: string | Blob;
  readonly method?: string;
  readonly etag?: string | null;
  readonly timeoutMs?: number;
  /** Takes the place of the timeout. */
  readonly signal?: AbortSignal;
};

const UNREACHABLE: ApiError = { code: 'unreachable', message: 'The server cannot be reached.' };

/** Whether the same request may well succeed a little later. */
export function isTemporary({ code }: ApiError): boolean {
  return code === 'unreachable' || code === 'unavailable' || code === 'too-many-requests';
}

/** The response if it is a success or a 304. Never throws: a network fault is the error `unreachable`. */
export async function exchange(path: string, options: RequestOptions = {}): Promise<Answer<Response>> {
  return noteDailyLimit(await send(path, options));
}

async function send(path: string, options: RequestOptions): Promise<Answer<Response>> {
  const { origin = '', secret, body, file, etag, signal, timeoutMs = 60_000 } = options;
  const headers = new Headers();
  if (secret) headers.set('Authorization', `Bearer ${secret}`);
  if (etag) headers.set('If-None-Match', etag);
  if (body !== undefined) headers.set('Content-Type', 'application/json');
  try {
    const response = await (options.fetch ?? fetch)(origin + path, {
      method: options.method ?? ((body ?? file) === undefined ? 'GET' : 'POST'),
      headers,
      body: body === undefined ? (file ?? null) : JSON.stringify(body),
      signal: signal ?? AbortSignal.timeout(timeoutMs),
    });
    if (response.ok || response.status === 304) return ok(response);
    // Cloudflare's own error 1027 comes as a line of text or as a page, in which tags may set the number apart.
    if (response.status === 429 && /error\D{0,80}1027\b/i.test(await response.clone().text())) return err(DAILY_LIMIT);
    // What a proxy or a captive portal says in its own format is no refusal of ours.
    const { error } = (await response.json()) as { error?: ApiError };
    return err(typeof error?.code === 'string' ? error : UNREACHABLE);
  } catch {
    return err(UNREACHABLE);
  }
}

export async function readJson<T>(response: Response): Promise<Answer<T>> {
  try {
    return ok((await response.json()) as T);
  } catch {
    return err(UNREACHABLE);
  }
}

/** One call of the JSON API. */
export async function request<T>(path: string, options: RequestOptions = {}): Promise<Answer<T>> {
  const response = await exchange(path, options);
  return response.ok ? readJson<T>(response.value) : response;
}

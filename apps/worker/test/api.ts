import { exports } from 'cloudflare:workers';
import { expect, vi } from 'vitest';

export function fetchApi(path: string, init: RequestInit = {}) {
  const request = new Request(`https://pawnhall.test/api${path}`, init);
  // One address may sign up only a few times a minute, so no test may use up another's share.
  if (path.startsWith('/sign-up') && !request.headers.has('CF-Connecting-IP'))
    request.headers.set('CF-Connecting-IP', encodeURIComponent(expect.getState().currentTestName ?? 'none'));
  return exports.default.fetch(request);
}

type Options = { secret?: string | null; body?: unknown; method?: string };

/** A `body` that is text is sent as it is, and any other as JSON. */
export async function api(path: string, { secret, body, method }: Options = {}) {
  // A long poll ends with its snapshot, instead of a minute later.
  const response = await fetchApi(path.replace(/\/events\b\??/, '/events?once&'), {
    method: method ?? (body === undefined ? 'GET' : 'POST'),
    headers: secret ? { Authorization: `Bearer ${secret}` } : {},
    body: body === undefined || typeof body === 'string' ? body : JSON.stringify(body),
  });
  const text = new TextDecoder().decode(await response.arrayBuffer());
  const json = response.headers.get('Content-Type')?.includes('json') ? JSON.parse(text) : null;
  return { status: response.status, text, json, code: json?.error?.code as string | undefined };
}

/** Objects share the tests' isolate, so they see the same `Date`. */
export function passTime(ms: number) {
  vi.setSystemTime(Date.now() + ms);
}

export async function openSocket(path: string, secret?: string | null) {
  const { webSocket } = await fetchApi(path + (secret ? '?hello' : ''), { headers: { Upgrade: 'websocket' } });
  const messages = [];
  const socket = {
    messages,
    closeCode: null,
    send: (message) => webSocket.send(JSON.stringify(message)),
    raw: webSocket,
  };
  webSocket.addEventListener('message', ({ data }) => void messages.push(JSON.parse(data)));
  webSocket.addEventListener('close', ({ code }) => void (socket.closeCode = code));
  webSocket.accept();
  if (secret) socket.send({ type: 'hello', secret });

  /** Takes messages off the front until one of this type. */
  async function next(type: string) {
    while (!messages.some((message) => message.type === type)) await scheduler.wait(2);
    return messages.splice(0, messages.findIndex((message) => message.type === type) + 1).at(-1);
  }
  return Object.assign(socket, { next });
}

export function soon<T>(check: () => T | Promise<T>) {
  return vi.waitFor(check, { timeout: 10_000, interval: 10 });
}

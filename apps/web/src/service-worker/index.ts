// Keeps one version of the app, in the page's language, so that it works offline. Analysis, the computer and chess puzzles are kept only once
// they have been used. It never touches /api.
import { version } from '$app/env';
import { immutable } from '$app/manifest';
import { self } from '$app/service-worker';
import { PARTS } from 'virtual:on-demand';

const pathOf = (file: string): string => new URL(file, self.location.origin).pathname;

const CACHE = `pawnhall-${version}`;
const SHELL = '/';
const LANGUAGE = new URL(self.location.href).searchParams.get('language') ?? 'en';
/** Each language has its own folder of scripts. The lists below have the word LANGUAGE in its place. */
const SCRIPT_LANGUAGE = /-(\w+)(?=\/\d+\.js$)/;
const ON_DEMAND = new Set(Object.values(PARTS).flat().map(pathOf));
const FILES = new Set([SHELL, '/logo.svg', ...immutable.map(({ path }) => pathOf(path)), ...ON_DEMAND]);
const PART_STARTED_BY = new Map(Object.entries(PARTS).map(([part, [first]]) => [pathOf(first), part]));

/** A Wi-Fi with nothing behind it lets a request hang, where being offline would fail it at once. */
const NETWORK_PATIENCE_MS = 4000;

function inLanguage(path: string, language: string): string {
  return path.replace(SCRIPT_LANGUAGE, `-${language}`);
}

async function keep(cache: Cache, path: string): Promise<void> {
  const response = await fetch(path, { cache: path === SHELL ? 'reload' : 'default' });
  // A missing file is answered with the app's page. That means a deploy is under way, and a later visit tries again.
  const isPage = response.headers.get('Content-Type')?.startsWith('text/html') ?? false;
  if (!response.ok || isPage !== (path === SHELL)) throw new Error(`${path} is not part of this version.`);
  await cache.put(path, response);
}

/** An empty entry by which the next version knows that a part was used. */
const markOf = (part: string): string => `/used?${new URLSearchParams({ part })}`;

async function keepPart(part: string, language: string): Promise<void> {
  const cache = await caches.open(CACHE);
  const paths = PARTS[part]!.map((file) => inLanguage(pathOf(file), language));
  await Promise.all(paths.map(async (path) => (await cache.match(path)) ?? keep(cache, path)));
  await cache.put(markOf(part), new Response());
}

/** A failure is mended by the next use. */
async function noteUse(path: string): Promise<void> {
  const part = PART_STARTED_BY.get(inLanguage(path, 'LANGUAGE'));
  if (part !== undefined) await keepPart(part, SCRIPT_LANGUAGE.exec(path)?.[1] ?? LANGUAGE).catch(() => {});
}

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  const always = [...FILES].filter((path) => !ON_DEMAND.has(path));
  await Promise.all(always.map((path) => keep(cache, inLanguage(path, LANGUAGE))));
  for (const part of Object.keys(PARTS)) if (await caches.match(markOf(part))) await keepPart(part, LANGUAGE);
}

/** Only runs once no tab uses the version before, so each open tab keeps the scripts that it was built with. */
async function activate(): Promise<void> {
  const outdated = (await caches.keys()).filter((name) => name !== CACHE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await self.clients.claim();
}

function kept(path: string): Promise<Response | undefined> {
  return caches.match(path, { cacheName: CACHE });
}

/** The server's page where there is one, so that a deploy shows at once. */
async function page(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const patience = new Promise<undefined>((giveUp) => setTimeout(giveUp, NETWORK_PATIENCE_MS));
  return (await Promise.race([fresh.catch(() => undefined), patience])) ?? (await kept(SHELL)) ?? fresh;
}

async function file(event: FetchEvent, path: string): Promise<Response> {
  const response = (await kept(path)) ?? (await fetch(event.request));
  event.waitUntil(noteUse(path));
  return response;
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
// A page lists what it loaded before this worker was there to see it.
self.addEventListener('message', (event) => {
  const urls = event.data as string[];
  event.waitUntil(Promise.all(urls.map((url) => noteUse(pathOf(url)))));
});
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== 'GET' || origin !== self.location.origin || pathname.startsWith('/api/')) return;
  if (request.mode === 'navigate') event.respondWith(page(request));
  // In any language: after a switch, this worker serves the page until its successor can take over.
  else if (FILES.has(inLanguage(pathname, 'LANGUAGE'))) event.respondWith(file(event, pathname));
});

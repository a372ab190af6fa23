import type { Page, Request } from '@playwright/test';
import { gzipSync } from 'node:zlib';

/** The budget for all the JavaScript that an invited player's game page loads, in any language. */
export const MOST_GZIPPED_BYTES = 90_000;

export type Script = { readonly url: string; readonly bytes: number; readonly gzippedBytes: number };

/** Records every script that the page asks for from now on. The result lists them, each gzipped by itself. */
export function recordScripts(page: Page): () => Promise<Script[]> {
  const requests: Request[] = [];
  page.on('request', (request) => {
    if (request.resourceType() === 'script' || request.url().endsWith('.js')) requests.push(request);
  });
  return () => Promise.all(requests.map(measure));
}

async function measure(request: Request): Promise<Script> {
  const response = await request.response();
  if (!response?.ok()) throw new Error(`${request.url()} did not load`);
  return scriptOf(request.url(), await response.body());
}

function scriptOf(url: string, body: Buffer): Script {
  return { url, bytes: body.length, gzippedBytes: gzipSync(body).length };
}

/** The same scripts as another language's visitor gets them. */
export function inLanguage(scripts: readonly Script[], code: string): Promise<Script[]> {
  return Promise.all(
    scripts.map(async (script) => {
      const url = script.url.replace(/-en(?=\/\d+\.js$)/, `-${code}`);
      const response = await fetch(url);
      if (!response.headers.get('Content-Type')?.includes('javascript')) throw new Error(`${url} is not a script`);
      return scriptOf(url, Buffer.from(await response.arrayBuffer()));
    }),
  );
}

export function totalOf(scripts: readonly Script[], size: 'bytes' | 'gzippedBytes'): number {
  return scripts.reduce((sum, script) => sum + script[size], 0);
}

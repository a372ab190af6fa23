import { page } from '$app/state';

/** Another part of the public page. The path stays, since no other may be framed, and so does the secret. */
export function partHref(part: { term?: number; meeting?: number; board?: number } = {}): string {
  const query = String(new URLSearchParams(Object.entries(part).map(([name, id]) => [name, String(id)])));
  return page.url.pathname + (query && `?${query}`) + page.url.hash;
}

export function partInAddress(name: 'term' | 'meeting' | 'board'): number | null {
  return Number(page.url.searchParams.get(name)) || null;
}

// Every page of the app, with something on it.
import { createOnlineGame, newSecret } from '@pawnhall/protocol/client';
import type { Page } from '@playwright/test';
import { readdirSync } from 'node:fs';
import type { TestClub } from './club/helpers.ts';
import { test } from './harness/index.ts';

const ROUTES = readdirSync(new URL('../src/routes', import.meta.url), { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('+page.svelte'))
  .map((file) => `/${file}`.replace(/\/\(\w+\)|\/\+page\.svelte/g, '') || '/');

export const AREAS = Object.groupBy(ROUTES, (route) =>
  route.startsWith('/c/') ? 'club' : /^\/(t\/|g\/|local)/.test(route) ? 'game and tournament' : 'other',
);

/** Opens each route in turn, in a club that has had a meeting and is in the middle of another. */
export async function tour(page: Page, club: TestClub, routes: string[], look: (route: string) => Promise<void>) {
  await club.playMeeting('2026-10-06');
  const { id: pairing, white: member } = (await club.meeting()).pairings[0];
  await club.send({ type: 'start-meeting', date: '2026-10-13' });
  await club.pair();
  await club.enterResults();
  await club.pair();
  const [family, publicSecret] = [newSecret(), newSecret()];
  await club.send({ type: 'share-member', member, secret: family });
  await club.send({ type: 'replace-public-link', secret: publicSecret });
  const tasks = [{ kind: 'lesson', lesson: 'one-step', exercises: ['step', 'march'] }];
  await club.send({
    type: 'set-homework',
    homework: { key: 'week', group: null, date: '2026-10-06', due: null, tasks },
  });
  const clock = { initialMs: 600_000, incrementMs: 5000 };
  const game = await createOnlineGame({ clock }, { origin: club.origin });
  const ids = { c: club.id, t: (await club.meeting()).id, g: game.value.id, local: '', learn: 'one-step' };
  if (routes.includes('/local/[id]')) {
    await page.goto('/');
    await page.getByRole('button', { name: /^Two|لاعبان على هذا الجهاز/ }).click();
    await page.waitForURL(/\/local\//);
    ids.local = page.url().split('/').at(-1);
  }

  for (const route of routes) {
    await test.step(route, async () => {
      const values = { id: ids[route.split('/')[1]], member, meeting: 1, term: 1, pairing, key: 'week', task: 0 };
      const secret = route.includes('family') ? family : route.includes('public') ? publicSecret : club.secret;
      const key = /^\/[ct]\/\[id](?!\/join)/.test(route) ? `#key=${secret}` : '';
      await page.goto(route.replace(/\[(\w+)]/g, (_, name) => values[name]) + key);
      await page.getByRole('heading', { level: 1 }).first().waitFor({ state: 'attached' });
      await page.waitForLoadState('networkidle');
      await look(route);
    });
  }
}

import { svelte } from '@sveltejs/vite-plugin-svelte';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { ENGLISH } from '../src/lib/i18n/languages.ts';
import { fillIn } from './fill-in.ts';
import { translations } from './plugin.ts';

const CATALOGUES = {
  game: { 'game.turn': 'Your turn', 'game.paused.outage': 'The server was down' },
  desk: { 'desk.pair': 'Pair the round' },
};

/** Builds an app of one file, and returns its JavaScript. */
async function buildApp(file: string, code: string, catalogues: Record<string, object> = CATALOGUES) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'pawnhall-i18n-')));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, 'locales/en'), { recursive: true });
  for (const [name, messages] of Object.entries(catalogues)) {
    const entries = Object.entries(messages).map(([id, text]) => `msgid "${id}"\nmsgstr "${text}"\n`);
    writeFileSync(join(root, `locales/en/${name}.po`), ['msgid ""\nmsgstr ""\n', ...entries].join('\n'));
  }
  writeFileSync(join(root, file), code);
  const { output } = await build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [svelte({ configFile: false }), translations(root)],
    build: { write: false, rolldownOptions: { input: join(root, file), external: [/^svelte/] } },
  });
  return fillIn(output[0].code, ENGLISH, join(root, 'locales'));
}

test.each([
  ['page.ts', "t('game.turn');"],
  ['page.ts', 't(`game.paused.${reason}`);'],
  ['page.ts', "show({ next: 'game.turn' });"],
  ['Page.svelte', "<p>{t('game.turn')}</p>"],
])('%s gets the catalogue that it names, and no other: %s', async (file, code) => {
  const built = await buildApp(file, code);
  expect(built).toContain('Your turn');
  expect(built).not.toContain('Pair the round');
});

test.each([
  ['page.ts', "t('game.tunr');", 'game.tunr'],
  ['page.ts', "t('club.turn');", 'club.turn'],
  ['page.ts', "t(isOver ? 'game.over' : 'game.turn');", 'game.over'],
  ['page.ts', 't(`game.offered.${offer}`);', 'game.offered.*'],
  ['page.ts', 't(`${feature}.turn`);', '*.turn'],
  ['Page.svelte', "<p title={t('game.tunr')}></p>", 'game.tunr'],
])('a missing message fails the build of %s: %s', async (file, code, id) => {
  await expect(buildApp(file, code)).rejects.toThrow(`has the id "${id}"`);
});

test.each([
  ['is empty', { 'game.turn': '' }, 'it has no text'],
  ['is in another feature’s file', { 'desk.turn': 'Your turn' }, 'must start with "game."'],
  ['is not ICU', { 'game.turn': 'Your {turn' }, 'Bad message "game.turn"'],
  ['has no case for other counts', { 'game.turn': '{count, plural, one {# move}}' }, 'other'],
])('a message that %s fails the build', async (_fault, game, error) => {
  await expect(buildApp('page.ts', '', { game })).rejects.toThrow(error);
});

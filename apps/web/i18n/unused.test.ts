import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'svelte/compiler';
import { parseAst } from 'vite';
import { expect, test } from 'vitest';
import { ENGLISH } from '../src/lib/i18n/languages.ts';
import { readCatalogues, type Messages } from './catalogues.ts';
import { findUses } from './uses.ts';

const SOURCE = join(import.meta.dirname, '../src');

/** The ids that none of the files names. A template such as `play.paused.${reason}` names all that it could match. */
function unusedIds(messages: Messages, files: [name: string, code: string][]) {
  const trees = files.map(([name, code]) =>
    name.endsWith('.svelte') ? parse(code, { modern: true }) : parseAst(code, { lang: 'ts' }),
  );
  const used = new Set(findUses(trees, messages).flatMap(({ ids }) => ids));
  return [...messages.keys()].filter((id) => !used.has(id));
}

test('the app uses every message', () => {
  const files = readdirSync(SOURCE, { recursive: true })
    .filter((name) => /(?<!\.test|\.d)\.(ts|svelte)$/.test(name))
    .concat('../compat/build.ts')
    .map((name) => [name, readFileSync(join(SOURCE, name), 'utf8')]);
  expect(unusedIds(readCatalogues(join(SOURCE, 'locales', ENGLISH.code)), files)).toEqual([]);
});

test('a message that only a comment names is unused', () => {
  const ids = ['game.turn', 'game.paused.outage', 'game.over', 'game.old'];
  const files = [
    ['notice.ts', "t(`game.paused.${reason}`); const next: MessageId = 'game.over'; // t('game.old')"],
    ['Page.svelte', "<p>{t('game.turn')}</p><!-- {t('game.old')} -->"],
  ];
  expect(unusedIds(new Map(ids.map((id) => [id, {}])), files)).toEqual(['game.old']);
});

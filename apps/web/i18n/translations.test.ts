import { setupI18n } from '@lingui/core';
import { compileMessage } from '@lingui/message-utils/compileMessage';
import { createClub } from '@pawnhall/tournament/club';
import { parseRoster } from '@pawnhall/tournament/roster';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ENGLISH, LANGUAGES } from '../src/lib/i18n/languages.ts';
import { addMessages, t } from '../src/lib/i18n/t.ts';
import { readCatalogues } from './catalogues.ts';
import { translationFaults } from './compare.ts';
import { catalogueCode } from './emit.ts';
import { LOCALES } from './fill-in.ts';

const english = readCatalogues(join(LOCALES, ENGLISH.code));

function messagesOf(text: string | null) {
  if (text === null) return new Map();
  const names = [...text.matchAll(/\{(\w+)(?=,|\}(?!\}))/g)].map(([, name]) => [name, 'string']);
  return new Map([['game.text', { compiled: compileMessage(text), values: new Map(names) }]]);
}

function say(text: string, values: object, language = ENGLISH) {
  addMessages(eval(catalogueCode(messagesOf(text), language)));
  return t('game.text', values);
}

describe.each(LANGUAGES)('$name', (language) => {
  const messages = readCatalogues(join(LOCALES, language.code));
  const lingui = setupI18n({
    locale: ENGLISH.locale,
    messages: { [ENGLISH.locale]: Object.fromEntries([...messages].map(([id, { compiled }]) => [id, compiled])) },
  });

  test('has every message, with the values that English has', () => {
    expect(translationFaults(english, messages, language.locale)).toEqual([]);
  });

  test('compiles to code that says what Lingui’s own interpreter does', () => {
    addMessages(eval(catalogueCode(messages, { ...language, isRightToLeft: false })));
    for (const [id, { values }] of messages) {
      for (const [count, word] of [
        [0, 'white'],
        [1, 'true'],
        [2500, 'constructor'],
      ]) {
        const given = Object.fromEntries([...values].map(([name, type]) => [name, type === 'number' ? count : word]));
        if (t(id, given) !== lingui._(id, given)) expect(t(id, given), id).toBe(lingui._(id, given));
      }
    }
  });

  test('names the variants so that a group of that name plays them', () => {
    const variants = ['standard', 'pawns', 'chess960'];
    const roster = variants.map((variant) => ({ name: variant, group: lingui._(`board.variant.${variant}`) }));
    const { members, groups } = createClub({ name: 'Oak Lane' }, roster, '2026-10-06').value;
    expect(members.map(({ group }) => groups[group - 1].variant)).toEqual(variants);
  });

  test('names the columns of a class list by headings that are read', () => {
    const cells = {
      firstName: 'Lina',
      lastName: 'Haddad',
      rating: '1432',
      born: '2016-03-14',
      group: 'Blue',
      family: 'F1',
      school: 'Oak Lane',
      ageGroup: 'U12',
      fideId: '12345678',
      title: 'WFM',
      federation: 'EGY',
      sex: lingui._('person.sex.w'),
    };
    const headings = Object.keys(cells).map((field) => lingui._(`roster.field.${field}`));
    const { entries } = parseRoster(`${headings.join('\t')}\n${Object.values(cells).join('\t')}`).value;
    const { firstName, lastName, ...others } = cells;
    expect(entries).toMatchObject([{ ...others, name: `${firstName} ${lastName}`, rating: 1432, sex: 'w' }]);
  });
});

test.each([
  ['{name} won', null, 'it is missing'],
  [null, 'Gewonnen', 'English has no such message'],
  ['{name} won', '{Name} gewinnt', 'there is no value {Name}'],
  ['{name} won', 'Gewonnen', 'it never shows {name}'],
  ['{count, plural, one {# game} other {# games}}', '{count, plural, other {Partien}}', 'it never shows {count}'],
  [
    '{count, plural, one {# game} other {# games}}',
    '{count, plural, few {# Partie} other {# Partien}}',
    'lacks the form "one"',
  ],
  [
    '{color, select, white {It is.} other {It is not.}}',
    '{color, select, weiss {Ja.} other {Nein.}}',
    'lacks the case "white"',
  ],
  ['<b>Step.</b> Go on.', 'Schritt.', 'its tags differ'],
])('as a translation of %j, %j is refused: %s', (source, translation, fault) => {
  expect(translationFaults(messagesOf(source), messagesOf(translation), 'de').join()).toContain(fault);
});

test('text that looks like code stays text', () => {
  expect(say("`a` \\ $'{'b'}' ${name}", { name: '${1}' })).toBe('`a` \\ ${b} $${1}');
});

test('right to left, each value is isolated unless the translator has isolated several together', () => {
  const arabic = LANGUAGES.find(({ isRightToLeft }) => isRightToLeft);
  const values = { name: 'Ann', file: 'e', rank: 4 };
  expect(say('{name} \u2066{file}{rank}\u2069', values, arabic)).toBe('\u2068Ann\u2069 \u2066e4\u2069');
});

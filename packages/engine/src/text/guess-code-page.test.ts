import { expect, test } from 'vitest';
import { CODE_PAGES, type CodePage, decodeCodePage } from './code-pages.ts';
import { ChunkDecoder, decodeText } from './index.ts';

const ALL_BYTES = Uint8Array.from({ length: 256 }, (_, byte) => byte);

function encode(text: string, codePage: CodePage) {
  const characters = decodeCodePage(ALL_BYTES, codePage);
  return Uint8Array.from(text, (character) => characters.indexOf(character));
}

test.each(CODE_PAGES.slice(1))('the table of %s is that of the Encoding Standard', (codePage) => {
  expect(decodeCodePage(ALL_BYTES, codePage)).toBe(new TextDecoder(codePage).decode(ALL_BYTES));
});

const WESTERN =
  'Renée, Zoë, Müller, Jörg, Björn, Käthe, Weiß, García, Martín, Muñoz, López, Sánchez, Raúl, João, Gonçalves, Inês, ' +
  'Simões, Hélène, Lefèvre, Jérôme, Anaïs, Loïc, Émile, Søren, Bjørn, Håkon, Sæther, Niccolò, Özil, MÜLLER, Benoît';

test.each<[CodePage, string]>([
  [
    'windows-1252',
    `${WESTERN}, O’Neil, Ann’s, Guðrún, Þór, Tõnu, Molière, Nº, 1ª, ½-½, £5, 1–0, “Al”, Høie, Åsa, à, don’t, O–O, Lee–Adams, …e5, jusqu’à, può, più, ¿se, Geòrgia, Jomfruøer, Arnþór`,
  ],
  ['macintosh', `${WESTERN}, O’Neil`],
  [
    'windows-1250',
    'Jiří, Dvořák, Tomáš, Zdeněk, Věra, Růžička, Černý, Soňa, Kovač, Přemysl, Šťastný, Ľubomír, Łukasz, Michał, Kamiński, ' +
      'Dąbrowski, Wiśniewski, Jędrzej, Żak, Woźniak, Petrović, Đorđe, Gergő, Szűcs, Szőke, Mădălina, Ioniţă, Ştefan',
  ],
  ['windows-1256', 'ليلى حسن, عبد الله الحسن, عمر خالد, سارة إبراهيم, فاطمة الزهراء'],
  ['windows-1251', 'Иванов, Пётр, Ольга, ЩУКИН, Ян, Ігор, Їжак, Ђорђе, Георгиев, Кf3, Крg1, Фxd5'],
])('each name alone is read rightly in %s', (codePage, list) => {
  const names = list.split(', ');
  expect(names.map((name) => decodeText(encode(`Name;Elo\n${name};1500`, codePage)).slice(9, -5))).toEqual(names);
});

test('a name that could be either is settled by the others, even on the last line', () => {
  const text = 'Jiří Černý\nPavel Mičl';
  expect(decodeText(encode(text, 'windows-1250'))).toBe(text);
});

test('a doubt is reported, and the caller may settle it', () => {
  const bytes = encode('Mičl', 'windows-1250');
  const decoder = new ChunkDecoder('windows-1250');
  expect(decoder.end(bytes)).toBe('Mičl');
  expect(decoder.guess()).toMatchObject({
    isSure: false,
    examples: { 'windows-1252': 'Mièl', 'windows-1250': 'Mičl' },
  });
});

import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { detailsOf } from '../person/details.ts';
import { editFromList, entryFromList, matchInList, ratingIn, readRatingList } from './index.ts';

// The players are invented. The layouts are those of FIDE's downloads.
const HEADER =
  'ID Number      Name                                                         Fed Sex Tit  WTit OTit           FOA SRtng SGm SK RRtng RGm Rk BRtng BGm BK B-day Flag';
const line = (id, name, fed, sex, title, standard, k, rapid, born) =>
  `${id.padEnd(15)}${name.padEnd(61)}${fed} ${sex}   ${title.padEnd(29)}${standard.padEnd(6)}0   ${k.padEnd(3)}${rapid.padEnd(6)}0   20              ${born}`;
const TEXT = [
  HEADER,
  line('1000001', 'Mueller, Joerg', 'GER', 'M', 'FM', '2310', '20', '2250', '1987'),
  line('1000002', 'Mueller, Joerg', 'AUT', 'M', '', '1650', '40', '', '2011'),
  line('1000003', 'de Vries, Chloe', 'NED', 'F', 'WIM', '2205', '20', '2190', '1999'),
  line('1000004', 'Haddad, Omar', 'JOR', 'M', '', '', '', '', '0000'),
].join('\r\n');
const XML = `<?xml version="1.0"?><playerslist><player><fideid>1000003</fideid><name>de Vries, Chloe</name><country>NED</country>
<sex>F</sex><title>WIM</title><w_title>WIM</w_title><rating>2205</rating><games>0</games><k>20</k><birthday>1999</birthday></player></playerslist>`;
const CSV = 'Name;FIDE ID;Fed;Sex;Title;Rating;K;Born\n"de Vries, Chloe";1000003;NED;w;WIM;2205;20;1999\n';

async function* inPieces(bytes, size = 37) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.slice(at, at + size);
}
const read = (file) => readRatingList(inPieces(typeof file === 'string' ? strToU8(file) : file));
const zipped = zipSync({ 'readme.txt': strToU8('Ratings of January'), 'players.txt': strToU8(TEXT) });
const utf16 = new Uint8Array([0xff, 0xfe, ...[...CSV].flatMap((letter) => [letter.charCodeAt(0), 0])]);

test.each([
  ['text', TEXT],
  ['XML', XML],
  ['CSV', CSV],
  ['CSV with a mark and CR', `\ufeff${CSV.replaceAll('\n', '\r')}`],
  [
    'CSV in another order, with thousands marked',
    'Born;K;Rating;Title;Sex;Fed;FIDE ID;Name\n1.999;20;2.205;WIM;w;NED;1000003;de Vries, Chloe',
  ],
  ['UTF-16', utf16],
  ['zip', zipped],
])('a list as %s', async (_, file) => {
  const listed = (await read(file)).value.list.withId('1000003');
  expect(listed).toMatchObject({ name: 'de Vries, Chloe', federation: 'NED', sex: 'w', title: 'WIM', born: '1999' });
  expect(listed.ratings[0]).toEqual({ rating: 2205, kFactor: 20 });
});

test.each([
  ['empty', ''],
  ['no-headings', '1. e4 e5 *'],
  ['no-players', HEADER],
  ['cut-short', XML.slice(0, -14) + '<player><fideid>1'],
  ['cut-short', zipped.slice(0, 250)],
  ['workbook', zipSync({ '[Content_Types].xml': strToU8('<Types/>') })],
])('a bad file is refused as %s', async (kind, file) => {
  expect(await read(file)).toEqual({ ok: false, error: { kind } });
});

describe('an open list', async () => {
  const { list } = (await read(TEXT)).value;
  const entered = (details, rating = null) => ({ id: 1, details: detailsOf(details), rating });

  test.each([
    ['Jörg Müller', ['1000001', '1000002']],
    ['vri chl', ['1000003']],
    ['1000004', ['1000004']],
    ['ries', []],
  ])('finds %s', (typed, ids) => expect(list.search(typed, 5).map(({ fideId }) => fideId)).toEqual(ids));

  test.each([
    [{ name: 'Jörg Müller', fideId: '1000002' }, null, '1000002', null],
    [{ name: 'Jörg Müller', born: '2011-04-02' }, null, '1000002', null],
    [{ name: 'Jörg Müller' }, 2290, '1000001', null],
    [{ name: 'Jörg Müller' }, null, '1000001', 'namesakes'],
    [{ name: 'Omar Haddad' }, null, '1000004', 'name-only'],
    [{ name: 'Omar Haddad', fideId: '1000003' }, null, '1000003', 'other-name'],
    [{ name: 'Omar Haddad', fideId: '9' }, null, '1000004', 'unknown-id'],
    [{ name: 'Ann Lee' }, null, undefined, 'not-listed'],
  ])('matches %o rated %s', (details, rating, id, doubt) => {
    const match = matchInList(list, entered(details, rating));
    expect([match.candidates[0]?.fideId, match.doubt]).toEqual([id, doubt]);
  });

  test('fills in what is missing, and keeps the name and a whole date of birth', () => {
    const listed = list.withId('1000003');
    expect(
      editFromList(entered({ name: 'Chloé de Vries', born: '1999-02-03' }, 2100), listed, listed.ratings[0]),
    ).toEqual({
      player: 1,
      rating: 2205,
      kFactor: 20,
      details: { fideId: '1000003', title: 'WIM', federation: 'NED', sex: 'w', lastName: 'de Vries' },
    });
    expect(entryFromList(listed, listed.ratings[1])).toMatchObject({
      name: 'Chloe de Vries',
      lastName: 'de Vries',
      rating: 2190,
    });
  });

  test('a player with no rapid rating has the standard one, without its K factor', () => {
    expect(ratingIn(list.withId('1000002'), list.ratingColumns, 1)).toEqual({ rating: 1650, kFactor: null });
  });
});

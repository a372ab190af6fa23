import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatCsv, parseRoster, ROSTER_LIMITS, type RosterOptions } from './index.ts';

function roster(text: string, options: RosterOptions = {}) {
  const read = parseRoster(text, { today: '2026-09-01', ...options });
  if (!read.ok) throw new Error(read.error.message);
  return read.value;
}

/** The entries without their empty fields. */
function players(text: string, options?: RosterOptions) {
  const { entries, badRows } = roster(text, options);
  expect(badRows).toEqual([]);
  return entries.map((entry) =>
    Object.fromEntries(Object.entries(entry).filter(([key, value]) => value !== null && key !== 'lastName')),
  );
}

const names = (text: string) => players(text).map(({ name }) => name);

describe('layouts', () => {
  const expected = [
    { name: 'Zoë O’Neil', rating: 1200 },
    { name: 'Ben Cho', rating: 850 },
  ];
  test.each([
    ['commas', 'Name,Rating\nZoë O’Neil,1200\nBen Cho,850\n'],
    ['semicolons and CRLF', 'Name;Rating\r\nZoë O’Neil;1.200\r\nBen Cho;850,0\r\n'],
    ['tabs and CR', 'Student\tElo\rZoë O’Neil\t1,200\rBen Cho\t850'],
    ["Excel's separator line", 'sep=;\nName;Rating\nZoë O’Neil;1200\nBen Cho;850'],
    ['quotes after spaces', '"Name", "Rating"\n"Zoë O’Neil", "1,200"\n"Ben Cho" , ="850"'],
    [
      'a title, blank rows and a total',
      'Chess club, autumn\n,\nName,Rating\n\nZoë O’Neil,1200\n,\nBen Cho,850\nTotal,2050',
    ],
    ['a repeated header and a footer', 'Name,Elo\nZoë O’Neil,1200\nName,Elo\nBen Cho,850\n\nExported on 1 May 2026'],
    ['an empty first column', ',Name,Rating,\n,Zoë O’Neil,1200,\n,Ben Cho,850,'],
    [
      'other columns',
      '#,Parent name,Rating,Grade,Student ID,Student\n1,Al,1200,4,77,Zoë O’Neil\n2,Bo,850,5,78,Ben Cho\n3',
    ],
    ['names apart', 'Last Name,First Name,FIDE Rating\nO’Neil,Zoë,1200\nCho,Ben,850'],
    ['Name beside Vorname', 'Name;Vorname;DWZ\nO’Neil;Zoë;1200-14\nCho;Ben;850'],
    ['Name beside Surname', 'Name,Surname,Rtg\nZoë,O’Neil,1200\nBen,Cho,850'],
    ['Family beside Given', 'Family,Given,Rating\nO’Neil,Zoë,1200\nCho,Ben,850'],
    ['an unknown heading for the name', 'Chess star,Rating\nZoë O’Neil,1200\nBen Cho,850'],
    ['stray spaces', '\ufeff NAME \t rating: \n  Zoe\u0308\u00a0 O’Neil\u200b \t 1 200\nBen Cho\t850 '],
    ['a cell over two lines', 'Name,Notes,Rating\nZoë O’Neil,"one\ntwo",1200\nBen Cho,,850'],
    ['a quote never closed', 'Name,Rating\n"Zoë O’Neil,1200\nBen Cho,850'],
    ['a Markdown table', '| Name | Rating |\n|---|--:|\n| Zoë O’Neil | 1200 |\n| Ben Cho | 850 |'],
    ['columns lined up with spaces', 'Name        Rating\nZoë O’Neil  1200\nBen Cho      850'],
    ['no header', 'Zoë O’Neil,1200\nBen Cho,850'],
    ['no header, a title and numbers', 'Tuesday chess club\n1\t1200\tZoë O’Neil\n2\t850\tBen Cho'],
    ['no header, names apart', 'Zoë\tO’Neil\t1200\nBen\tCho\t850'],
    ['labels above the header', 'School:,Oak\nClass,4B\n\nName,Elo\nZoë O’Neil,1200\nBen Cho,850'],
    ['a heading merged over two columns', 'Name,,Rating\nZoë,O’Neil,1200\nBen,Cho,850'],
    ['two ratings', 'Name,FIDE rating,Club rating,Blitz rating\nZoë O’Neil,1200,1100,900\nBen Cho,0,850,700'],
    [
      "a form's questions",
      'Timestamp,Your name (parent),Name of child,Their rating if any\n1,Al,Zoë O’Neil,1200\n2,Bo,Ben Cho,850',
    ],
    ['no header, with addresses', 'Zoë O’Neil,z@example.org,1200\nBen Cho,b@example.org,850'],
    ['typed with a header', 'Name Rating\nZoë O’Neil 1200\nBen Cho 850'],
    ['typed by hand', '1. Zoë O’Neil 1200\n2. Ben Cho (850)'],
  ])('%s', (_layout, text) => expect(players(text)).toEqual(expected));

  test.each([
    ['Anna\nBen\n\nCarla', ['Anna', 'Ben', 'Carla']],
    ['Anna', ['Anna']],
    ['Class 4B\nAnna Lee\nBen Cho', ['Anna Lee', 'Ben Cho']],
    ['Name\nLee, Anna\nCho, Ben', ['Lee, Anna', 'Cho, Ben']],
    ['Lee, Anna\nCho, Ben', ['Lee, Anna', 'Cho, Ben']],
    ['Lee, Anna;1200\nCho, Ben;850', ['Lee, Anna', 'Cho, Ben']],
    ['Anna, Ben, Carla', ['Anna', 'Ben', 'Carla']],
    ['• Anna Lee\n• Ben Cho', ['Anna Lee', 'Ben Cho']],
    ['Player 1\nPlayer 2\nPlayer 3', ['Player 1', 'Player 2', 'Player 3']],
    ['Player 1\t9\nPlayer 2\t10', ['Player 1', 'Player 2']],
    ['Anna List\nSum\nBen\nCy', ['Anna List', 'Sum', 'Ben', 'Cy']],
    ['School:,Oak\nClass,4B\nName\nAnna', ['Anna']],
    ['Sam Lee\nSam Lee', ['Sam Lee', 'Sam Lee']],
    ['Anna Lee\nNan\nNil\nMay\nTotal Eclipse', ['Anna Lee', 'Nan', 'Nil', 'May', 'Total Eclipse']],
    ['=1+1\n<b>Al</b>\n"Big" Al\n李明', ['=1+1', '<b>Al</b>', '"Big" Al', '李明']],
  ])('the names in %j', (text, expected) => expect(names(text)).toEqual(expected));

  test('a paste with no header: name, age or birth date, group, family', () => {
    expect(players('Anna Lee\t9\tChess\tLee\nBo Lee\t2019-03-04\tPawn Game\tLee\nCy Park\t10\tChess\t')).toEqual([
      { name: 'Anna Lee', age: 9, group: 'Chess', family: 'Lee' },
      { name: 'Bo Lee', born: '2019-03-04', group: 'Pawn Game', family: 'Lee' },
      { name: 'Cy Park', age: 10, group: 'Chess' },
    ]);
  });

  test('a paste with no header: name, rating, school, age group, family', () => {
    expect(players('Anna Lee\t900\tOak\tU10\tLee\nCy Park\tunrated\tElm\tU12\t')).toEqual([
      { name: 'Anna Lee', rating: 900, school: 'Oak', ageGroup: 'U10', family: 'Lee' },
      { name: 'Cy Park', school: 'Elm', ageGroup: 'U12' },
    ]);
  });

  test.each(['Name,Age\nChess\nAnna,9\nAl,9\n\nPawn Game\nBen,7', 'Chess:\nAnna\nAl\nPawn Game:\nBen'])(
    'lines that divide %j name the groups',
    (text) => expect(players(text).map(({ group }) => group)).toEqual(['Chess', 'Chess', 'Pawn Game']),
  );

  test('the caller may say what the columns are', () => {
    expect(players('Anna\t2015', { fields: ['name', 'rating'] })).toEqual([{ name: 'Anna', rating: 2015 }]);
  });

  test('what was skipped is reported', () => {
    expect(roster('Class 4B\nName\nAnna\nTotal: 1').skipped).toEqual([
      { row: 1, text: 'Class 4B' },
      { row: 4, text: 'Total: 1' },
    ]);
  });
});

describe('values', () => {
  const one = (heading: string, value: string) => players(`Name\t${heading}\nAnna\t${value}`)[0]!;

  test.each(['1500', '1,500', '1.500', '1 500', "1'500", '1500.0', '1499,6', '1500P', '1500/12', '1500?', '(1500)'])(
    'the rating %s',
    (value) => expect(one('Rating', value).rating).toBe(1500),
  );
  test.each(['', '0', '-', 'unrated', 'Unr.', 'NR', 'n/a', 'not rated', '#N/A'])('%j is no rating', (value) =>
    expect(one('Rating', value)).toEqual({ name: 'Anna' }),
  );
  test.each(['9', '9.0', '9,5', '9½', '9 years old', '9 yrs', '9y 3m'])('the age %s', (value) =>
    expect(one('Age', value).age).toBe(9),
  );
  test.each([
    ...['2015-03-14', '2015/3/14', '2015.03.14', '20150314', '2015-03-14T00:00:00.000Z', '2015年3月14日', '42077'],
    ...['14/03/2015', '3/14/15', '14.3.15', '14. 03. 2015', '14-03-2015', '3/14/2015 12:00:00 AM'],
    ...['14-Mar-15', 'March 14th, 2015', 'Sat, 14 Mar 2015', '14. März 2015', '14 de marzo de 2015', '14 mars 2015'],
  ])('the date %s', (value) => expect(one('DOB', value).born).toBe('2015-03-14'));
  test.each(['2015', '2015.0', '2015/00/00', 'March 2015', '03/2015'])('%s gives the year', (value) =>
    expect(one('Born', value).born).toBe('2015'),
  );
  test('a two-digit year is never in the future', () => expect(one('DOB', '14/03/48').born).toBe('1948-03-14'));
});

describe('day and month', () => {
  const list = (heading: string, ...dates: string[]) =>
    [`Name,${heading}`, ...dates.map((date) => `Al,${date}`)].join('\n');
  const born = (text: string, options?: RosterOptions) => players(text, options).map((player) => player.born);

  test('one date settles the whole column', () => {
    expect(born(list('DOB', '03/04/2015', '25/12/2016'))).toEqual(['2015-04-03', '2016-12-25']);
    expect(born(list('DOB', '03/04/2015', '12/25/2016'))).toEqual(['2015-03-04', '2016-12-25']);
  });

  test('so does the heading', () => expect(born(list('DOB (mm/dd/yyyy)', '03/04/2015'))).toEqual(['2015-03-04']));

  test.each([[['03/04/2015', '05/05/2016']], [['03/04/2015', '25/12/2016', '12/25/2016']]])(
    '%j is asked about, and keeps the year until then',
    (dates) => {
      const text = list('DOB', ...dates);
      expect(roster(text).ambiguousDates).toEqual([
        { row: 2, value: '03/04/2015', readings: { 'day-first': '2015-04-03', 'month-first': '2015-03-04' } },
      ]);
      expect(born(text)[0]).toBe('2015');
      expect(born(text, { dateOrder: 'day-first' })[0]).toBe('2015-04-03');
    },
  );
});

describe('faults', () => {
  test.each([
    [',1200,,', 'no-name', 'Row 3: there is no name in "1200".'],
    ['Bo,strong,,', 'bad-rating', 'Row 3 (Bo): "strong" is not a rating.'],
    ['Bo,15000,,', 'bad-rating', 'Row 3 (Bo): "15000" is not a rating.'],
    ['Bo,1,500,', 'bad-rating', 'Row 3 (Bo): "1" is not a rating.'],
    ['Bo,-5,,', 'bad-rating', 'Row 3 (Bo): "-5" is not a rating.'],
    ['Bo,,2015-02-30,', 'bad-date', 'Row 3 (Bo): "2015-02-30" is not a date of birth.'],
    ['Bo,,2031-01-01,', 'bad-date', 'Row 3 (Bo): "2031-01-01" is not a date of birth.'],
    ['Bo,,,400', 'bad-age', 'Row 3 (Bo): "400" is not an age.'],
    ['Bo,1,200,2015,9', 'too-many-cells', expect.stringContaining('beyond the last heading')],
    [`${'x'.repeat(81)},,,`, 'too-long', expect.stringContaining('longer than 80')],
  ])('%s is named and the others are kept', (line, code, message) => {
    const { entries, badRows } = roster(`Name,Rating,Born,Age\nAl,900,,\n${line}\nCy,,,`);
    expect(entries.map(({ name }) => name)).toEqual(['Al', 'Cy']);
    expect(badRows).toMatchObject([{ row: 3, code, message }]);
  });

  test.each([
    ['empty', ' \n\n'],
    ['empty', 'Name,Rating\n'],
    ['not-a-list', 'Rating,Age\n1200,9'],
    ['too-large', 'Al\n'.repeat(ROSTER_LIMITS.players + 1)],
    ['too-large', 'x'.repeat(ROSTER_LIMITS.bytes + 1)],
  ])('%s', (code, text) => expect(parseRoster(text)).toMatchObject({ ok: false, error: { code } }));
});

describe('any text', () => {
  const pieces = [
    'Name',
    'DOB',
    'Age',
    'Elo',
    'First',
    'Al',
    'É',
    ',',
    ';',
    '\t',
    '\n',
    '\r',
    '"',
    ' ',
    '/',
    '1',
    '2015',
    '-',
  ];
  const texts = fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'binary', maxLength: 3 })), {
    size: 'medium',
  });

  test('gives a refusal or tidy entries', async () => {
    await fc.assert(
      fc.property(texts, (parts) => {
        const read = parseRoster(parts.join(''));
        for (const { name, born } of read.ok ? read.value.entries : []) {
          expect(name).toMatch(/^\S(.{0,78}\S)?$/);
          expect(born ?? '2000').toMatch(/^\d{4}(-\d\d-\d\d)?$/);
        }
      }),
      { numRuns: 3000 },
    );
  });

  test('that we write as CSV is read back', async () => {
    const name = fc.stringMatching(/^[=+@]?Zo[ëa-z]{1,5}([,;] | "| ')?[A-Z][a-z]{1,5}$/);
    const entry = fc.record({ name, rating: fc.integer({ min: 100, max: 2900 }) });
    await fc.assert(
      fc.property(fc.array(entry, { minLength: 1 }), (entries) => {
        const text = formatCsv([['Name', 'Rating'], ...entries.map(({ name, rating }) => [name, rating])]);
        expect(players(text)).toEqual(entries);
      }),
    );
  });
});

test('an age may be in a spreadsheet’s scientific format', () => {
  expect(players('Name,Age\nAnn Lee,1.1E+01\nBen Cho,9E+00').map(({ age }) => age)).toEqual([11, 9]);
});

test.each([
  ['a spreadsheet', 'الإسم\tالعمر\tالمجموعة\nليلى حسن\t٩\tلعبة البيادق\nعمر خالد\t١٠ سنوات\tشطرنج'],
  ['lines with Arabic commas', 'الاسم، العمر، المجموعة\nليلى حسن، ٩، لعبة البيادق\nعمر خالد، ١٠، شطرنج'],
  ['lines with no headings', 'ليلى حسن، ٩، لعبة البيادق\nعمر خالد، ١٠، شطرنج'],
])('a list in Arabic is read from %s', (_kind, text) => {
  expect(parseRoster(text).value.entries).toMatchObject([
    { name: 'ليلى حسن', age: 9, group: 'لعبة البيادق' },
    { name: 'عمر خالد', age: 10, group: 'شطرنج' },
  ]);
});

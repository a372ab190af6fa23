import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { distinctNames, fold, mayBeShortFor, shortName, shortNames } from '../roster/index.ts';

test.each([
  ['Anna Example', 'Anna E.'],
  ['Example, Anna Marie', 'Anna E.'],
  ['Anna van der Berg', 'Anna B.'],
  ['Tom Lee Jr.', 'Tom L.'],
  ['Émile Östberg (4B)', 'Émile Ö.'],
  ['Anna K.', 'Anna K.'],
  ['Anna', 'Anna'],
  ['Player 12', 'Player 12'],
])('%s is %s for short', (name, short) => expect(shortName(name)).toBe(short));

test('short names take more letters only where that tells them apart', () => {
  expect(shortNames(['Sam Lewis', 'Sam Long', 'Al Long'])).toEqual(['Sam Le.', 'Sam Lo.', 'Al L.']);
  expect(shortNames(['Sam Lewis', 'Sam Lewis'])).toEqual(['Sam L. (1)', 'Sam L. (2)']);
  expect(shortNames(['Sam Johnson', 'Sam Johnston'])).toEqual(['Sam J. (1)', 'Sam J. (2)']);
});

test('namesakes are told apart by their hints where those differ, and otherwise by number', () => {
  expect(distinctNames(['Sam', 'Al', 'Sam'], ['Oak', 'Oak', 'Elm'])).toEqual(['Sam (Oak)', 'Al', 'Sam (Elm)']);
  expect(distinctNames(['Zoë', 'zoe'], ['Oak', 'Oak'])).toEqual(['Zoë (1)', 'zoe (2)']);
  expect(distinctNames(['Sam', 'Sam (1)', 'Sam'])).toEqual(['Sam (2)', 'Sam (1)', 'Sam (3)']);
});

test('no two names ever come out alike', async () => {
  const name = fc.constantFrom('Sam', 'sam', 'Sam (1)', 'Sam (Oak)', 'Sam L.', 'Sam Lee', 'Lee, Sam', 'Sam Lo', '');
  await fc.assert(
    fc.property(fc.array(fc.tuple(name, fc.constantFrom('Oak', '1', null))), (people) => {
      const names = people.map(([each]) => each);
      const hints = people.map(([, hint]) => hint);
      expect(new Set(distinctNames(names, hints).map(fold)).size).toBe(names.length);
      expect(new Set(shortNames(names).map(fold)).size).toBe(names.length);
    }),
    { numRuns: 500 },
  );
});

test.each([
  ['Wu, Ana', 'Ana W.'],
  ['WU Ana', 'Ana W.'],
  ['Ana WU', 'Ana W.'],
  ['ANA WU', 'ANA W.'],
  ['Wu Ana', 'Ana W.'],
  ['DE LA CRUZ Ana Maria', 'Ana C.'],
  ['de GAULLE Charles', 'Charles G.'],
  ['van der Berg, Anna', 'Anna B.'],
  ['AJ Smith', 'AJ S.'],
  ['JO Smith', 'J. S.'],
  ['Ana O', 'Ana'],
  ['O, Ana', 'Ana'],
  ['Ana de la O', 'Ana'],
  ['Ana O-Smith', 'Ana'],
  ['Ana Li-Wang', 'Ana L.'],
  ['Mary-Jane O’Neil', 'Mary-Jane O.'],
  ['Omar al-Rashid', 'Omar R.'],
  ["Jan 't Hart", 'Jan H.'],
  ['Anna "Smith"', 'Anna S.'],
  ['A.Smith', 'A. S.'],
  ['anna_smith', 'anna S.'],
  ['Anna Smith 2', 'Anna S. 2'],
  ['Thomas Thomas', 'Tho. T.'],
  ['Wang Xiaoming', 'Xiaoming W.'],
  ['Xiaoming Wang', 'Xiaoming W.'],
  ['Nguyễn Văn An', 'An N.'],
  ['Kim Min-jun', 'Min-jun K.'],
  ['Kim Jones', 'Kim J.'],
  ['Chen Wei', 'Che. W.'],
  ['Иван Петров', 'Иван П.'],
  ['Петров Иван', 'Иван П.'],
  ['Пушкин Александр Сергеевич', 'Александр П.'],
  ['王小明', '小明'],
  ['王伟', '伟'],
  ['欧阳修文', '修文'],
  ['王 小明', '小明'],
  ['小明 王', '小明'],
  ['王，小明', '小明'],
  ['王小明 Tom', '小明'],
  ['王Tom', 'Tom'],
  ['Tom 王', 'Tom'],
  ['山田太郎', '太郎'],
  ['山田　太郎', '太郎'],
  ['太郎 山田', '太郎'],
  ['長谷部さくら', 'さくら'],
  ['工楽 太郎', '工. 太.'],
  ['ジョン・スミス', 'ジョン ス.'],
  ['김민수', '민수'],
  ['김민수'.normalize('NFD'), '민수'],
  ['민수 김', '민수'],
  ['남궁민수', '민수'],
  ['محمد الرشيد', 'محمد ر.'],
  ['حسن، ليلى', 'ليلى ح.'],
  ['अमित शर्मा', 'अमित श.'],
  ['अमित झा', 'अमित'],
  ['Ayo Ọ̀ṣun', 'Ayo Ọ̀.'],
  ['Ayo Ọ̀', 'Ayo'],
])('%s is %s, which spells no surname and is found by the whole name', (name, short) => {
  expect(shortName(name)).toBe(short);
  expect(mayBeShortFor(short, name)).toBe(true);
});

test.each([
  ['Ana Wu|Ana Wang', 'Ana W. (1)|Ana W. (2)'],
  ['Sam Lee|Sam Leo', 'Sam L. (1)|Sam L. (2)'],
  ['Sam Lee|Sam Leeds|Sam Long', 'Sam Le. (1)|Sam Le. (2)|Sam Lo.'],
  ['Ana Li Lin|Ana Lopez', 'Ana L. (1)|Ana L. (2)'],
  ['Ana O|Ana U', 'Ana (1)|Ana (2)'],
  ['王小明|李小明', '小明 (1)|小明 (2)'],
])('%s are told apart as %s', (names, short) => expect(shortNames(names.split('|')).join('|')).toBe(short));

test('whoever else is on the list, no word of a short name is a surname, and the whole name finds it', async () => {
  const surname = fc.stringMatching(/^[LW][aeé]{0,2}n?(-L[ae]n?)?$/);
  const written = fc.constantFrom('Sam #', '#, Sam', 'Sam de #', 'Sam # Jr.', 'Sam #  (4B)');
  await fc.assert(
    fc.property(fc.array(fc.tuple(surname, written), { maxLength: 6 }), (people) => {
      const names = people.map(([each, order]) => order.replace('#', each));
      shortNames(names).forEach((short, index) => {
        for (const word of people[index]![0].split('-')) expect(fold(short).split(/[ .]/)).not.toContain(fold(word));
        expect(mayBeShortFor(short, names[index]!)).toBe(true);
      });
    }),
    { numRuns: 500 },
  );
});

test.each([
  ['Ana W. (2)', 'ana wrong-guess', true],
  ['Ana W.', 'Ana Berg', false],
  ['Anna A.', 'Anna Berg', false],
  ['Sam Le.', 'Sam Long', false],
  ['小明', '王小红', false],
  ['○', 'anybody', false],
])('%s may be short for "%s": %s', (short, full, isFound) => expect(mayBeShortFor(short, full)).toBe(isFound));

test('an Arabic given name of two words is not cut in half', () => {
  expect(shortName('عبد الله الحسن')).toBe('عبد الله ح.');
});

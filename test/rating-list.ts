const HEADER =
  'ID Number      Name                                                         Fed Sex Tit  WTit OTit           FOA SRtng SGm SK RRtng RGm Rk BRtng BGm BK B-day Flag';

const SYLLABLES = 'ka lo mi ne ru sa ti vo za be do fu gi ha jo pe'.split(' ');
const FEDERATIONS = ['ENG', 'GER', 'IND', 'ESP', 'FRA', 'POL'];

function wordOf(number: number, syllables: number): string {
  const word = Array.from({ length: syllables }, (_, place) => SYLLABLES[(number >> (4 * place)) & 15]).join('');
  return word[0]!.toUpperCase() + word.slice(1);
}

export type InventedPlayer = Record<'firstName' | 'lastName' | 'fideId' | 'federation' | 'sex', string> &
  Record<'rating' | 'born', number>;

/** The same invented player for the same number. */
export function listedPlayer(index: number): InventedPlayer {
  return {
    firstName: wordOf(index * 7 + (index >> 12) + 1234, 3),
    lastName: wordOf(index * 40_503 + 777, 4),
    fideId: String(10_000_000 + index),
    federation: FEDERATIONS[index % FEDERATIONS.length]!,
    sex: index % 5 === 0 ? 'F' : 'M',
    rating: 2390 - ((index * 8) % 990),
    born: 1950 + ((index * 13) % 68),
  };
}

/** The lines of a list in the layout of FIDE's download. */
export function* ratingListLines(count: number): Generator<string> {
  yield `${HEADER}\r\n`;
  for (let index = 0; index < count; index++) {
    const { firstName, lastName, fideId, federation, sex, rating, born } = listedPlayer(index);
    const who = `${fideId.padEnd(15)}${`${lastName}, ${firstName}`.padEnd(61)}${federation} ${sex}   ${(rating > 2350 ? 'FM' : '').padEnd(29)}`;
    yield `${who}${rating}  0   20 ${rating - 30}  0   20 ${rating - 60}  0   20 ${born}      \r\n`;
  }
}

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardsWhere } from './boards-where.ts';

test('it gives what a plain filter does, whichever versions of a list it is shown, in any order', async () => {
  const edits = fc.array(fc.tuple(fc.nat(12), fc.option(fc.boolean()), fc.nat(30)), { minLength: 20 });
  await fc.assert(
    fc.property(edits, (steps) => {
      const wanted = boardsWhere(({ isOn }) => isOn);
      const versions = [[]];
      for (const [id, isOn, from] of steps) {
        const others = versions.at(-1 - (from % 3 ? 0 : from % versions.length)).filter((one) => one.id !== id);
        const pairings = [...others, ...(isOn === null ? [] : [{ id, isOn }])].sort((one, other) => one.id - other.id);
        versions.push(pairings);
        expect(wanted({ pairings })).toEqual(pairings.filter((one) => one.isOn));
      }
    }),
  );
});

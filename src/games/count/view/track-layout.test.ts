import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut } from './track-layout';

const percentIn = (length) => Number(/([\d.]+)cqw/.exec(length)[1]);

test('every token lies on the track, left to right in the order of acting', async () => {
  const values = fc.array(fc.integer({ min: -20, max: 99 }), { maxLength: 41 });
  await fc.assert(
    fc.property(values, (drawn) => {
      const tokens = drawn.toSorted((a, b) => b - a).map((value) => ({ value }));
      const top = Math.max(1, ...drawn);
      const layout = layOut(top, top, tokens);
      const lefts = [0, ...tokens.map((one) => percentIn(layout.tokens.get(one).translate)), 100];
      expect(lefts.slice(1).every((left, index) => left > lefts[index])).toBe(true);
    }),
    { seed: 1 },
  );
});

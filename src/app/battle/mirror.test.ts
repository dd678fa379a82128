import * as fc from 'fast-check';
import { createEffect, createRoot, flush } from 'solid-js';
import { expect, test } from 'vitest';
import { mirrorMatch } from './mirror';

// Few keys, so that one state and the next often differ deep inside.
const key = fc.constantFrom('a', 'b', 'toString');
const { record } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 4 }, fc.constantFrom(0, 'x', null), tie('list'), tie('record')),
  list: fc.array(tie('value'), { maxLength: 3 }),
  record: fc.dictionary(key, tie('value'), { noNullPrototype: true }),
}));

/** Mirrors a state, and notes what each reader sees of it whenever it is woken. */
function watch(state, ...readers) {
  const match = { state, waitingFor: [], rules: { seats: () => [] } };
  const seen = [];
  const refresh = createRoot(() => {
    const [mirror, refresh] = mirrorMatch({ match });
    for (const read of readers) {
      createEffect(
        () => read(mirror.state),
        (value) => void seen.push(value),
      );
    }
    return refresh;
  });
  flush();
  function show(next) {
    match.state = next;
    refresh();
    flush();
  }
  return { seen, show };
}

test('whatever reads the store sees each new state, and no state is changed', async () => {
  await fc.assert(
    fc.property(fc.array(record, { minLength: 2, maxLength: 4 }), (states) => {
      const texts = states.map((state) => JSON.stringify(state));
      const { seen, show } = watch(states[0], (store) => JSON.stringify(store));
      for (const state of states) {
        show(state);
        expect(JSON.parse(seen.at(-1))).toEqual(state);
      }
      expect(states.map((state) => JSON.stringify(state))).toEqual(texts);
    }),
  );
});

test('a change wakes only what read the changed value', () => {
  const card = { power: 1 };
  const state = { left: card, right: card };
  const readers = ['left', 'right'].map((side) => (store) => [side, store[side].power]);
  const { seen, show } = watch(state, ...readers);
  state.right = { power: 2 };
  show(state);
  expect(seen).toEqual([
    ['left', 1],
    ['right', 1],
    ['right', 2],
  ]);
});

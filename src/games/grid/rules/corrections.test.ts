import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { Match } from '../../../engine/match/match';
import { getNextInput } from '../../../bots/playout';
import { seededRandom } from '../../../engine/random';
import { newDealer } from '../../../client/testing/phones';
import { maps } from '../content/maps';
import { caretaker } from '../content/samples';
import { game } from '../game';
import { withTeams } from '../position';
import { ability, roster } from '../testing/arbitraries';
import { actionSchema } from './actions';
import { setupSchema } from './state';

const { rules } = game;
const upTo = (max) => fc.integer({ min: 0, max });
const [who, cell] = [upTo(26), upTo(50)];
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const of = (type, fields) => fc.record({ type: fc.constant(type), ...fields });

const correction = fc.oneof(
  of('correct', {
    who,
    changes: fc.record({
      stats: maybe(fc.record({ stamina: upTo(3) })),
      cell: maybe(cell),
      place: maybe(fc.constantFrom('map', 'bench', 'gone')),
      resting: maybe(fc.boolean()),
    }),
  }),
  of('impose', { who, ability, target: maybe(who), cell: maybe(cell) }),
  of('rewrite', { who, ability }),
  of('lift', { lasting: upTo(9) }),
  of('retime', { lasting: upTo(9), turns: fc.constantFrom(1, 9) }),
  of('wall', { cell, stands: fc.boolean() }),
  of('add', { side: fc.constantFrom('red', 'neutral'), recruit: fc.constant(caretaker), cell }),
);

test('whatever is ruled, and whenever, the battle stays sound and can be played to its end', async () => {
  const rulings = fc.array(correction, { minLength: 60, maxLength: 60 });
  await fc.assert(
    fc.property(roster, roster, rulings, fc.nat(), (red, blue, queue, seed) => {
      const state = withTeams({ ...maps.small, keeper: true }, { red, blue });
      const match = new Match(rules, { state });
      const players = { bot: game.bot, dealer: newDealer(''), random: seededRandom(seed) };
      const left = queue.map((action) => ({
        kind: 'action',
        seat: 'gk',
        action: v.parse(actionSchema, action),
      }));
      for (let id = 1; !state.result; id++) {
        const ruling = id % 2 === 0 || state.busy === 'ruling' ? left.pop() : undefined;
        const input = ruling && !match.refuse(ruling) ? ruling : getNextInput(match, players);
        expect(match.refuse(input)).toBeUndefined();
        match.play(input, { id, time: 0 }).events.forEach(game.describe);
        if (!match.question)
          expect(v.safeParse(setupSchema, state).issues?.[0].message).toBeUndefined();
      }
    }),
    { numRuns: 15 },
  );
});

test.each([
  [{ units: [{ id: 0 }] }, /Invalid key/],
  [{ starters: { least: 9, most: 8 } }, /fewest starters/],
  [{ board: { rows: 5, columns: 50, walls: [] } }, /<=8/],
])('a set-up with %j is refused', (flaw, reason) => {
  expect(() => v.parse(setupSchema, { ...maps.standard, ...flaw })).toThrow(reason);
});

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { pick, seededRandom } from '../../../engine/random';
import { game } from '../game';
import { paperGame } from '../testing/run';
import { COUNTS } from './actions';
import { PAPER_TRIGGERS } from './cards';
import { countsOf } from './counts';
import { unseenOf } from './unseen';
import { SEATS, ZONES } from './vocabulary';

const [OTHER, CLIMAX] = [0, 1];
const perform = (of, step) => ({ type: 'perform', of, step });
const damageToBlack = (amount) => perform('white', { do: 'damage', amount });
const trigger = (icon) => PAPER_TRIGGERS.findIndex(({ icons }) => icons.includes(icon));
const types = (events) => events.map(({ type }) => type);
const edge = { counts: { deck: 1, clock: 6, waiting: 20, waitingClimaxes: 4, hand: 5 } };

test.each([
  ['1.86', OTHER, ['flip', 'refresh', 'hit', 'levelUp'], ['penalty']],
  ['1.86', CLIMAX, ['flip', 'refresh', 'cancel'], ['penalty', 'levelUp']],
  ['current', OTHER, ['flip', 'refresh'], ['penalty', 'levelUp', 'hit']],
  ['current', CLIMAX, ['flip', 'refresh'], ['penalty', 'levelUp', 'cancel']],
])(
  'under %s rules, the last card as damage takes one tap a card (%i)',
  (refresh, last, first, then) => {
    const match = paperGame({ refresh, black: edge });
    match.input(damageToBlack(1));
    expect(types(match.input(last))).toEqual(first);
    expect(match.question.prompt.purpose).toBe('penalty');
    expect(types(match.input(OTHER))).toEqual(then);
    expect(match.question).toBeUndefined();
    expect(countsOf(match.state.players.black)).toMatchObject({ deck: 19, climaxes: 4, level: 1 });
  },
);

test('under 1.86 a Brainstorm keeps its penalty until the effect is finished', () => {
  const match = paperGame({ refresh: '1.86', white: edge });
  [perform('white', { do: 'flip', count: 2 }), CLIMAX, OTHER].forEach(match.input);
  match.input(perform('white', { do: 'draw', count: 1 }));
  expect(match.question).toBeUndefined();
  match.input({ type: 'close' });
  expect(match.question.prompt.purpose).toBe('penalty');
});

test('an attack adds its soul icon, and a shot follows a cancel', () => {
  const match = paperGame({});
  match.input({ type: 'strike', of: 'white', checks: 1, soul: 2 });
  expect(match.input(trigger('shot')).at(-1)).toMatchObject({ type: 'damage', amount: 3 });
  expect(match.input(CLIMAX).at(-1)).toMatchObject({ type: 'damage', amount: 1 });
});

test('draws and face-down stock stay unknown, and a trigger check does not', () => {
  const match = paperGame({});
  match.input(perform('white', { do: 'draw', count: 2 }));
  match.input({ type: 'carry', of: 'white', from: 'deck', to: 'stock' });
  expect(unseenOf(match.state.players.white)).toEqual({ cards: 50, climaxes: 8 });
  [{ type: 'strike', of: 'white', checks: 1 }, trigger('comeback')].forEach(match.input);
  expect(unseenOf(match.state.players.white)).toEqual({ cards: 49, climaxes: 7 });
});

test('a correction sets the counts that it names, and a game can go on from its counts', () => {
  const match = paperGame({});
  const counts = {
    deck: 20,
    climaxes: 3,
    waiting: 14,
    waitingClimaxes: 2,
    clock: 3,
    clockClimaxes: 1,
    level: 2,
    stock: 4,
    hand: 6,
  };
  match.input({ type: 'recount', of: 'black', counts });
  expect(countsOf(match.state.players.black)).toEqual(counts);
  expect(countsOf(game.rules.start(game.migrateState(match.state, 1)).players.black)).toEqual(
    counts,
  );
});

test('whatever people enter, each player has 50 cards and the game goes on', async () => {
  await fc.assert(
    fc.property(fc.nat(), fc.constantFrom('current', '1.86'), (seed, refresh) => {
      const random = seededRandom(seed);
      const match = paperGame({ refresh });
      for (let move = 0; move < 200 && !match.state.result; move++) {
        const [of, count] = [pick(SEATS, random), random(5)];
        const action = pick(
          [
            { type: 'strike', of, checks: random(3), soul: random(2) },
            { type: 'carry', of, from: pick(ZONES, random), to: pick(ZONES, random) },
            {
              type: 'recount',
              of,
              counts: {
                [pick(
                  COUNTS.filter((one) => one !== 'level'),
                  random,
                )]: random(12),
              },
            },
            { type: pick(['open', 'close'], random) },
            ...['draw', 'flip'].map((step) => perform(of, { do: step, count })),
            perform(of, { do: 'top', from: pick(['deck', 'stock'], random), to: 'waiting', count }),
          ],
          random,
        );
        if (match.question) match.input(random(match.question.options));
        else if (!game.rules.refuse(match.state, 'white', action)) match.input(action);
        for (const { zones } of Object.values(match.state.players)) {
          expect(new Set(Object.values(zones).flat()).size).toBe(50);
        }
      }
    }),
    { numRuns: 60 },
  );
});

test('a climax discarded after a refresh comes from the cards drawn before it, if it can', () => {
  const counts = { deck: 1, hand: 3, waiting: 20, waitingClimaxes: 7 };
  const match = paperGame({ white: { counts } });
  [perform('white', { do: 'draw', count: 2 }), OTHER].forEach(match.input);
  const discard = [{ type: 'carry', of: 'white', from: 'hand', to: 'waiting' }, CLIMAX];
  const left = [1, 2].map(() => {
    discard.forEach(match.input);
    return countsOf(match.state.players.white).climaxes;
  });
  expect(left).toEqual([7, 6]);
});

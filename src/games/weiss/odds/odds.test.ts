import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { range, sum } from '../../../engine/lists';
import { Match } from '../../../engine/match/match';
import { getNextInput } from '../../../bots/playout';
import { seededRandom, shuffled } from '../../../engine/random';
import { Dealer } from '../../../engine/secrets/dealer';
import { game } from '../game';
import { climaxesIn } from '../rules/counts';
import { paperGame } from '../testing/run';
import { defenderAt } from './at-table';
import { Calculator, cancelChance, labelOf, MAX_SEARCH_WORK } from './odds';
import { readQuestion } from './question';

function calculatorFor(file) {
  const { defender, hits, attacker } = readQuestion(file);
  return new Calculator(defender, hits, attacker);
}

const expectClose = (actual, expected, digits = 10) =>
  range(Math.max(actual.length, expected.length)).forEach((cards) =>
    expect(actual[cards] ?? 0).toBeCloseTo(expected[cards] ?? 0, digits),
  );

const midGame = {
  deck: { cards: 25, climaxes: 6 },
  waitingRoom: { cards: 12, climaxes: 2 },
  level: 3,
  attacker: { cards: 50, soulTriggers: 15 },
};

test('three attacks of soul 3 on a fresh level 3 are lethal 14.8163% of the time', () => {
  const damage = Array(3).fill({ soul: 3 });
  expect(calculatorFor({ ...midGame, damage }).odds().lethal).toBeCloseTo(0.148163, 6);
});

test('the card that cancels misses the refresh that it causes', () => {
  const file = {
    deck: { cards: 1, climaxes: 1 },
    waitingRoom: { cards: 20, climaxes: 4 },
    damage: [1, 2],
  };
  expectClose(calculatorFor(file).odds().taken, [0, 7 / 19, 0, 12 / 19]);
});

test('trigger checks draw from the attacker’s deck without putting cards back', () => {
  const attacker = { cards: 3, soulTriggers: 1, doubleSouls: 1 };
  const file = { deck: { cards: 20 }, attacker, damage: [{ soul: 0 }, { soul: 0 }] };
  expectClose(calculatorFor(file).odds().taken, [0, 1 / 3, 1 / 3, 1 / 3]);
});

test('the best order is the likeliest of all orders', () => {
  const file = { ...midGame, clock: { cards: 2 }, deck: { cards: 6, climaxes: 2 } };
  const orders = [
    [1, 3, 4],
    [1, 4, 3],
    [3, 1, 4],
    [3, 4, 1],
    [4, 1, 3],
    [4, 3, 1],
  ];
  const chances = orders.map((damage) => calculatorFor({ ...file, damage }).odds().lethal);
  const best = calculatorFor({ ...file, damage: orders[0] }).findBestOrder();
  expect(new Set(chances).size).toBeGreaterThan(1);
  expect(best.lethal).toBeCloseTo(Math.max(...chances), 12);
  expect(chances[orders.findIndex((order) => order.join() === best.hits.join())]).toBeCloseTo(
    best.lethal,
    12,
  );
});

const createAttacks = (count) =>
  Array.from({ length: count }, (_, index) => ({ soul: 2 + (index % 3) }));

test.each([
  ['nine attacks', { damage: createAttacks(9) }],
  ['thirteen attacks', { damage: createAttacks(13) }],
  ['twenty hits that do nothing', { damage: Array.from({ length: 20 }, (_, index) => -index) }],
])('the search among %s stops at its work limit, and says so', (_, fields) => {
  const attacker = { cards: 50, soulTriggers: 15, doubleSouls: 8 };
  const file = { ...midGame, level: 1, attacker, ...fields };
  const calculator = calculatorFor(file);
  const { lethal } = calculator.odds();
  const oddsWork = calculator.work;
  const best = calculator.findBestOrder();

  expect(best.complete).toBe(false);
  expect(calculator.work - oddsWork).toBeLessThan(MAX_SEARCH_WORK + oddsWork);
  expect(best.lethal).toBeGreaterThanOrEqual(lethal);
  expect(best.hits.map(labelOf).sort()).toEqual(file.damage.map(labelOf).sort());
  expect(calculatorFor({ ...file, damage: best.hits }).odds().lethal).toBeCloseTo(best.lethal, 12);
});

test('a search is complete only if it tried every order', () => {
  const findBestOrder = (damage, maxWork) =>
    calculatorFor({ ...midGame, damage }).findBestOrder(maxWork);
  expect(findBestOrder([1, 2, 3, 4, 5, 6]).complete).toBe(true);
  expect(findBestOrder([3, 3, 3], 0).complete).toBe(true);
  expect(findBestOrder([3, 1, 2], 0)).toMatchObject({ hits: [3, 1, 2], complete: false });
});

test('unseen climaxes are as likely in hand or stock as in the deck, and known cards count', () => {
  const { state } = paperGame({ black: { counts: { deck: 10, hand: 6, stock: 4, climaxes: 5 } } });
  const sight = new Dealer({ key: '', openings: {} }).sight([]);
  const defender = defenderAt(state, 'black', sight);
  expect(cancelChance(defender, 2)).toBeCloseTo(1 - (15 / 20) * (14 / 19), 12);
  const topKnown = { ...defender, deck: [false, undefined, true, undefined] };
  expect([1, 2, 3].map((damage) => cancelChance(topKnown, damage))).toEqual(
    [0, 1 / 4, 1].map((chance) => expect.closeTo(chance, 12)),
  );
});

test.each([
  [{ deck: { cards: 3, climaxes: 4 }, damage: [] }, 'deck: It has more climaxes than cards'],
  [{ deck: { cards: 30 }, waitingRoom: { cards: 30 }, damage: [] }, 'more than 50 cards'],
  [{ deck: { cards: 30 }, damage: [{ soul: 2 }] }, 'attacker'],
  [{ deck: { cards: 30 }, damage: Array(21).fill(1) }, 'damage'],
])('a position that cannot be is refused with its cause', (file, cause) => {
  expect(() => readQuestion(file)).toThrow(cause);
});

const depthOf = ({ zones }) => zones.level.length * 7 + zones.clock.length;

/** Walks every way that the real rules can go, with each flip weighed by the deck's true contents. */
function walk(setup, damage, answers = [], chance = 1, tally = { lethal: 0, taken: [] }) {
  const match = paperGame(setup);
  const { black } = match.state.players;
  const [before, hits, left] = [depthOf(black), [...damage], [...answers]];
  while (!match.state.result && (match.question ? left : hits).length > 0) {
    const step = { do: 'damage', amount: match.question ? 0 : hits.shift() };
    match.input(match.question ? left.shift() : { type: 'perform', of: 'white', step });
  }
  const prompt = match.question?.prompt;
  if (!prompt) {
    const cards = depthOf(black) - before;
    tally.taken[cards] = (tally.taken[cards] ?? 0) + chance;
    tally.lethal += match.state.result ? chance : 0;
    return tally;
  }
  const { climaxes, waitingClimaxes, clockClimaxes } = setup.black.counts;
  const outside = sum(
    ['waiting', 'clock', 'level', 'resolution'].map((zone) => climaxesIn(black, zone)),
  );
  const likelihood =
    (climaxes + waitingClimaxes + clockClimaxes - outside) / black.zones.deck.length;
  const plain = prompt.cards?.findIndex(
    ({ card }) => black.deck.faces[black.deck.exposure[card]].type !== 'climax',
  );
  const ways =
    prompt.kind === 'flip'
      ? [
          [0, 1 - likelihood],
          [1, likelihood],
        ]
      : [[plain ?? 0, 1]];
  for (const [answer, weight] of ways)
    if (weight > 0) walk(setup, damage, [...answers, answer], chance * weight, tally);
  return tally;
}

test('the odds are exactly those of the real rules, through refreshes, level-ups and empty decks', async () => {
  const pile = (least, most) =>
    fc
      .tuple(fc.integer({ min: least, max: most }), fc.nat(3))
      .map(([cards, climaxes]) => ({ cards, climaxes: Math.min(cards, climaxes) }));
  const files = fc.record({
    rules: fc.constantFrom('current', '1.86'),
    deck: pile(1, 7),
    waitingRoom: pile(0, 6),
    clock: pile(0, 6),
    level: fc.integer({ min: 1, max: 3 }),
    damage: fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 3 }),
  });
  await fc.assert(
    fc.property(files, (file) => {
      const { rules, deck, waitingRoom, clock, level, damage } = file;
      const counts = {
        ...{
          deck: deck.cards,
          climaxes: deck.climaxes,
          level,
          clock: clock.cards,
          clockClimaxes: clock.climaxes,
        },
        ...{ waiting: waitingRoom.cards, waitingClimaxes: waitingRoom.climaxes },
      };
      const real = walk({ refresh: rules, black: { counts } }, damage);
      const { lethal, taken } = calculatorFor(file).odds();
      expectClose([lethal, ...taken], [real.lethal, ...real.taken]);
    }),
    { numRuns: 150 },
  );
});

test.each(['current', '1.86'])(
  'under %s rules, sealed games hit as often as the odds say',
  (rules) => {
    const GAMES = 600;
    const random = seededRandom(rules);
    const shuffler = (_salt, _nonce, shuffle, size) =>
      shuffle === 0 ? range(size) : shuffled(range(size), random);
    const mixed = (cards, others, name) =>
      shuffled([...Array(cards).fill(name), ...Array(others).fill('card')], random);
    const seen = [];
    for (let played = 0; played < GAMES; played++) {
      const dealer = new Dealer({ key: '', openings: {} }, shuffler);
      const position = {
        rules,
        white: { stage: ['card', 'card', 'card'], deck: mixed(3, 5, 'soul'), waiting: ['card'] },
        black: {
          deck: mixed(1, 3, 'climax'),
          waiting: ['3 climax', '7 card'],
          clock: ['4 card'],
          level: ['2 card'],
        },
      };
      const match = new Match(game.rules, { state: game.lab.stage(position, dealer.seal) });
      const { black } = match.state.players;
      // The attacks alone: Black's draw in the next turn could refresh.
      while (match.state.turn === 3 && !match.state.result) {
        const input = getNextInput(match, { bot: game.bot, dealer, random });
        const isLevelUp = match.question?.prompt?.kind === 'cards';
        const plain =
          isLevelUp &&
          match.question.prompt.cards.findIndex(
            ({ card }) => dealer.sight([]).face(black.deck, card).type !== 'climax',
          );
        const { events } = match.play(isLevelUp ? { kind: 'answer', value: [plain] } : input, {
          id: 0,
          time: 0,
        });
        const end = events.findIndex(({ type }) => type === 'turn');
        const during = end < 0 ? events : events.slice(0, end);
        seen[played] =
          (seen[played] ?? 0) +
          sum(
            during.map((event) =>
              event.type === 'hit' ? event.cards.length : +(event.type === 'penalty'),
            ),
          );
      }
    }
    const { taken } = calculatorFor({
      ...{ rules, level: 2, clock: { cards: 4 }, deck: { cards: 4, climaxes: 1 } },
      ...{ waitingRoom: { cards: 10, climaxes: 3 }, attacker: { cards: 8, soulTriggers: 3 } },
      damage: Array(3).fill({ soul: 2 }),
    }).odds();
    range(12).forEach((cards) => {
      const chance = taken[cards] ?? 0;
      const tolerance = 4 * Math.sqrt((chance * (1 - chance)) / GAMES);
      expect(
        Math.abs(seen.filter((one) => one === cards).length / GAMES - chance),
      ).toBeLessThanOrEqual(tolerance);
    });
  },
);

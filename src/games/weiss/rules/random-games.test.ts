import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { playOut, createRandomBot } from '../../../bots/playout';
import { pick, seededRandom } from '../../../engine/random';
import { liveHandles, revealsWereTrue, shownFace } from '../../../engine/secrets/deck';
import { newDealer } from '../../../client/testing/phones';
import { game } from '../game';
import { TOP_ZONES } from './script';
import { isPublic, PLACES, POSES, SEATS, ZONES } from './vocabulary';

function faultsIn({ players }) {
  return Object.values(players).flatMap(({ zones, deck, characters }) => {
    const cards = Object.values(zones).flat();
    const sorted = (handles) => handles.toSorted((a, b) => a - b).join();
    const faceUp = ZONES.filter(isPublic).flatMap((zone) => zones[zone]);
    return [
      cards.length !== 50 && 'not 50 cards',
      sorted(cards) !== sorted(liveHandles(deck)) && 'a card is lost or doubled',
      faceUp.some((card) => !shownFace(deck, card)) && 'a public card is face down',
      sorted(characters.map(({ card }) => card)) !== sorted(zones.stage) &&
        'the stage is out of step',
    ].filter(Boolean);
  });
}

/** Also opens abilities by hand at any moment, and performs any steps in them. */
const meddler = {
  act(state, seat, tools) {
    const { random } = tools;
    const owner = pick(SEATS, random);
    const cards = Object.values(state.players[owner].zones).flat();
    const [count, to, foe] = [random(4), pick(PLACES, random), random(3) === 0];
    const step = pick(
      [
        { do: 'top', from: pick(TOP_ZONES, random), to, count, foe },
        { do: 'pick', from: pick([...ZONES, 'looked'], random), to, count, foe, upTo: true },
        { do: 'send', on: pick(['self', 'chosen'], random), to },
        { do: 'pose', on: 'chosen', pose: pick(POSES, random) },
        { do: 'boost', on: 'chosen', bonus: { power: -1000 * count } },
        { do: 'shuffle', zone: pick(['deck', 'stock'], random), foe },
        { do: 'pay', cost: { stock: count, discard: 1, clock: 1 }, steps: [] },
        ...['draw', 'flip', 'look'].map((verb) => ({ do: verb, count })),
        ...[{ do: 'others', to }, { do: 'encore' }, { do: 'damage', amount: count }],
      ],
      random,
    );
    const card = pick(cards, random);
    const action = state.open
      ? { type: 'step', step, on: { seat: owner, card } }
      : pick(
          [
            { type: 'open', card },
            { type: 'hold', on: random(4) === 0 },
            { type: 'queue', card, ability: 0 },
          ],
          random,
        );
    const meddles = random(state.open ? 6 : 12) < 4 && !game.rules.refuse(state, seat, action);
    return meddles ? action : createRandomBot(game).act(state, seat, tools);
  },
};

test.each([
  ['random players', createRandomBot(game), 12],
  ['the bot', game.bot, 6],
  ['players who meddle by hand', meddler, 25],
])(
  'with %s, each has 50 cards at all times, the game ends and its reveals check',
  async (_, bot, numRuns) => {
    await fc.assert(
      fc.property(fc.nat(), (seed) => {
        const [dealer, random] = [newDealer(String(seed)), seededRandom(seed)];
        let last;
        playOut(game, game.sample(dealer.seal, random), { bot, dealer, random }, ({ state }) => {
          last = state;
          expect(faultsIn(state)).toEqual([]);
        });
        for (const deck of game.rules.decks(last)) {
          expect(revealsWereTrue(deck, dealer.secrets.openings[deck.seal])).toBe(true);
        }
      }),
      { numRuns },
    );
  },
);

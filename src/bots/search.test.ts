import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { games, loadGame } from '../games/registry';
import { newDealer } from '../client/testing/phones';
import { range } from '../engine/lists';
import { History } from '../engine/match/history';
import { getNextInput, createRandomBot } from './playout';
import { seededRandom, shuffled } from '../engine/random';
import { Dealer } from '../engine/secrets/dealer';
import { faceBehind, makeDeck, secretShuffler, shuffle } from '../engine/secrets/deck';
import { simulate } from './simulation';
import { SampledDeck, getDeckKnowledge } from './sampled-deck';
import { runPlayouts } from './playouts';
import { search } from './search';
import { createInformationSet } from './information-set';

/** Each moment of one game at which a seat has to decide. */
function* decisions(game, seed) {
  const [dealer, random] = [newDealer(seed), seededRandom(seed)];
  const state = game.rules.start(game.sample(dealer.seal, random));
  const history = new History(game.rules, state);
  for (let id = 1; !game.rules.outcome(history.match.state); id++) {
    const { match } = history;
    const input = getNextInput(match, { bot: game.bot, dealer, random });
    const seat = input.seat ?? match.question.seat;
    if (input.kind === 'action' || match.question.kind === 'choice') {
      yield {
        history,
        dealer,
        seat,
        view: createInformationSet(history, seat, dealer.sight([seat])),
      };
    }
    history.push({ input, stamp: { id, time: id * 200 }, device: '', automatic: true });
  }
}

function* everyNth(nth, items) {
  let count = 0;
  for (const item of items) if (++count % nth === 0) yield item;
}

describe.each(await Promise.all(games.map(({ id }) => loadGame(id))))('$id', (game) => {
  test('a viewpoint holds no other seat’s secret, no deck’s order and no card unseen', () => {
    for (const { history, dealer, seat, view } of everyNth(7, decisions(game, 'secrets'))) {
      const decks = game.rules.decks?.(history.match.state) ?? [];
      const logged = JSON.stringify(history.moves.map(({ input }) => input));
      const forbidden = Object.entries(dealer.secrets.openings)
        .filter(([seal, kept]) => kept.seat !== seat || decks.some((deck) => deck.seal === seal))
        .map(([, { salt }]) => salt)
        .filter((salt) => !logged.includes(salt));
      const text = JSON.stringify(view);
      expect([dealer.secrets.key, ...forbidden].filter((it) => text.includes(`"${it}"`))).toEqual(
        [],
      );
      for (const { seal, owner, exposure } of decks) {
        const looked = [...exposure.keys()].filter((card) => exposure[card] === 'owner');
        const seen = view.decks[seal] && Object.keys(view.decks[seal].seen).map(Number);
        expect(seen).toEqual(owner === seat ? looked : undefined);
      }
    }
  }, 60_000);

  test('from a copy of the viewpoint alone, the search finds a move that the rules accept', () => {
    for (const { history, dealer, view } of everyNth(23, decisions(game, 'moves'))) {
      const options = { playouts: 16, slips: 0, seal: dealer.seal, random: seededRandom(1) };
      const input = search(game, structuredClone(view), options);
      expect(history.match.refuse(input)).toBeUndefined();
    }
  }, 60_000);

  test('playouts stop at their depth, and leave the viewpoint as it was', () => {
    const [{ view }] = everyNth(12, decisions(game, 'depth'));
    const before = structuredClone(view);
    expect(runPlayouts(game, view, { playouts: 5, depth: 6, random: seededRandom(1) })).toBe(30);
    expect(view).toEqual(before);
  });

  test('the normal level wins most games against a random player', () => {
    const bot = { playouts: 0, slips: 0 };
    const contest = { games: 4, bot, rival: createRandomBot(game), random: seededRandom(1) };
    const { player, stuck } = simulate(game, contest);
    expect(stuck).toBe(0);
    expect(player.wins).toBeGreaterThan(2);
  }, 60_000);
});

test('when time is up at once, the quick policy decides', async () => {
  const game = await loadGame('count');
  const [{ view, history, dealer, seat }] = decisions(game, 'hurry');
  const options = { playouts: 1e9, slips: 0, random: seededRandom(1), isTimeUp: () => true };
  const quick = game.bot.act(history.match.state, seat, { sight: dealer.sight([seat]) });
  expect(search(game, view, options).action).toEqual(quick);
});

describe('an imagined deck', () => {
  const list = range(12).map((card) => ({ rank: card % 6 }));
  const ranks = (faces) => faces.map(({ rank }) => rank).sort();

  function imagine(seed, seen) {
    const random = seededRandom(seed);
    const deck = makeDeck({ owner: 'north', seal: 'seal', nonce: 'nonce', size: list.length });
    const taken = shuffled(range(list.length), random).slice(0, 5);
    const given = shuffle(deck, taken);
    const opening = { salt: 'salt', value: list };
    const truth = deck.exposure.map((_, card) => faceBehind(deck, card, opening, secretShuffler));
    const sight = { face: (_, card) => (seen.includes(card) ? truth[card] : undefined) };
    const imagined = new SampledDeck(deck, getDeckKnowledge(deck, list, sight), random);
    const facesOf = (cards) => cards.map((card) => deck.faces[imagined.kindOf(card)]);
    return { truth, taken, given, facesOf };
  }

  test('keeps what was seen, holds the whole list, and loses nothing in a shuffle', async () => {
    await fc.assert(
      fc.property(fc.nat(), fc.subarray(range(17)), (seed, seen) => {
        const { truth, taken, given, facesOf } = imagine(seed, seen);
        expect(facesOf(seen)).toEqual(seen.map((card) => truth[card]));
        expect(ranks(facesOf(range(12)))).toEqual(ranks(list));
        expect(ranks(facesOf(given))).toEqual(ranks(facesOf(taken)));
      }),
    );
  });

  test('makes an unseen card each of those that it could be', () => {
    const guesses = range(100).map((seed) => imagine(seed, []).facesOf([0])[0].rank);
    expect(new Set(guesses)).toEqual(new Set(range(6)));
  });
});

test('the search takes a sure kill that the tactics would pass over', async () => {
  const [game, dealer] = [await loadGame('count'), newDealer('kill')];
  const cards = { tap: { cost: 5, damage: '1' }, slay: { cost: 5, damage: '10' } };
  const characters = [
    { name: 'Hero', side: 'party', hp: 3, actionValue: 10, cards: ['tap', 'slay'] },
    { name: 'Ogre', side: 'enemy', hp: 10, actionValue: 9, cards: ['slay'] },
  ];
  const encounter = { setup: game.readEncounter({ cards, characters }, dealer.seal), dealer };
  const winsOf = (bot) =>
    simulate(game, { games: 1, bot, encounter, random: seededRandom(1) }).wins;
  expect(winsOf(game.bot)).toEqual({ party: 0, enemy: 1 });
  expect(winsOf({ playouts: 32, slips: 0 })).toEqual({ party: 1, enemy: 0 });
});

test.each(['weiss', 'danmaku'])(
  'in %s, the search moves alike whatever the opponent really holds',
  async (id) => {
    const game = await loadGame(id);
    const [{ history, dealer, seat }] = everyNth(10, decisions(game, 'alike'));
    const decks = game.rules.decks(history.match.state);
    const theirs = decks.find(({ owner }) => owner !== seat);
    const reordered = structuredClone(dealer.secrets);
    reordered.openings[theirs.seal].salt = '0'.repeat(32);
    const dealers = [dealer, new Dealer(reordered)];
    const [hand, otherHand] = dealers.map((one) =>
      theirs.exposure.map((_, card) => one.sight([theirs.owner]).face(theirs, card)),
    );
    const [move, otherMove] = dealers.map((one) => {
      const view = createInformationSet(history, seat, one.sight([seat]));
      return [
        view,
        search(game, view, {
          playouts: 16,
          slips: 0,
          random: seededRandom(1),
          seal: newDealer('x').seal,
        }),
      ];
    });
    expect(otherHand).not.toEqual(hand);
    expect(otherMove).toEqual(move);
  },
  60_000,
);

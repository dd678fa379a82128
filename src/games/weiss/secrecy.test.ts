import { expect, test } from 'vitest';
import * as Y from 'yjs';
import { seededRandom } from '../../engine/random';
import { Dealer } from '../../engine/secrets/dealer';
import { shownFace } from '../../engine/secrets/deck';
import { journalOf } from '../../engine/timeline/journal';
import { createCheckpoint } from '../../engine/timeline/checkpoint';
import {
  botMove,
  guestPhone,
  hostPhone,
  newDealer,
  playTogether,
  sync,
} from '../../client/testing/phones';
import { sampleDecks } from './content/samples';
import { game } from './game';
import { play } from './testing/run';

const [{ cards: harbour }, { cards: observatory }] = sampleDecks;

function seatedPhones(list = harbour, blackDealer = newDealer('black')) {
  const setup = (seal) => ({
    paper: false,
    refresh: 'current',
    white: { deck: seal('white', list) },
  });
  const white = hostPhone(game, setup, ['white']);
  const black = guestPhone(white, 'black', { dealer: blackDealer });
  black.sit('black');
  sync(white, black);
  return [white, black];
}

const journal = (phone) => journalOf(game, phone.timeline).map(({ text }) => text.en);

function finish(phones) {
  playTogether(phones, { random: seededRandom(1) });
  for (const phone of phones) {
    phone.confirm();
    sync(...phones);
  }
  return journal(phones[0]).filter((line) => /^(Checked|The check failed)/.test(line));
}

test('no other phone receives, stores or exports anything that names an unrevealed card', () => {
  // Each copy has a code of its own, so that any trace of one can be found.
  const list = harbour.map((card, index) => ({ ...card, code: `secret-${index}.` }));
  const [white, black] = seatedPhones(list);
  const onlooker = guestPhone(white, 'onlooker');
  const random = seededRandom(2);
  const { openings } = white.dealer.secrets;
  const named = new Set();
  white.subscribe(({ steps }) => {
    for (const event of steps.flatMap(({ move }) => move?.events ?? [])) {
      if (event.seat !== 'white') continue;
      for (const card of [event.card ?? [], event.cards ?? []].flat()) named.add(card.code);
    }
    const { deck, zones } = white.timeline.match.state.players.white;
    for (const card of [...zones.waiting, ...zones.clock]) named.add(shownFace(deck, card).code);
  });

  let checks = 0;
  for (let move = 0; [white, black].some((phone) => botMove(phone, game.bot, random)); move++) {
    sync(white, black, onlooker);
    if (move % 8 > 0) continue;
    for (const phone of [black, onlooker]) {
      const bytes = Buffer.from(Y.encodeStateAsUpdate(phone.doc)).toString('latin1');
      const held = bytes + JSON.stringify([createCheckpoint(phone), phone.dealer.secrets]);
      expect(held.match(/secret-\d+\./g)?.filter((code) => !named.has(code)) ?? []).toEqual([]);
      for (const { salt } of Object.values(openings)) expect(held).not.toContain(salt);

      const { deck, zones } = phone.timeline.match.state.players.white;
      const hidden = [...zones.hand, ...zones.deck, ...zones.stock].filter(
        (card) => !shownFace(deck, card),
      );
      expect(
        hidden.flatMap((card) => phone.sight(['white', 'black']).face(deck, card) ?? []),
      ).toEqual([]);
      checks += hidden.length;
    }
  }
  expect(checks).toBeGreaterThan(100);
});

test('a player sees their hand, but not their deck or stock', () => {
  const [white, black] = seatedPhones();
  playTogether([white, black], { moves: 1 });
  const { deck, zones } = white.timeline.match.state.players.white;
  const seen = (zone) => zones[zone].filter((card) => white.sight().face(deck, card)).length;
  expect([seen('hand'), seen('deck')]).toEqual([5, 0]);
});

test('the defender is asked for a counter whatever their hand holds', () => {
  const position = {
    white: { stage: ['card'], deck: ['5 card'] },
    black: { stage: [null, null, 'card'], hand: ['climax'], deck: ['5 card'] },
  };
  play(position, { do: { attack: 1, kind: 'frontal' }, expect: { phase: 'counter' } });
});

test('honest play passes the final check', () => {
  expect(finish(seatedPhones())).toEqual([
    expect.stringMatching(/^Checked/),
    expect.stringMatching(/^Checked/),
  ]);
});

test('a swapped card fails the final check', () => {
  class Cheat extends Dealer {
    swapped = false;
    answer(question) {
      const honest = super.answer(question);
      if (question.kind !== 'cards' || question.chosen || this.swapped) return honest;
      this.swapped = true;
      return [{ ...observatory.at(-1), name: 'Up the sleeve' }, ...honest.slice(1)];
    }
  }
  const lines = finish(seatedPhones(harbour, new Cheat({ key: 'cheat', openings: {} })));
  expect(lines.toSorted()).toEqual([
    expect.stringMatching(/^Checked.*White/),
    expect.stringMatching(/^The check failed: Black/),
  ]);
});

test('a successor loads the list again, with consent, and plays on to a checked end', () => {
  const [white, black] = seatedPhones();
  playTogether([white, black], { moves: 40, random: seededRandom(3) });
  const successor = guestPhone(white, 'successor');
  const agree = () => {
    sync(white, successor);
    expect(white.vote(white.timeline.standing.motions[0].entry.id, true)).toBeUndefined();
    sync(white, successor);
  };
  successor.sit('black', [white.device]);
  agree();
  successor.act('black', { type: 'reseal', seal: successor.dealer.seal('black', observatory) });
  agree();

  expect(finish([white, successor]).filter((line) => line.startsWith('Checked'))).toHaveLength(2);
  expect(journal(white).join()).toMatch(/dealt anew/);
});

test('turning over the opponent’s deck by hand waits for their consent', () => {
  const phones = seatedPhones();
  playTogether(phones, { moves: 3 });
  const [seat] = phones[0].timeline.match.waitingFor;
  const [prying, other] = seat === 'white' ? phones : phones.toReversed();
  const shown = () =>
    prying.timeline.match.state.players[other.seats[0]].deck.exposure.filter(Number.isInteger)
      .length;
  const before = shown();
  prying.act(seat, { type: 'open' });
  prying.act(seat, { type: 'step', step: { do: 'look', count: 10, foe: true } });
  sync(...phones);
  expect(shown()).toBe(before);
  other.vote(other.timeline.standing.motions[0].entry.id, true);
  sync(...phones);
  expect(shown()).toBe(before + 10);
});

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { pick, seededRandom } from '../../../engine/random';
import { guestPhone, playTogether, send, sync } from '../../../client/testing/phones';
import { cardsOnField, duelOf, phonesInBattle, playOf } from '../testing/duels';
import { findingsIn } from './accidents';
import { faultOf } from './cards';
import { topOf } from './field';
import { callBy, fitsOf, getAutoCall } from './moves';
import { deckListOf, knownCard, topCard } from './players';
import { SIDES } from './sides';

const playFirstFit = (phone, side, area) => {
  const duel = duelOf(phone);
  const fit = fitsOf(duel, side, phone.sight()).find((one) => one.area === area);
  expect(phone.act(side, playOf(duel, side, fit))).toBeUndefined();
  return fit.handle;
};
const call = (phone, side, what) => phone.act(side, callBy(duelOf(phone).phase, side, what));

test('however taps cross and clocks differ, none is void, no card is lost and no accident arises', async () => {
  const step = fc.record({
    side: fc.constantFrom(...SIDES),
    hears: fc.boolean(),
    wait: fc.nat(300),
  });
  await fc.assert(
    fc.property(fc.nat(), fc.array(step, { minLength: 40, maxLength: 80 }), (seed, steps) => {
      const { times, ...phones } = phonesInBattle({ seed });
      const random = seededRandom(seed);
      for (const { side, hears, wait } of steps) {
        const phone = phones[side];
        if (hears) send(side === 'sun' ? phones.moon : phones.sun, phone);
        const { state } = phone.timeline.match;
        const moves = phone.game.rules.legalActions(state, side, phone.sight());
        if (state.current.phase.name !== 'battle' || moves.length === 0) continue;
        const cardMoves = moves.filter((move) => move.call !== 'offer');
        times[side] += wait;
        expect(phone.act(side, pick(cardMoves.length > 0 ? cardMoves : moves, random))).toBe(
          undefined,
        );
      }
      sync(phones.sun, phones.moon);

      const duel = duelOf(phones.sun);
      expect(phones.moon.fingerprint).toBe(phones.sun.fingerprint);
      expect(phones.sun.timeline.steps.filter(({ refusal }) => refusal)).toEqual([]);
      expect(findingsIn(duel).filter(({ fault }) => fault)).toEqual([]);
      for (const side of SIDES) expect(cardsOnField(duel, side)).toEqual(duel.players[side].cards);
    }),
    { numRuns: 25 },
  );
});

test('a draw needs no word from the other phone, which cannot see it', () => {
  const { sun, moon } = phonesInBattle();
  const [drawn] = duelOf(sun).field.stocks.sun;
  expect(knownCard(duelOf(sun).players.sun, drawn, sun.sight())).toBeUndefined();
  playFirstFit(sun, 'sun', 0);
  expect(knownCard(duelOf(sun).players.sun, drawn, sun.sight())).toBeDefined();
  sync(sun, moon);
  expect(knownCard(duelOf(moon).players.sun, drawn, moon.sight())).toBeUndefined();
});

test.each([
  ['before', 90, 'moon'],
  ['after', 110, undefined],
])('a play made %s the other phone halted counts only if it was earlier', (_, time, owner) => {
  const { sun, moon, times } = phonesInBattle();
  Object.assign(times, { sun: 100, moon: time });
  call(sun, 'sun', 'drop');
  playFirstFit(moon, 'moon', 0);
  sync(sun, moon);
  call(moon, 'moon', 'follow');
  sync(sun, moon);
  expect(duelOf(sun).phase.name).toBe('paused');
  expect(topOf(duelOf(sun).field, 0)?.owner).toBe(owner);
});

test('a retrieval that loses its race leaves the card, and the hand is refilled', () => {
  const { sun, moon, times } = phonesInBattle();
  const card = playFirstFit(sun, 'sun', 0);
  sync(sun, moon);
  Object.assign(times, { sun: 200, moon: 100 });
  moon.act('moon', { type: 'play', seen: 1, card: duelOf(moon).field.hands.moon[0], area: 0 });
  sun.act('sun', { type: 'retrieve', seen: 0 });
  const another = duelOf(sun).field.hands.sun[0];
  sun.act('sun', { type: 'play', seen: 0, card: another, area: 1 });
  sync(sun, moon);

  const duel = duelOf(sun);
  expect(duel.field.areas[0].map(({ handle }) => handle)[0]).toBe(card);
  expect(getAutoCall(duel, duel.phase, 'sun', sun.sight())).toBe('draw');
  call(sun, 'sun', 'draw');
  expect(duelOf(sun).field.hands.sun).toHaveLength(duel.players.sun.thisRound.handLimit);
});

test('in assisted mode an illegal card never lands, even from a phone that sends it', () => {
  const { sun, moon } = phonesInBattle({ options: { assisted: true } });
  const isIllegal = (duel, handle) =>
    faultOf(knownCard(duel.players.sun, handle, sun.sight()), topCard(duel, 0));
  let card;
  while (card === undefined) {
    playFirstFit(sun, 'sun', 0);
    card = duelOf(sun).field.hands.sun.find((handle) => isIllegal(duelOf(sun), handle));
  }
  sun.act('sun', { type: 'play', seen: 0, card, area: 0 });
  sync(sun, moon);
  expect(duelOf(moon).field.hands.sun).toContain(card);
  expect(moon.timeline.match.question).toBeUndefined();
});

test('a successor whose phone has no secrets deals anew with consent, and the match is played out', () => {
  const { sun, moon } = phonesInBattle();
  playTogether([sun, moon], { moves: 6 });
  const heir = guestPhone(sun, 'heir');
  const agree = () => {
    sync(sun, heir);
    sun.vote(sun.timeline.standing.motions[0].entry.id, true);
    sync(sun, heir);
  };
  heir.sit('moon', [sun.device]);
  agree();
  const seal = heir.dealer.seal('moon', deckListOf(duelOf(heir).players.moon.character));
  heir.act('moon', { type: 'redeal', seal });
  agree();

  playTogether([sun, heir], { random: seededRandom(1) });
  expect(duelOf(heir).result).toBeDefined();
  expect(heir.fingerprint).toBe(sun.fingerprint);
});

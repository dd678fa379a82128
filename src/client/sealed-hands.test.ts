import { expect, test } from 'vitest';
import * as Y from 'yjs';
import { pack } from '../engine/packing';
import { refusals } from '../engine/refusals';
import { MAX_SECRET_BYTES, sealOf } from '../engine/secrets/seal';
import { cardsOf, highCard } from '../engine/testing/high-card';
import { BattleDoc } from '../sync/battle-doc';
import { motionsAt, notesAt, stateOf } from './testing/count';
import { guestPhone, hostPhone, seatGuests, sync } from './testing/phones';

function dealt() {
  const north = hostPhone(highCard, () => ({}), ['north']);
  const [south] = seatGuests(north, ['south']);
  for (const [seat, phone] of Object.entries({ north, south })) {
    phone.act(seat, { type: 'bring', seal: phone.dealer.seal(seat, cardsOf(seat)) });
    sync(north, south);
  }
  return [north, south];
}

function played([north, south] = dealt()) {
  north.act('north', { type: 'show', handle: 0 });
  south.act('south', { type: 'show', handle: 0 });
  sync(north, south);
  return [north, south];
}

function confirmAll(phones) {
  for (const phone of phones) phone.confirm();
  sync(...phones);
}

const northCard = (phone, handle) => phone.sight().face(stateOf(phone).decks.north, handle);
const holdsOwnOpening = (phone) => phone.dealer.listSeals(phone.seats[0]).length > 0;
const holdsNorthCards = (phone) =>
  Buffer.from(Y.encodeStateAsUpdate(phone.doc)).includes('north-card');

test('a drawn card is seen by its owner alone, and the rest of the deck by nobody', () => {
  const [north, south] = dealt();
  expect(northCard(north, 0).name).toMatch(/north-card/);
  expect([northCard(south, 0), northCard(north, 2)]).toEqual([undefined, undefined]);
  expect(holdsNorthCards(south)).toBe(false);
});

test('a dealer shows no card on another phone’s word that its player chose it', () => {
  const [north, south] = dealt();
  const action = pack(highCard.rules.actionSchema, { type: 'show', handle: 1 });
  new BattleDoc(south.doc, north.device).append(
    { type: 'act', seat: 'north', action, automatic: false },
    0,
  );
  sync(north, south);
  expect(north.timeline.match.question.kind).toBe('cards');
  expect(holdsNorthCards(south)).toBe(false);
});

test('once both confirm the result, the decks open, are checked, and nothing is undone', () => {
  const [north, south] = played();
  north.confirm();
  sync(north, south);
  expect(northCard(south, 1)).toBeUndefined();
  south.confirm();
  sync(north, south);
  expect(northCard(south, 1)).toEqual(northCard(north, 1));
  expect(notesAt(south).filter((note) => note.startsWith('Checked'))).toHaveLength(2);
  expect(north.findUndoTarget()).toBeUndefined();
  expect(north.act('north', { type: 'bonus' })).toEqual(refusals.settled);
});

test('a forged confirmation opens no deck', () => {
  const [north, south] = played();
  new BattleDoc(south.doc, north.device).append({ type: 'confirm' }, 0);
  confirmAll([south]);
  sync(north, south);
  expect(northCard(south, 1)).toBeUndefined();
});

test('a swapped card fails the final check', () => {
  const phones = dealt();
  phones[0].dealer.answer = () => [{ rank: 99, name: 'from the sleeve' }];
  confirmAll(played(phones));
  expect(notesAt(phones[1])).toContainEqual(expect.stringMatching(/check failed: north/));
  expect(notesAt(phones[1])).toContainEqual(expect.stringMatching(/Checked.*south/));
});

test('without a referee, a correction takes the other side’s consent', () => {
  const [north, south] = dealt();
  north.act('north', { type: 'bonus' });
  sync(north, south);
  expect(stateOf(south).bonus).toBe(0);
  south.vote(motionsAt(south)[0], true);
  expect(stateOf(south).bonus).toBe(1);
});

test('a fault in the rules voids its entry on every phone, and changes nothing', () => {
  const [north, south] = dealt();
  expect(north.act('north', { type: 'crash' })).toEqual(refusals.fault);
  sync(north, south);
  expect([stateOf(north).bonus, north.fingerprint]).toEqual([0, south.fingerprint]);
});

test('a phone that has confirmed the result cannot undo it', () => {
  const [north, south] = played();
  south.confirm();
  sync(north, south);
  north.confirm();
  expect(south.undo()).toEqual(refusals.settled);
  sync(north, south);
  expect(notesAt(south).filter((note) => note.startsWith('Checked'))).toHaveLength(2);
});

test('a deck that was opened for a result that a merge undoes is not played on', () => {
  const [north, south] = played();
  south.confirm();
  north.undo();
  sync(north, south);
  const [undoRequest] = motionsAt(south);
  north.confirm();
  expect(holdsOwnOpening(north)).toBe(true);
  // South agrees to the undo before north's confirmation and opening arrive.
  south.vote(undoRequest, true);
  for (let rollCount = 0; rollCount < 3; rollCount++) south.roll('1D6');
  sync(north, south);

  expect(highCard.rules.outcome(stateOf(north))).toBeUndefined();
  expect(notesAt(south)).toContainEqual(expect.stringMatching(/north’s deck was opened/));
  expect([holdsOwnOpening(north), northCard(south, 1)]).toEqual([false, undefined]);
});

test('undoing the choice of a deck and choosing it again deals the same cards', () => {
  const [north, south] = dealt();
  const getHand = () =>
    [0, 1].map((handle) => south.sight().face(stateOf(south).decks.south, handle));
  const [expectedHand, expectedFingerprint] = [getHand(), south.fingerprint];
  south.undo();
  sync(north, south);
  north.vote(motionsAt(north)[0], true);
  sync(north, south);
  expect(south.fingerprint).not.toBe(expectedFingerprint);

  south.act('south', { type: 'bring', seal: south.dealer.seal('south', cardsOf('south')) });
  sync(north, south);
  expect([getHand(), south.fingerprint]).toEqual([expectedHand, expectedFingerprint]);
  expect(south.dealer.seal('south', cardsOf('south'))).not.toBe(stateOf(south).decks.south.seal);
});

test.each([
  ['as large as can be sealed is opened', 0, true],
  ['too large for an entry, as format 1 could seal, stays closed and throws nothing', 3, false],
])('a deck %s', (_, extraMegabytes, isOpened) => {
  const north = hostPhone(highCard, () => ({}), ['north', 'south']);
  const cards = cardsOf('north');
  const name = 'x'.repeat((MAX_SECRET_BYTES * (1 + extraMegabytes) - 1000) / cards.length);
  const opening = { salt: '0'.repeat(32), value: cards.map((card) => ({ ...card, name })) };
  const seal = sealOf(opening);
  north.dealer.secrets.openings[seal] = { ...opening, seat: 'north' };
  north.act('north', { type: 'bring', seal });
  north.act('south', { type: 'bring', seal: north.dealer.seal('south', cardsOf('south')) });
  played([north, north]);
  expect(north.confirm()).toBeUndefined();
  guestPhone(north, north.device, { dealer: north.dealer }).respond();
  expect(seal in north.timeline.standing.opened).toBe(isOpened);
});

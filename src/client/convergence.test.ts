import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import * as Y from 'yjs';
import { createRandomBot } from '../bots/playout';
import { pick, seededRandom, shuffled } from '../engine/random';
import { journalOf } from '../engine/timeline/journal';
import { game } from '../games/count/game';
import { BattleClient } from './battle-client';
import { BattleDoc } from '../sync/battle-doc';
import { tableOfFour } from './testing/count';
import { botMove, guestPhone, newDealer, send, sync } from './testing/phones';

const bot = createRandomBot(game);

/** Anything that a player might tap, whether or not it will count. */
function meddle(phone, random) {
  const [motion] = phone.timeline.standing.motions;
  const taps = [
    () => phone.undo(),
    () => phone.redo(),
    () => phone.roll('2D6'),
    () => motion && phone.vote(motion.entry.id, random(4) > 0),
    () => phone.sit(pick(['driver', 'h2', 'h3'], random), ['host']),
    () => phone.act('gm', { type: 'correct', who: random(8), changes: { hp: 1 + random(12) } }),
  ];
  if (random(3) === 0 || !botMove(phone, bot, random)) pick(taps, random)();
}

const pictureOf = (phone) => ({
  fingerprint: phone.fingerprint,
  holders: phone.timeline.standing.holders,
  journal: journalOf(game, phone.timeline),
});

const inEffect = (phone) => phone.timeline.history.moves.map(({ stamp }) => stamp.id);

function untidyBattle(seed) {
  const random = seededRandom(seed);
  const phones = tableOfFour(seed % 3);
  const start = Y.encodeStateAsUpdate(phones[0].doc);
  const updates = [];
  for (const { doc } of phones)
    doc.on('update', (update, origin) => origin || updates.push(update));
  for (let step = 0; step < 150; step++) {
    meddle(pick(phones, random), random);
    for (let sends = random(6); sends > 0; sends--)
      send(pick(phones, random), pick(phones, random));
  }
  sync(...phones);
  return { phones, start, updates, random };
}

test('replaying as entries come gives the state that replaying from the start gives', async () => {
  await fc.assert(
    fc.property(fc.nat(), (seed) => {
      const { phones } = untidyBattle(seed);
      const fromTheStart = pictureOf(guestPhone(phones[0], 'late'));
      for (const phone of phones) expect(pictureOf(phone)).toEqual(fromTheStart);
    }),
    { numRuns: 25 },
  );
});

test('any delivery order of the same entries gives the same state', async () => {
  await fc.assert(
    fc.property(fc.nat(), (seed) => {
      const { phones, start, updates, random } = untidyBattle(seed);
      const doc = new Y.Doc();
      Y.applyUpdate(doc, start);
      const battle = new BattleDoc(doc, 'watcher');
      const watcher = new BattleClient({ battle, game, dealer: newDealer(''), now: () => 0 });
      for (const update of shuffled([...updates, ...updates], random)) Y.applyUpdate(doc, update);
      expect(pictureOf(watcher)).toEqual(pictureOf(phones[0]));
    }),
    { numRuns: 15 },
  );
});

test('a phone that acted alone voids nothing that two or more others played or watched', async () => {
  let contested = 0;
  await fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 2, max: 3 }), (seed, together) => {
      const random = seededRandom(seed);
      const phones = tableOfFour(seed % 3);
      for (let moves = random(12); moves > 0; moves--) {
        phones.some((phone) => botMove(phone, bot, random));
        sync(...phones);
      }
      const [lone, ...others] = shuffled(phones, random);
      const atTheSplit = inEffect(lone).length;
      const table = others.slice(0, together);
      for (const phone of table) phone.setAway([lone.device]);
      lone.setAway(others.map(({ device }) => device));
      sync(...table);

      // The lone phone takes whichever of the others' seats it can, and plays on with them.
      for (const seat of others.flatMap(({ seats }) => seats)) lone.sit(seat);
      for (let moves = 30; moves > 0; moves--) meddle(lone, random);
      for (let moves = 1 + random(6); moves > 0; moves--) {
        table.some((phone) => botMove(phone, bot, random));
        sync(...table);
      }
      const played = inEffect(table[0]);
      fc.pre(played.length > atTheSplit);

      sync(lone, ...table);
      expect(inEffect(lone).slice(0, played.length)).toEqual(played);
      expect(table.flatMap(({ rejected }) => rejected)).toEqual([]);
      contested += Math.sign(lone.rejected.length);
    }),
    { numRuns: 100 },
  );
  expect(contested).toBeGreaterThan(50);
});

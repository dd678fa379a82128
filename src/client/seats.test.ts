import { expect, test } from 'vitest';
import { refusals } from '../engine/refusals';
import { BattleDoc } from '../sync/battle-doc';
import { listDueHandovers, unwrapSecrets, wrapSecrets } from './handover';
import {
  gmAndHero,
  gmPhone,
  motionsAt,
  notesAt,
  NUDGE,
  ogreHp,
  stateOf,
  tableOfFour,
} from './testing/count';
import { guestPhone, playTogether, seatGuests, sync, takeOver } from './testing/phones';

const due = (table) =>
  listDueHandovers(table.timeline.standing.handovers, table.device, table.dealer);
const seenBy = (table) =>
  table.timeline.steps.filter(
    ({ entry }) => entry.device === table.device && entry.body.type === 'seen',
  );

test('a hero without a player falls to the driver, and without a driver to the GM', () => {
  const [gm, first, , driver] = tableOfFour();
  expect([gm.seats, first.seats, driver.seats]).toEqual([['gm'], ['h0'], ['driver', 'h2', 'h3']]);
  driver.stand('driver');
  sync(gm, driver);
  expect(gm.seats).toEqual(['gm', 'driver', 'h2', 'h3']);
});

test('of two who take one seat at once, one gets it and the other is told', () => {
  const gm = gmPhone();
  const rivals = [guestPhone(gm, 'first'), guestPhone(gm, 'second')];
  for (const rival of rivals) rival.sit('h0');
  sync(gm, ...rivals);
  expect(rivals.map(({ seats }) => seats)).toEqual([['h0'], []]);
  expect(rivals[1].rejected.map(({ why }) => why)).toEqual([refusals.seatTaken]);
});

test('anyone may take over from the driver without asking', () => {
  const gm = gmPhone();
  const [driver] = seatGuests(gm, ['driver']);
  const watcher = guestPhone(gm, 'watcher');
  watcher.sit('driver', [driver.device]);
  expect(watcher.seats).toEqual(['driver', 'h0']);
});

test('the GM’s seat moves with the GM’s consent, and its cards reach the successor alone', () => {
  const [gm, hero] = gmAndHero();
  const successor = guestPhone(gm, 'successor');
  successor.sit('gm', [gm.device, hero.device]);
  sync(gm, hero, successor);
  expect(hero.vote(motionsAt(hero)[0], true)).toEqual(refusals.notYourVote);
  expect(successor.seats).toEqual([]);

  gm.vote(motionsAt(gm)[0], true);
  sync(gm, hero, successor);
  const parcel = wrapSecrets(gm.dealer, due(gm)[0]);
  expect(Buffer.from(parcel).includes('Hidden Maul')).toBe(false);
  expect([hero, successor].map(({ dealer }) => unwrapSecrets(dealer, parcel))).toEqual([
    false,
    true,
  ]);

  const [seal] = stateOf(gm).combatants[1].hand;
  expect(successor.sight().opening(seal).value.name).toBe('Hidden Maul');
  expect(gm.sight().opening(seal)).toBeUndefined();
});

test('a forged vote makes no phone give up its secrets', () => {
  const [gm, hero] = gmAndHero();
  hero.sit('gm', [gm.device]);
  new BattleDoc(hero.doc, gm.device).append({ type: 'vote', agree: true }, 0);
  sync(gm, hero);
  expect(gm.timeline.standing.handovers).toHaveLength(1);
  expect(due(gm)).toEqual([]);
});

test('a seat whose phone is gone is taken over once every connected seat agrees', () => {
  const [, heir, ...others] = tableOfFour();
  heir.sit(
    'gm',
    others.map(({ device }) => device),
  );
  for (const other of others) {
    sync(heir, ...others);
    expect(heir.seats).not.toContain('gm');
    other.vote(motionsAt(other)[0], true);
  }
  sync(heir, ...others);
  expect(heir.seats).toContain('gm');
  expect(notesAt(heir).at(-1)).toMatch(/takes over.*unchecked/);
});

test('with no other seated phone in reach, a takeover writes nothing', () => {
  const [gm, lone] = tableOfFour();
  const onlooker = guestPhone(gm, 'onlooker');
  expect(lone.sit('gm', [onlooker.device])).toEqual(refusals.needsWitness);
  expect(onlooker.sit('gm')).toEqual(refusals.needsWitness);
  for (const { timeline } of [lone, onlooker]) {
    expect(timeline.steps).toHaveLength(gm.timeline.steps.length);
  }
});

test('two phones that were themselves cut off cannot unseat a GM who played on', () => {
  const [gm, asker, witness, other] = tableOfFour();
  takeOver(asker, 'gm', witness);
  for (const phone of [gm, other, gm, other]) {
    phone.roll('1D6');
    sync(gm, other);
  }
  sync(gm, asker, witness, other);
  expect(gm.seats).toContain('gm');
  expect(asker.rejected.map(({ why }) => why)).toEqual([refusals.holderPresent]);
});

test('taking over a seat gives no say over the moves before it', () => {
  const phones = tableOfFour();
  const [gm, asker, witness] = phones;
  playTogether(phones, { moves: 10 });
  const { fingerprint } = gm;
  takeOver(asker, 'gm', witness);
  asker.undo();
  sync(...phones);
  expect(gm.fingerprint).toBe(fingerprint);

  gm.vote(motionsAt(gm)[0], true);
  expect(gm.fingerprint).not.toBe(fingerprint);
});

test('a cut-off GM’s undo never takes back a move that it did not see', () => {
  const [gm, hero] = gmAndHero();
  const watcher = guestPhone(gm, 'watcher');
  gm.act('gm', { type: 'correct', who: 0, changes: { hp: 1 } });
  gm.undo();
  hero.act('h0', NUDGE);
  sync(hero, watcher);
  watcher.roll('1D6');
  sync(hero, watcher, gm);
  expect(ogreHp(gm)).toBe(8999);
});

test('the phone that lost a seat deletes its secrets once every seated phone is in reach', () => {
  const [gm, asker, witness, other] = tableOfFour();
  takeOver(asker, 'gm', witness);
  gm.setAway([other.device]);
  sync(gm, asker, witness);
  expect(gm.dealer.listSeals('gm')).not.toEqual([]);
  gm.setAway([]);
  expect(gm.dealer.secrets.openings).toEqual({});
});

test('a seat with secrets cannot be left empty', () => {
  expect(gmPhone().stand('gm')).toEqual(refusals.seatHasSecrets);
});

test('while a seated phone is away, a watcher writes one `seen` entry, after the first action', () => {
  const [gm, hero] = gmAndHero();
  gm.roll('1D6');
  sync(gm, hero);
  gm.setAway(['somebody']);
  expect(seenBy(gm)).toHaveLength(0);
  for (let moves = 0; moves < 3; moves++) {
    hero.act('h0', NUDGE);
    sync(gm, hero);
    expect(seenBy(gm)).toHaveLength(1);
  }
});

test('an action that was watched before the outage was noticed counts too', () => {
  const [gm, hero] = gmAndHero();
  hero.act('h0', NUDGE);
  sync(gm, hero);
  expect(seenBy(gm)).toHaveLength(0);
  gm.setAway(['somebody']);
  expect(seenBy(gm)).toHaveLength(1);
});

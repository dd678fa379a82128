import { expect, test } from 'vitest';
import { gmAndHero, motionsAt, stateOf } from '../../../client/testing/count';
import { sync } from '../../../client/testing/phones';
import { combatantOf } from '../cast';
import { reasons } from '../i18n/reasons';
import { characterKind } from '../kinds';

const ren = combatantOf({ ...characterKind.blank, name: 'Ren', actionValue: 12, place: 2 });
const bring = (changes = {}) => ({ type: 'bring', combatant: ren, who: 0, ...changes });
const namesAt = (table) => stateOf(table).combatants.map(({ name }) => name);

function vote(gm, hero, agrees) {
  sync(gm, hero);
  gm.vote(motionsAt(gm)[0], agrees);
  sync(gm, hero);
}

test('a player’s own hero takes over their seat only once the GM agrees', () => {
  const [gm, hero] = gmAndHero();
  hero.act('h0', bring());
  vote(gm, hero, false);
  expect(namesAt(hero)).toEqual(['Hero', 'Ogre']);
  hero.act('h0', bring());
  expect(namesAt(hero)).toEqual(['Hero', 'Ogre']);
  vote(gm, hero, true);
  expect(namesAt(hero)).toEqual(['Ren', 'Ogre']);
  expect(hero.timeline.match.waitingFor).toEqual(['h0']);
  expect(hero.fingerprint).toBe(gm.fingerprint);
});

test('one more hero gets a seat of its own', () => {
  const [gm, hero] = gmAndHero();
  hero.act('h0', bring({ who: undefined }));
  vote(gm, hero, true);
  expect(hero.timeline.seats.at(-1)).toMatchObject({ id: 'h1', name: 'Ren' });
});

test('changing heroes wins back no time that was spent', () => {
  const [gm, hero] = gmAndHero();
  hero.act('h0', { type: 'pass', who: 0 });
  hero.act('h0', bring());
  vote(gm, hero, true);
  expect(stateOf(gm).combatants[0]).toMatchObject({ name: 'Ren', value: 2 });
});

test.each([
  ['an enemy', { combatant: { ...ren, side: 'enemy' } }, reasons.heroesOnly],
  ['a sealed card', { combatant: { ...ren, hand: ['a'.repeat(64)] } }, reasons.heroesOnly],
  ['a hero in an enemy’s place', { who: 1 }, reasons.heroesOnly],
  ['a hero in nobody’s place', { who: 7 }, reasons.nobody],
  ['a hero off the battlefield', { combatant: { ...ren, place: 9 } }, reasons.placeTaken],
])('a player cannot bring %s', (_, changes, reason) => {
  expect(gmAndHero()[1].act('h0', bring(changes))).toEqual(reason);
});

test('a player cannot replace another’s hero', () => {
  const [gm, hero] = gmAndHero();
  gm.act('gm', bring({ who: undefined }));
  sync(gm, hero);
  expect(hero.act('h0', bring({ who: 2 }))).toEqual(reasons.notYours('Ren'));
});

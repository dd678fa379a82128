import { expect, test } from 'vitest';
import { importText } from '../../content/import';
import { guestPhone, hostPhone, sync } from '../../client/testing/phones';
import { catalogue } from './catalogue';
import { roster } from './content/roster';
import { game } from './game';
import { deckFaults } from './kinds';
import { duelOf, phonesInBattle } from './testing/duels';

const LIST =
  'カード名,枚数,パワー,色,種類,ダメージ,回避\n小石,17,2,赤,弾,1,\n横跳び,3,0,Blue,回避,0,赤・白';
const [{ value: character }] = importText(LIST, [catalogue], 'Pebbles');

test('a card list from a spreadsheet is a deck', () => {
  expect(character.cards).toEqual([
    { name: '小石', copies: 17, power: 2, colour: 'red', kind: 'shot', damage: 1 },
    {
      name: '横跳び',
      copies: 3,
      power: 0,
      colour: 'blue',
      kind: 'evasion',
      damage: 0,
      evades: ['red', 'white'],
    },
  ]);
  expect(deckFaults(character)).toEqual([]);
});

test('a guest’s own deck can be picked once the opponent agrees', () => {
  const sun = hostPhone(game, () => game.readEncounter({ roster }), ['sun']);
  const moon = guestPhone(sun, 'guest');
  moon.sit('moon');
  sync(sun, moon);
  moon.act('moon', { type: 'bring', character });
  sync(sun, moon);
  expect(duelOf(moon).roster).toHaveLength(roster.length);
  sun.vote(sun.timeline.standing.motions[0].entry.id, true);
  sync(sun, moon);
  expect(duelOf(moon).roster.at(-1).name).toBe('Pebbles');
});

test('no deck is brought to a duel under way', () => {
  expect(phonesInBattle().moon.act('moon', { type: 'bring', character })).toBeDefined();
});

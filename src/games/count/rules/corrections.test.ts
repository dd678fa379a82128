import { expect, test } from 'vitest';
import { duel, gmAndHero, gmPhone, stateOf } from '../../../client/testing/count';
import { combatantOf } from '../cast';
import { parseCharacter, readEncounter } from '../encounter';
import { reasons } from '../i18n/reasons';
import { enemy, expectFight, gm, hero, pass, leaves, leavesEach } from '../testing/fight';
import { withParty } from './carry-over';

const correct = (who, changes, more) => gm({ type: 'correct', who, changes }, more);
const apart = [hero('A', 10, { place: [1, 2] }), enemy('E', 5, { place: [3, 3] })];
const grid = { space: 'grid', width: 3, height: 3 };

test('only the GM corrects', () => {
  const [, player] = gmAndHero();
  expect(player.act('h0', { type: 'correct', who: 1, changes: { hp: 0 } })).toEqual(reasons.gmOnly);
});

test('a correction has the consequences that the rules give it', () => {
  expectFight(
    [hero('A', 10), hero('B', 7), enemy('E', 5)],
    [
      correct(
        0,
        { hp: 0 },
        { events: ['corrected', 'incapacitated'], ...leaves({ count: 7, actor: 'B' }) },
      ),
      correct(1, { maxHp: 4 }, leavesEach({ B: { hp: 4 } })),
      correct(2, { value: 50 }, leaves({ count: 7, actor: 'E' })),
      correct(2, { hp: 0 }, leaves({ result: { winner: 'party' } })),
    ],
  );
});

test('no correction puts two characters in one cell, or one off the grid', () => {
  const reshape = (changes, more) =>
    gm(
      { type: 'reshape', grid: { kind: 'grid', width: 3, height: 3, obstacles: [], ...changes } },
      more,
    );
  const refused = { refused: 'free cell' };
  expectFight(
    apart,
    [
      correct(0, { place: 8 }, refused),
      correct(0, { place: 9 }, refused),
      reshape({ width: 2 }, refused),
      reshape({ obstacles: [3] }, refused),
      reshape({ width: 6 }, leavesEach({ A: { place: 'A2' }, E: { place: 'C3' } })),
    ],
    grid,
  );
});

test('a newcomer acts in this round, after whoever is choosing a card', () => {
  const file = { name: 'N', side: 'party', hp: 5, actionValue: 20 };
  const combatant = combatantOf({ ...parseCharacter({ cards: {} }, file), place: 2 });
  expectFight(
    [hero('A', 10), enemy('E', 5)],
    [
      gm({ type: 'add', combatant }, leaves({ actor: 'A' })),
      pass(leaves({ count: 10, actor: 'N' })),
    ],
  );
});

test('the party can carry its HP and tags into the next encounter, and the enemies cannot', () => {
  const table = gmPhone();
  for (const who of [0, 1]) {
    table.act('gm', { type: 'correct', who, changes: { hp: 7 } });
    table.act('gm', { type: 'tag', who, status: { name: 'Cursed' } });
  }
  table.act('gm', { type: 'end', winner: 'party' });
  table.act('gm', {
    type: 'next',
    setup: withParty(readEncounter(duel, table.dealer.seal), stateOf(table)),
  });
  expect(stateOf(table)).toMatchObject({
    round: 1,
    result: undefined,
    combatants: [
      { hp: 7, value: 10, statuses: [{ name: 'Cursed' }] },
      { hp: 9000, statuses: [] },
    ],
  });
});

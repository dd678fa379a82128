import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as Y from 'yjs';
import { keptWith } from '../../content/kind';
import { startOf } from '../../engine/match/start';
import { seededRandom } from '../../engine/random';
import { search } from '../../bots/search';
import { createInformationSet } from '../../bots/information-set';
import { parseBattleFile } from '../../sync/battle-file';
import { forkState } from '../../client/fork-state';
import { duel, gmPhone, stateOf } from '../../client/testing/count';
import { botMove, guestPhone, hostPhone, playTogether } from '../../client/testing/phones';
import { characterOf } from './cast';
import { samples } from './content/encounters';
import { parseEncounter } from './encounter';
import { game } from './game';
import { characterKind, encounterKind } from './kinds';
import {
  createBasicSource,
  createRestoreAction,
  findHandSource,
  findIncompleteEnemies,
} from './restore';

/** The same battle on a GM's phone that has none of its secrets. */
function forkWithoutSecrets(table) {
  const { setup } = forkState(game, {
    state: stateOf(table),
    rules: game.rules.version,
    kept: {},
    opened: {},
  });
  return hostPhone(game, () => setup, ['gm'], { key: 'other' });
}

const getIncomplete = (table) => findIncompleteEnemies(stateOf(table), table.sight());
const getCharacters = (table) =>
  stateOf(table).combatants.map((one) => characterOf(one, table.sight()));
const findSource = (table, enemy, items = []) =>
  findHandSource(stateOf(table), enemy, table.sight(), keptWith(items));

function restoreAll(table, getSource) {
  const restorations = getIncomplete(table).map((enemy) => ({ enemy, source: getSource(enemy) }));
  const action = createRestoreAction(stateOf(table), restorations, table.dealer.seal);
  expect(table.act('gm', action)).toBeUndefined();
}

test.each([...samples.keys()])(
  'one entry restores sample %i, and reveals or hides no card',
  (index) => {
    const original = gmPhone(samples[index].file);
    playTogether([original], { moves: 6 });
    expect(getIncomplete(original)).toEqual([]);

    const table = forkWithoutSecrets(original);
    const getSealedSlots = () =>
      stateOf(table).combatants.map(({ hand }) => hand.map((held) => typeof held));
    const sealedSlots = getSealedSlots();
    expect(getIncomplete(table)).not.toEqual([]);
    restoreAll(table, (enemy) => findSource(table, enemy));
    expect(getCharacters(table)).toEqual(getCharacters(original));
    expect(getSealedSlots()).toEqual(sealedSlots);
  },
);

const encounter = parseEncounter({ ...duel, name: 'Bridge' });
const ogre = encounter.characters[1];
const changedOgre = { ...ogre, cards: [{ ...ogre.cards[0], cost: 9 }] };

test('the library’s encounter of the same name is preferred to a namesake', () => {
  const table = forkWithoutSecrets(gmPhone({ ...duel, name: 'Bridge' }));
  const items = [
    { kind: characterKind, value: changedOgre },
    { kind: encounterKind, value: encounter },
    { kind: encounterKind, value: { ...encounter, name: 'Cave', characters: [changedOgre] } },
  ];
  expect(findSource(table, getIncomplete(table)[0], items)).toBe(ogre);
});

test('a namesake with fewer cards, or that contradicts a played card, is no match', () => {
  const original = gmPhone();
  original.act('h0', { type: 'pass', who: 0 });
  botMove(original);
  const table = forkWithoutSecrets(original);
  const findSourceIn = (value) =>
    findSource(table, getIncomplete(table)[0], [{ kind: characterKind, value }]);
  expect([{ ...ogre, cards: [] }, changedOgre, ogre].map(findSourceIn)).toEqual([
    undefined,
    undefined,
    ogre,
  ]);

  restoreAll(table, (enemy) => createBasicSource(enemy, table.sight()));
  expect(getCharacters(table)[1].cards).toEqual([...ogre.cards, ...characterKind.blank.cards]);
  expect(getIncomplete(table)).toEqual([]);
});

test('the computer restores missing cards, and does not pass for lack of them', () => {
  const table = forkWithoutSecrets(gmPhone());
  table.act('h0', { type: 'pass', who: 0 });
  const view = createInformationSet(table.timeline.history, 'gm', table.sight(['gm']));
  const options = { playouts: 40, slips: 0, random: seededRandom(1), seal: table.dealer.seal };
  const { action } = search(game, view, options);
  expect(action.type).toBe('restore');
  table.act('gm', action);
  botMove(table);
  expect(stateOf(table).combatants[0].hp).toBeLessThan(50);
});

test('a version 1 battle replays to its fingerprint, and its state can be carried on', () => {
  const { update, checkpoint } = parseBattleFile(
    readFileSync('src/games/count/golden/v1.entaku.json', 'utf8'),
  );
  const doc = new Y.Doc();
  Y.applyUpdate(doc, update);
  expect(guestPhone({ game, doc }, 'stranger').fingerprint).toBe(checkpoint.fingerprint);
  expect(startOf(game.rules, game.migrateState(checkpoint.state, 1))).toEqual(checkpoint.state);
});

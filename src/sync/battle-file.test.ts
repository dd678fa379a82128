import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import * as Y from 'yjs';
import { FORMAT_VERSION } from '../engine/timeline/body';
import { game } from '../games/count/game';
import { isAppendOnly } from './update-guard';
import { fileProblems, getApplicableUpdate, makeBattleFile, parseBattleFile } from './battle-file';
import { createCheckpoint } from '../engine/timeline/checkpoint';
import { spectate } from '../client/battle-client';
import { gmPhone, HIT } from '../client/testing/count';

const gm = gmPhone();
gm.act('h0', HIT);
const text = makeBattleFile({
  id: 'battle-id-16-chr',
  update: Y.encodeStateAsUpdate(gm.doc),
  checkpoint: createCheckpoint(gm),
});

function loadDoc(file) {
  const doc = new Y.Doc();
  Y.applyUpdate(doc, parseBattleFile(file).update);
  return doc;
}

test('a saved battle opens to the same state and journal', () => {
  expect(createCheckpoint(spectate(loadDoc(text), game))).toEqual(createCheckpoint(gm));
});

test('a battle saved before its end carries no hidden card', () => {
  expect(text + Buffer.from(parseBattleFile(text).update)).not.toContain('Hidden Maul');
});

test('a file that an editor has laid out anew still opens', () => {
  expect(parseBattleFile(JSON.stringify(JSON.parse(text), null, 2))).toEqual(parseBattleFile(text));
});

test('later rules never replay an older battle, but can go on from its last state', () => {
  const later = { ...game, rules: { ...game.rules, version: game.rules.version + 1 } };
  expect(spectate(loadDoc(text), later)).toBeUndefined();
  const { state, rules } = parseBattleFile(text).checkpoint;
  expect(later.rules.start(later.migrateState(state, rules))).toEqual(gm.timeline.match.state);
});

test.each([
  ['foreign', '{"name": "a character sheet"}'],
  ['foreign', 'plain words'],
  ['altered', text.replace('Hero plays', 'Hero prays')],
  ['newer', text.replace(`"version":${FORMAT_VERSION}`, `"version":${FORMAT_VERSION + 1}`)],
])('a file that is %s is refused as such', (problem, file) => {
  expect(() => parseBattleFile(file)).toThrow(fileProblems[problem].en);
});

test('a file cut off anywhere past its name is refused as cut off', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 30, max: text.length - 1 }), (length) => {
      expect(() => parseBattleFile(text.slice(0, length))).toThrow(fileProblems.cutOff.en);
    }),
  );
});

test('a file with any chunks missing adds each entry up to the first gap that remains', async () => {
  const source = new Y.Doc();
  const chunks = [];
  source.on('update', (update) => chunks.push(update));
  for (let byte = 0; byte < 6; byte++) source.getArray('0a1b2c3d').push([Uint8Array.of(byte)]);
  const createDoc = (indexes) => {
    const doc = new Y.Doc();
    for (const index of indexes) Y.applyUpdate(doc, chunks[index]);
    return doc;
  };
  const indexesArbitrary = fc.subarray([...chunks.keys()]);

  await fc.assert(
    fc.property(indexesArbitrary, indexesArbitrary, (fileIndexes, localIndexes) => {
      const saved = parseBattleFile(text);
      const file = makeBattleFile({
        ...saved,
        update: Y.encodeStateAsUpdate(createDoc(fileIndexes)),
      });
      const doc = createDoc(localIndexes);
      const update = getApplicableUpdate(doc, parseBattleFile(file).update);
      expect(isAppendOnly(update)).toBe(true);
      Y.applyUpdate(doc, update);
      let expectedCount = 0;
      while ([...fileIndexes, ...localIndexes].includes(expectedCount)) expectedCount++;
      expect(doc.getArray('0a1b2c3d').length).toBe(expectedCount);
    }),
  );
});

test('a file that deletes an entry is still not append-only', () => {
  const doc = loadDoc(text);
  doc.getArray(gm.device).delete(0);
  expect(isAppendOnly(getApplicableUpdate(new Y.Doc(), Y.encodeStateAsUpdate(doc)))).toBe(false);
});

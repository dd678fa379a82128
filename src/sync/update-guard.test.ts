import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import * as Y from 'yjs';
import { MAX_ENTRY_BYTES } from '../engine/log/log';
import { forbiddenChanges, updateFrom } from './testing/bad-updates';
import { isAppendOnly } from './update-guard';

const original = new Y.Doc();
original.clientID = 1;
original.getArray('aaaaaaaa').push([new Uint8Array(3), new Uint8Array(1)]);

test('appended entries pass, alone or as a whole document', () => {
  const append = (doc) => doc.getArray('aaaaaaaa').push([new Uint8Array(MAX_ENTRY_BYTES)]);
  expect(isAppendOnly(updateFrom(append, original))).toBe(true);
  expect(isAppendOnly(Y.encodeStateAsUpdate(original))).toBe(true);
});

test.each(Object.entries(forbiddenChanges))('%s is refused', (_, change) => {
  expect(isAppendOnly(updateFrom(change, original))).toBe(false);
});

test('a corrupted update that passes applies cleanly, and leaves a document that passes', async () => {
  const whole = Y.encodeStateAsUpdate(original);
  const damage = fc.tuple(fc.nat(whole.length - 1), fc.oneof(fc.nat(4), fc.nat(255)));
  let passed = 0;
  const property = fc.property(fc.array(damage, { minLength: 1, maxLength: 3 }), (damages) => {
    const update = whole.slice();
    for (const [index, byte] of damages) update[index] = byte;
    if (!isAppendOnly(update)) return;
    passed++;
    const doc = new Y.Doc();
    Y.applyUpdate(doc, update);
    doc.store.pendingStructs = null;
    expect(isAppendOnly(Y.encodeStateAsUpdate(doc))).toBe(true);
  });
  await fc.assert(property, { numRuns: 5000 });
  expect(passed).toBeGreaterThan(100);
});

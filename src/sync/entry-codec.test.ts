import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_ENTRY_BYTES } from '../engine/log/log';
import { decodeEntry, encodeEntry, MAX_NESTING } from './entry-codec';

const answer = (value) => ({ type: 'answer', value, automatic: true });
const roundTrip = (entry) => decodeEntry(entry.id, entry.device, encodeEntry(entry));
const bodyAfter = (value) =>
  roundTrip({ id: 9, device: 'd', time: 1, parents: [8], body: answer(value) }).body;

test('an entry reads back as it was written', async () => {
  const id = fc.integer({ min: 1, max: Number.MAX_SAFE_INTEGER });
  const value = fc.array(fc.oneof(fc.integer(), fc.string({ unit: 'grapheme' })));
  await fc.assert(
    fc.property(
      id,
      fc.array(id, { maxLength: 4 }),
      fc.boolean(),
      fc.nat(),
      value,
      (own, others, follows, time, data) => {
        const parents = follows ? [own - 1, ...others] : others;
        const entry = { id: own, device: 'd', time, parents, body: answer(data) };
        expect(roundTrip(entry)).toEqual(entry);
      },
    ),
  );
});

test('any bytes read the same, whatever lies beyond them in memory', async () => {
  const sound = encodeEntry({
    id: 9,
    device: 'd',
    time: 1,
    parents: [8],
    body: answer(['text', 1.5]),
  });
  const cutOff = fc.nat(sound.length).map((length) => sound.slice(0, length));
  await fc.assert(
    fc.property(
      fc.oneof(fc.uint8Array(), cutOff),
      fc.uint8Array({ minLength: 9 }),
      (bytes, beyond) => {
        const view = Uint8Array.of(...bytes, ...beyond).subarray(0, bytes.length);
        expect(decodeEntry(9, 'd', view)).toEqual(decodeEntry(9, 'd', bytes));
      },
    ),
    { numRuns: 2000 },
  );
});

test.each([
  ['nested too deep', Array.from({ length: MAX_NESTING }).reduce((inner) => [inner], [])],
  ['too large', 'x'.repeat(MAX_ENTRY_BYTES)],
  ['holding bytes', Uint8Array.of(1)],
  ['holding a big integer', 1n],
  ['setting a prototype', JSON.parse('{"__proto__": {"a": 1}}')],
])('an entry %s has no body', (_, value) => {
  expect(bodyAfter(value)).toBeUndefined();
});

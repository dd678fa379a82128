import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeRows, encodeRows, PORT_COUNT, ROW_LENGTH, SLOT_COUNT } from './port-code';

const PARAMETERS = { seed: 1, numRuns: 100 };
const createCredentials = (ufrag, password) =>
  fc.record({ ufrag: fc.stringMatching(ufrag), password: fc.stringMatching(password) });
const chromium = createCredentials(/^[g-z+/][A-Za-z\d+/]{3}$/, /^[A-Za-z\d+/]{24}$/);
const firefox = createCredentials(/^[\da-f]{8}$/, /^[\da-f]{32}$/);
const addressing = fc.record({ slot: fc.nat(SLOT_COUNT - 1), key: fc.string() });
/** `sample` is other credentials of the same browser. */
const sender = fc
  .constantFrom(chromium, firefox)
  .chain((browser) => fc.record({ credentials: browser, sample: browser, addressing }));
const shuffle = (rows) => fc.shuffledSubarray(rows, { minLength: rows.length });
const encode = ({ credentials, addressing }) => encodeRows(credentials, addressing);
const decode = (rows, { sample, addressing }) => decodeRows(rows, sample, addressing);

test('the credentials of Chromium and Firefox take at most 19 rows of distinct ports', async () => {
  await fc.assert(
    fc.property(sender, (from) => {
      const rows = encode(from);
      expect(rows.length).toBeLessThanOrEqual(19);
      for (const row of rows) {
        expect(new Set(row.filter((port) => port >= 0 && port < PORT_COUNT)).size).toBe(ROW_LENGTH);
      }
    }),
    PARAMETERS,
  );
});

test('the rows of several senders decode in any order, with duplicates and incomplete rows', async () => {
  const senders = fc.uniqueArray(sender, {
    minLength: 1,
    maxLength: 5,
    selector: ({ addressing }) => addressing.slot,
  });
  await fc.assert(
    fc.property(senders, fc.gen(), (all, generate) => {
      const rows = all.flatMap(encode);
      const received = generate(shuffle, [...rows, ...rows, ...rows.map((row) => row.slice(1))]);
      for (const from of all) expect(decode(received, from)).toEqual(from.credentials);
    }),
    PARAMETERS,
  );
});

test('while any one check is lost, nothing decodes', async () => {
  await fc.assert(
    fc.property(sender, fc.nat(), fc.nat(ROW_LENGTH - 1), (from, rowIndex, portIndex) => {
      const rows = encode(from);
      const index = rowIndex % rows.length;
      expect(decode(rows.with(index, rows[index].toSpliced(portIndex, 1)), from)).toBeUndefined();
    }),
    PARAMETERS,
  );
});

test('a later transmission replaces an earlier one, and a mixture of the two is neither', async () => {
  await fc.assert(
    fc.property(sender, (from) => {
      const earlier = encodeRows(from.sample, { ...from.addressing, key: 'the earlier spare' });
      const later = encode(from);
      expect(decode([...earlier, ...later], from)).toEqual(from.credentials);
      expect(decode([...earlier, ...later.slice(3)], from)).toBeUndefined();
    }),
    PARAMETERS,
  );
});

test('rows decode only with the key of the spare that they answer', async () => {
  await fc.assert(
    fc.property(sender, (from) => {
      const addressing = { ...from.addressing, key: `${from.addressing.key}x` };
      expect(decode(encode(from), { ...from, addressing })).toBeUndefined();
    }),
    PARAMETERS,
  );
});

test('credentials that are too long are neither encoded nor decoded', () => {
  const credentials = { ufrag: 'zzzz', password: 'z'.repeat(256) };
  expect(encodeRows(credentials, { slot: 0, key: '' })).toBeUndefined();
  expect(decodeRows([], credentials, { slot: 0, key: '' })).toBeUndefined();
});

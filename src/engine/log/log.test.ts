import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom, shuffled } from '../random';
import { Log } from './log';

const entry = (id, device, parents, time = id) => ({ id, device, parents, time, body: null });
const idsOf = (log) => log.entries.map(({ id }) => id);

function orderOf(...entries) {
  const log = new Log();
  log.add(entries);
  return idsOf(log);
}

/** Entries as phones really write them: each on the heads that it sees, syncing at random. */
function randomHistory(seed) {
  const random = seededRandom(seed);
  const logs = Array.from({ length: 4 }, () => new Log());
  const entries = [entry(1, 'd0', [])];
  for (const log of logs) log.add(entries);
  for (let id = 2; id < 60; id++) {
    const author = random(logs.length);
    if (random(2)) logs[author].add(logs[random(logs.length)].entries.slice());
    entries.push(entry(id, `d${author}`, logs[author].heads, random(20)));
    logs[author].add(entries.slice(-1));
  }
  return { entries, random };
}

/** The order by its definition, with no care for speed. */
function byDefinition(entries) {
  const byId = new Map(entries.map((one) => [one.id, one]));
  const visit = (id, seen) => {
    if (seen.has(id)) return seen;
    for (const parent of byId.get(id).parents) visit(parent, seen);
    return seen.add(id);
  };
  const heads = entries.filter(({ id }) => !entries.some(({ parents }) => parents.includes(id)));
  const histories = heads.map(({ id }) => visit(id, new Set()));
  const compareKeys = (a, b) => a.map((key, index) => key - b[index]).find(Boolean) ?? 0;
  const getKey = (index, otherIndex) => {
    const own = [...histories[index].difference(histories[otherIndex])].map((id) => byId.get(id));
    const devices = new Set(own.map(({ device }) => device));
    return [-devices.size, -own.length, Math.min(...own.map(({ time }) => time)), heads[index].id];
  };
  const ranks = heads.map(({ id }, index) => {
    const losses = heads.filter(
      (_, other) => other !== index && compareKeys(getKey(index, other), getKey(other, index)) > 0,
    );
    return [losses.length, -histories[index].size, id];
  });
  return [...ranks.sort(compareKeys).reduce((seen, rank) => visit(rank[2], seen), new Set())];
}

const root = entry(1, 'a', []);

test('the branch of more devices comes first, however long the other', () => {
  const alone = [entry(2, 'c', [1]), entry(3, 'c', [2]), entry(4, 'c', [3])];
  const table = [entry(5, 'a', [1]), entry(6, 'b', [5])];
  expect(orderOf(root, ...alone, ...table)).toEqual([1, 5, 6, 2, 3, 4]);
});

test('between as many devices, the longer branch comes first', () => {
  expect(orderOf(root, entry(2, 'a', [1]), entry(3, 'b', [1]), entry(4, 'b', [3]))).toEqual([
    1, 3, 4, 2,
  ]);
});

test('between equal branches the earlier comes first, and then the lower id', () => {
  expect(orderOf(root, entry(2, 'a', [1], 9), entry(3, 'b', [1], 8))).toEqual([1, 3, 2]);
  expect(orderOf(root, entry(3, 'a', [1], 9), entry(2, 'b', [1], 9))).toEqual([1, 2, 3]);
});

test('an older third head does not credit a lone phone with the entries that it shares', () => {
  const older = entry(2, 'e', [1]);
  const shared = [entry(3, 'a', [1]), entry(4, 'b', [3]), entry(5, 'c', [4])];
  const alone = [entry(6, 'c', [5]), entry(7, 'c', [6]), entry(8, 'c', [7])];
  const table = [entry(9, 'a', [5]), entry(10, 'b', [9])];
  expect(orderOf(root, older, ...shared, ...alone, ...table)).toEqual([
    1, 3, 4, 5, 9, 10, 6, 7, 8, 2,
  ]);
});

test('thousands of heads keep the longest branch first', () => {
  const flood = Array.from({ length: 2000 }, (_, index) => entry(index + 10, 'x', [1]));
  const order = orderOf(root, ...flood, entry(2, 'a', [1]), entry(3, 'b', [2]));
  expect(order.slice(0, 3)).toEqual([1, 2, 3]);
  expect(order).toHaveLength(2003);
});

test('once an entry has merged two branches, their order is settled', () => {
  const branches = [entry(2, 'a', [1]), entry(3, 'b', [1]), entry(4, 'c', [3])];
  expect(orderOf(root, ...branches, entry(5, 'a', [2, 4]))).toEqual([1, 2, 3, 4, 5]);
});

test('an entry waits for its missing parent', () => {
  const log = new Log();
  log.add([root, entry(3, 'a', [2])]);
  expect(idsOf(log)).toEqual([1]);
  log.add([entry(2, 'a', [1])]);
  expect(idsOf(log)).toEqual([1, 2, 3]);
});

test('a long log that arrives backwards needs no recursion', () => {
  const chain = Array.from({ length: 100_000 }, (_, index) => entry(index + 2, 'a', [index + 1]));
  const log = new Log();
  log.add([root, ...chain.reverse()]);
  expect(log.heads).toEqual([100_001]);
  expect(log.entries).toHaveLength(100_001);
});

test('any delivery order gives the order of the definition, and says truly what it kept', async () => {
  await fc.assert(
    fc.property(fc.nat(), (seed) => {
      const { entries, random } = randomHistory(seed);
      const log = new Log();
      const queue = shuffled([...entries, ...entries.slice(0, 10)], random);
      while (queue.length > 0) {
        const before = idsOf(log);
        const kept = log.add(queue.splice(0, 1 + random(4)));
        const after = idsOf(log);
        const moved = before.findIndex((id, index) => after[index] !== id);
        expect(kept).toBe(moved < 0 ? before.length : moved);
      }
      expect(idsOf(log)).toEqual(byDefinition(entries));
    }),
    { numRuns: 200 },
  );
});

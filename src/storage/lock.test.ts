import { afterEach, expect, test, vi } from 'vitest';
import { acquireLock, listLocked } from './lock';

const rejectAsDenied = () => Promise.reject(new DOMException('Denied', 'SecurityError'));

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['present', navigator.locks],
  ['absent', undefined],
  ['denied', { request: rejectAsDenied, query: rejectAsDenied }],
])('where Web Locks are %s, the newest tab takes a battle, and only that one', async (_, locks) => {
  vi.stubGlobal('navigator', { locks });
  const lostLocks = [];
  const releases = [
    await acquireLock('battle', 'other', () => lostLocks.push('other battle')),
    await acquireLock('battle', 'one', () => lostLocks.push('older tab')),
    await acquireLock('battle', 'one', () => lostLocks.push('newer tab')),
  ];
  await vi.waitUntil(() => lostLocks.length > 0);
  expect(new Set(await listLocked('battle'))).toEqual(new Set(['one', 'other']));
  for (const release of releases) release();
  await expect.poll(listLocked).toEqual([]);
  expect(lostLocks).toEqual(['older tab']);
});

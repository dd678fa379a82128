import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { StorageUnavailableError } from './object-store';
import { dataLosses, failWrites, openFailures } from './testing/faults';
import { LibraryStore } from './library-store';

const makeItem = (id, name = id) => ({ id, kind: 'card', value: { name } });
const createLibrary = () => new LibraryStore({ onChange: vi.fn(), onWrite: vi.fn() });
const readStoredItems = () => createLibrary().readAllItems();

async function openLibrary(...items) {
  const library = createLibrary();
  await library.loadItems('card');
  await library.addItems(items);
  return library;
}

beforeEach(() => void (globalThis.indexedDB = new IDBFactory()));

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test('failed edits stay in memory and in a backup, and are reported until a retry stores them', async () => {
  const library = await openLibrary(makeItem('a'), makeItem('b'));
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const put = failWrites();
  await library.saveChanges([makeItem('a', 'first edit')]);
  await library.saveChanges([makeItem('a', 'second edit'), { id: 'b', kind: 'card' }]);
  const expectedItems = [makeItem('a', 'second edit')];
  expect(library.saveError.message).toMatch(/^Not saved/);
  expect(await library.loadItems('card')).toEqual(expectedItems);
  expect(await library.readAllItems()).toEqual(expectedItems);
  expect(await readStoredItems()).toEqual([makeItem('a'), makeItem('b')]);

  put.mockRestore();
  await vi.advanceTimersByTimeAsync(2000);
  await vi.waitUntil(() => !library.saveError);
  expect(await readStoredItems()).toEqual(expectedItems);
});

test('an edit made during a write is stored after it', async () => {
  const library = await openLibrary();
  const { commit } = IDBTransaction.prototype;
  vi.spyOn(IDBTransaction.prototype, 'commit').mockImplementationOnce(function () {
    commit.call(this);
    void library.saveChanges([makeItem('a', 'second edit')]);
  });
  await library.saveChanges([makeItem('a', 'first edit')]);
  expect(await readStoredItems()).toEqual([makeItem('a', 'second edit')]);
});

test('an import that fails adds nothing, and blocks no later edit', async () => {
  const library = await openLibrary();
  const put = failWrites();
  await expect(library.addItems([makeItem('a'), makeItem('b')])).rejects.toThrow(/^Not saved/);
  put.mockRestore();
  await library.saveChanges([makeItem('c')]);
  expect(library.getItems('card')).toEqual([makeItem('c')]);
  expect(await readStoredItems()).toEqual([makeItem('c')]);
});

test.each(
  Object.keys(dataLosses).flatMap((lossName) => [
    [lossName, 'saveChanges'],
    [lossName, 'addItems'],
  ]),
)('after %s, %s also writes the loaded items again', async (lossName, method) => {
  const library = await openLibrary(makeItem('a'));
  await dataLosses[lossName]('entaku-library');
  expect(await library.readAllItems()).toEqual([makeItem('a')]);
  await library[method]([makeItem('b')]);
  expect(await readStoredItems()).toEqual([makeItem('a'), makeItem('b')]);
});

test('the loaded items are written again as soon as the database is deleted', async () => {
  await openLibrary(makeItem('a'));
  await dataLosses['the database is deleted']('entaku-library');
  await expect.poll(readStoredItems).toEqual([makeItem('a')]);
});

test('without IndexedDB the library works in memory, and is stored if it opens later', async () => {
  await openLibrary(makeItem('a'));
  openFailures['is absent']();
  const library = await openLibrary(makeItem('b'));
  expect(library.loadError).toBeInstanceOf(StorageUnavailableError);
  expect(library.saveError).toBeInstanceOf(StorageUnavailableError);
  expect(await library.readAllItems()).toEqual([makeItem('b')]);

  vi.unstubAllGlobals();
  await library.saveChanges([makeItem('c')]);
  await vi.waitUntil(() => !library.loadError);
  expect(library.getItems('card')).toEqual(['a', 'b', 'c'].map((id) => makeItem(id)));
  expect(await readStoredItems()).toEqual(library.getItems('card'));
});

test('a value that differs is added beside the existing one, and an equal value never is', async () => {
  const library = await openLibrary({ ...makeItem('a'), value: { name: 'Kite', cost: 1 } });
  const items = [1, 2].map((cost) => ({ kind: 'card', value: { cost, name: 'Kite' } }));
  expect([await library.addMissingItems(items), await library.addMissingItems(items)]).toEqual([
    1, 0,
  ]);
  expect((await readStoredItems()).map(({ value }) => value.cost)).toEqual([1, 2]);
});

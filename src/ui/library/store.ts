// The library as the screens use it: reactive, checked against each kind's schema, and shared by tabs.
import { createSignal, type Signal } from 'solid-js';
import type { Item, Kept, Kind, Named } from '../../content/kind';
import { parseInput } from '../../engine/schemas';
import { en, ja, type Name, type Text } from '../../engine/text';
import { createItemId, LibraryStore, type Stored } from '../../storage/library-store';
import { StorageUnavailableError } from '../../storage/object-store';
import { openChannel } from '../../storage/tab-channel';
import { toast, toastError } from '../toast';

export { createItemId, type Stored };

const messages = {
  unreadable: {
    en: 'The library cannot be read: this phone’s storage is failing. Reload the page.',
    ja: 'ライブラリを読めません。端末の保存領域に問題があります。再読み込みしてください。',
  },
  inMemory: (cause: Text): Text => ({
    en: `${cause.en} What you make lasts until this page closes: save a file to keep it.`,
    ja: `${cause.ja}作ったものはこのページを閉じると消えます。残すにはファイルに保存してください。`,
  }),
  retrying: (cause: Text): Text => ({
    en: `${cause.en} Saving is tried again while this page stays open.`,
    ja: `${cause.ja}このページを開いている間、保存を自動で再試行します。`,
  }),
};

const shelves = new Map<string, Signal<Stored[] | undefined>>();
const [warning, setWarning] = createSignal<Text | undefined>(undefined, {
  equals: (a, b) => a?.en === b?.en,
});
const library = new LibraryStore({
  onChange() {
    for (const [kind, [, setItems]] of shelves) setItems(library.getItems(kind));
    setWarning(describeError());
  },
  onWrite: () => otherTabs?.postMessage(null),
});
const otherTabs = openChannel('entaku library', () =>
  shelves.forEach((_, kind) => void library.loadItems(kind)),
);

addEventListener('beforeunload', (event) => {
  if (library.saveError) event.preventDefault();
});

function describeError(): Text | undefined {
  const { saveError, loadError } = library;
  const error = saveError ?? loadError;
  if (error instanceof StorageUnavailableError) return messages.inMemory(error.text);
  return saveError ? messages.retrying(saveError.text) : loadError && messages.unreadable;
}

/** Why the library on screen is not the stored one, for as long as that lasts. It is reactive. */
export const getStorageWarning = warning;

/** Shows `successMessage`, unless the change that it reports is not stored. */
export const toastSaveResult = (successMessage: Text): void =>
  toast(library.saveError?.text ?? successMessage);

function storedUnder(kind: string): Stored[] | undefined {
  let shelf = shelves.get(kind);
  if (!shelf) {
    const [stored, setStored] = createSignal<Stored[]>();
    shelves.set(kind, (shelf = [stored, setStored]));
    void library.loadItems(kind);
  }
  return shelf[0]();
}

export const isRead = ({ id }: Kind): boolean => storedUnder(id) !== undefined;

/** What this phone keeps of one kind, oldest first. It is reactive, and empty until it is read. */
export const listCollection = <Value extends Named>({ id }: Kind<Value>): Stored<Value>[] =>
  // Only what has passed the kind's schema is stored under its id.
  (storedUnder(id) ?? []) as Stored<Value>[];

export const findContent: Kept = (kind) => listCollection(kind).map(({ value }) => value);

export const listAllItems = (): Promise<Stored[]> => library.readAllItems();

/** Writes one thing, and shows it at once. Throws a Problem if its schema refuses it. */
export function putItem<Value extends Named>(kind: Kind<Value>, id: string, value: Value): void {
  const item = { id, kind: kind.id, value: parseInput(kind.schema, value) };
  const wasWarned = describeError() !== undefined;
  void library.saveChanges([item]).then(() => {
    // The notice may be scrolled out of view.
    if (library.saveError && !wasWarned) toastError(library.saveError);
  });
}

export const removeItem = (kind: Kind, id: string): Promise<void> =>
  library.saveChanges([{ kind: kind.id, id }]);

/** Adds all of these or none, leaving out what is here already. Returns how many were new. */
export const addItems = async (items: readonly Item[]): Promise<number> =>
  addParsedItems(items.map(({ kind, value }) => ({ kind, value: parseInput(kind.schema, value) })));

/** The same, for values that are the output of their kind's schema. */
export const addParsedItems = (items: readonly Item[]): Promise<number> =>
  library.addMissingItems(items.map(({ kind, value }) => ({ kind: kind.id, value })));

export const keepLabel = { en: 'Keep in my library', ja: 'ライブラリに保存' };

const tellKept = (name: Name, work: Promise<unknown>): void =>
  void work.then(
    () =>
      toastSaveResult({
        en: `${en(name)} is in your library.`,
        ja: `${ja(name)}をライブラリに保存しました。`,
      }),
    toastError,
  );

/** Keeps something that was met at a table, and says so. */
export const keep = <Value extends Named>(kind: Kind<Value>, value: Value): void =>
  tellKept(value.name, addItems([{ kind, value }]));

/** The same for a part, which joins the collection that has the name of `empty`. */
export function saveItem<Value extends Named>(
  kind: Kind<Value>,
  empty: Value,
  gather: (collection: Value) => Value,
  part: Name,
): void {
  async function work(): Promise<void> {
    const items = await library.getOrLoadItems(kind.id);
    const stored = items.find(({ value }) => en(value.name) === en(empty.name));
    const value = parseInput(kind.schema, gather(parseInput(kind.schema, stored?.value ?? empty)));
    await library.saveChanges([{ id: stored?.id ?? createItemId(), kind: kind.id, value }]);
  }
  tellKept(part, work());
}

import { dynamic, type JSX } from '@solidjs/web';
import {
  createMemo,
  createSignal,
  For,
  Loading,
  Show,
  type Signal,
  untrack,
  useContext,
} from 'solid-js';
import type { Kind, Named } from '../../content/kind';
import { plain } from '../../content/typed';
import { MAX_NAME_LENGTH } from '../../engine/schemas';
import { en, ja, type Name, type Text } from '../../engine/text';
import { t } from '../i18n/translate';
import { words } from '../i18n/words';
import { Button } from '../button';
import { TextField } from '../fields';
import { Copy, Import, Pencil, Plus } from '../icons';
import { Sheet } from '../sheet';
import { ShellContext } from '../shell';
import { Tile, TileCard } from '../tile';
import { toastError } from '../toast';
import type { CollectionDefinition } from './editor';
import { andMore, Faults } from './faults';
import { ItemSheet } from './item-sheet';
import styles from './library.module.css';
import { StorageWarning } from './storage-warning';
import { isRead, findContent, createItemId, putItem, listCollection } from './store';

const SEARCHED_FROM = 12;
const MOST_SHOWN = 100;

const messages = {
  edit: { en: 'Edit', ja: '編集' },
  copy: { en: 'Edit a copy', ja: 'コピーして編集' },
  create: (kind: Text): Text => ({ en: `New ${kind.en.toLowerCase()}`, ja: '新しく作る' }),
  none: {
    en: 'Nothing here yet. Make one, or import a file.',
    ja: 'まだ何もありません。新しく作るか、ファイルを読み込んでください。',
  },
  noMatch: {
    en: 'Nothing has that name. Try fewer letters.',
    ja: 'その名前のものはありません。短くして探してください。',
  },
  search: { en: 'Find by name', ja: '名前で探す' },
  own: { en: 'Yours', ja: '自分のもの' },
  samples: { en: 'Samples', ja: 'サンプル' },
  samplesToCopy: {
    en: 'Samples: tap one to edit a copy',
    ja: 'サンプル（タップでコピーして編集）',
  },
  copyName: (name: Name): Text => ({ en: `${en(name)} (copy)`, ja: `${ja(name)}（コピー）` }),
};

export interface CollectionViewProps<Value extends Named> {
  view: CollectionDefinition<Value>;
  /** It is given a copy, and a Problem that it throws is told. Without it, a tap edits. */
  onPick?: (value: Value) => void;
  /** The id of what is being edited, for a screen that keeps it across a reload. */
  editing?: [() => string | undefined, (id: string | undefined) => void];
  onImported?: (kind: Kind) => void;
}

/** This phone's things of one kind and the samples, with the ways to get more. */
export function CollectionView<Value extends Named>(
  props: CollectionViewProps<Value>,
): JSX.Element {
  const { ImportSheet } = useContext(ShellContext);
  const [opened, setOpened]: Signal<string | undefined> = createSignal();
  const [editing, edit] = untrack(() => props.editing) ?? [opened, setOpened];
  const [imports, setImports] = createSignal(false);
  const [sought, setSought] = createSignal('');
  const kind = (): Kind<Value> => props.view.kind;
  const matches = ({ name }: Named): boolean => plain(t(name)).includes(plain(sought()));
  const own = createMemo(() =>
    listCollection(kind())
      .filter(({ value }) => matches(value))
      .reverse(),
  );
  const samples = createMemo(() => kind().samples.filter(matches));

  function create(value: Value, name: Name): void {
    const id = createItemId();
    putItem(kind(), id, { ...value, name: t(name).slice(0, MAX_NAME_LENGTH) });
    edit(id);
  }
  const copy = (value: Value): void => create(value, messages.copyName(value.name));

  // Samples that came first would be pushed down from under a thumb.
  return (
    <Show when={isRead(kind())}>
      <StorageWarning />
      <div class={styles.actions}>
        <Button
          label={messages.create(kind().name)}
          icon={<Plus />}
          onClick={() => create(kind().blank, kind().blank.name)}
        />
        <Button label={words.import} icon={<Import />} onClick={() => setImports(true)} />
      </div>
      <Show
        when={sought() || listCollection(kind()).length + kind().samples.length > SEARCHED_FROM}
      >
        <TextField label={messages.search} value={sought()} onChange={setSought} />
      </Show>
      <Show when={own().length > 0}>
        <h3>{t(messages.own)}</h3>
        <ul class={styles.list}>
          <For keyed={false} each={own().slice(0, MOST_SHOWN)}>
            {(item) => (
              <Entry {...props} value={item().value} isOwn onEdit={() => edit(item().id)} />
            )}
          </For>
        </ul>
        <Show when={own().length > MOST_SHOWN}>
          <p class="hint">{t(andMore(own().length - MOST_SHOWN))}</p>
        </Show>
      </Show>
      <Show when={own().length + samples().length === 0}>
        <p class="hint" role="status">
          {t(sought() ? messages.noMatch : messages.none)}
        </p>
      </Show>
      <Show when={samples().length > 0}>
        <h3>{t(props.onPick ? messages.samples : messages.samplesToCopy)}</h3>
      </Show>
      <ul class={styles.list}>
        <For each={samples()}>
          {(value) => <Entry {...props} value={value} onEdit={() => copy(value)} />}
        </For>
      </ul>

      <Show when={editing()} keyed>
        {(id) => (
          <Show when={listCollection(kind()).find((item) => item.id === id)}>
            {(item) => (
              <ItemSheet
                view={props.view}
                item={item()}
                onCopy={copy}
                onClose={() => edit(undefined)}
              />
            )}
          </Show>
        )}
      </Show>
      <Show when={imports()}>
        <Loading>
          <ImportSheet onImported={props.onImported} onClose={() => setImports(false)} />
        </Loading>
      </Show>
    </Show>
  );
}

function Entry<Value extends Named>(
  props: CollectionViewProps<Value> & { value: Value; isOwn?: boolean; onEdit: () => void },
): JSX.Element {
  function tap(): void {
    try {
      (props.onPick ?? props.onEdit)(structuredClone(props.value));
    } catch (error) {
      toastError(error);
    }
  }
  const Icon = dynamic(() => props.view.Icon);
  const Picture = dynamic(() => props.view.Preview);
  return (
    <li>
      <TileCard>
        <Tile
          title={props.value.name}
          detail={props.view.kind.describe(props.value)}
          onClick={tap}
          lead={<Icon value={props.value} />}
        >
          <Picture value={props.value} />
          <Show when={props.isOwn}>
            <Faults faults={props.view.kind.faults?.(props.value, findContent) ?? []} most={1} />
          </Show>
        </Tile>
        <Show when={props.onPick}>
          <Button
            label={props.isOwn ? messages.edit : messages.copy}
            aria-description={t(props.value.name)}
            icon={props.isOwn ? <Pencil /> : <Copy />}
            iconOnly
            tone="quiet"
            onClick={props.onEdit}
          />
        </Show>
      </TileCard>
    </li>
  );
}

interface PickSheetProps<Value extends Named> {
  title: Name;
  view: CollectionDefinition<Value>;
  onPick: (value: Value) => void;
  onClose: () => void;
}

/** A shelf to take one thing from. It closes unless `onPick` throws. */
export function PickSheet<Value extends Named>(props: PickSheetProps<Value>): JSX.Element {
  function pick(value: Value): void {
    props.onPick(value);
    props.onClose();
  }
  return (
    <Sheet title={props.title} onClose={props.onClose}>
      <CollectionView view={props.view} onPick={pick} />
    </Sheet>
  );
}

/** A button that opens a shelf to take one thing from. */
export function PickButton<Value extends Named>(
  props: Omit<PickSheetProps<Value>, 'onClose'> & { disabled?: boolean },
): JSX.Element {
  const [picks, setPicks] = createSignal(false);
  return (
    <>
      <Button
        label={props.title}
        icon={<Plus />}
        disabled={props.disabled}
        onClick={() => setPicks(true)}
      />
      <Show when={picks()}>
        <PickSheet {...props} onClose={() => setPicks(false)} />
      </Show>
    </>
  );
}

import { dynamic, type JSX } from '@solidjs/web';
import { createSignal, Show, untrack } from 'solid-js';
import type { Named } from '../../content/kind';
import { makePack, PACK_SUFFIX } from '../../content/pack';
import { t } from '../i18n/translate';
import { words } from '../i18n/words';
import { Button } from '../button';
import { downloadJson } from '../download';
import { Copy, Download } from '../icons';
import { Confirm, Sheet } from '../sheet';
import { toastError } from '../toast';
import type { EditorProps, CollectionDefinition } from './editor';
import { Faults } from './faults';
import { NameField, nameLabel } from './name-field';
import { StorageWarning } from './storage-warning';
import { getStorageWarning, findContent, putItem, removeItem, type Stored } from './store';

const messages = {
  saved: {
    en: 'Each change is kept on this phone at once.',
    ja: '変更はすぐこの端末に保存されます。',
  },
  revert: { en: 'Undo these changes', ja: '変更を元に戻す' },
  copy: { en: 'Make a copy', ja: '複製する' },
  eraseIt: { en: 'Delete it from the library?', ja: 'ライブラリから削除しますか？' },
  forGood: {
    en: 'This cannot be taken back. Battles that use it keep their own copy.',
    ja: '元には戻せません。使用中の戦闘には影響しません。',
  },
};

interface EditSheetProps<Value extends Named> extends EditorProps<Value> {
  view: Pick<CollectionDefinition<Value>, 'Editor'>;
  onClose: () => void;
  children?: JSX.Element;
}

/** A name and an editor: for a thing in the library, or for a part of one. */
export function EditSheet<Value extends Named>(props: EditSheetProps<Value>): JSX.Element {
  const Editor = dynamic(() => props.view.Editor);
  return (
    <Sheet title={props.value.name} onClose={props.onClose}>
      <StorageWarning />
      <NameField
        label={nameLabel}
        value={props.value.name}
        onChange={(name) => props.onChange({ ...props.value, name })}
      />
      <Editor value={props.value} onChange={props.onChange} />
      {props.children}
      <Button class="sticky" tone="primary" label={words.done} onClick={props.onClose} />
    </Sheet>
  );
}

interface ItemSheetProps<Value extends Named> {
  view: CollectionDefinition<Value>;
  item: Stored<Value>;
  onCopy: (value: Value) => void;
  onClose: () => void;
}

export function ItemSheet<Value extends Named>(props: ItemSheetProps<Value>): JSX.Element {
  const { view, item: first } = untrack(() => ({ ...props }));
  const { kind } = view;
  const [isChanged, setIsChanged] = createSignal(false);
  const [erases, setErases] = createSignal(false);
  const value = (): Value => props.item.value;

  function change(changed: Value): void {
    try {
      putItem(kind, first.id, changed);
      setIsChanged(changed !== first.value);
    } catch (error) {
      toastError(error);
    }
  }

  const save = (): void =>
    void downloadJson(t(value().name), PACK_SUFFIX, makePack([{ kind: kind.id, value: value() }]));

  return (
    <EditSheet view={view} value={value()} onChange={change} onClose={props.onClose}>
      <Faults faults={kind.faults?.(value(), findContent) ?? []} most={20} />
      <p class="hint">{t(getStorageWarning() ?? messages.saved)}</p>
      <div class="pairs">
        <Button label={messages.copy} icon={<Copy />} onClick={() => props.onCopy(value())} />
        <Button label={words.saveFile} icon={<Download />} onClick={save} />
        {view.Exports && <view.Exports value={value()} />}
        <Show when={isChanged()}>
          <Button label={messages.revert} onClick={() => change(first.value)} />
        </Show>
        <Button label={words.delete} tone="danger" onClick={() => setErases(true)} />
      </div>
      <Show when={erases()}>
        <Confirm
          question={messages.eraseIt}
          detail={messages.forGood}
          action={words.delete}
          onConfirm={() => {
            void removeItem(kind, first.id);
            props.onClose();
          }}
          onClose={() => setErases(false)}
        />
      </Show>
    </EditSheet>
  );
}

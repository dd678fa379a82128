import type { JSX } from '@solidjs/web';
import { createSignal, For, Show, untrack } from 'solid-js';
import { doubtsAbout } from '../../content/import';
import { type Found, keptWith, type Kind, type Query } from '../../content/kind';
import { itemAt } from '../../engine/lists';
import type { Text } from '../../engine/text';
import { t } from '../../ui/i18n/translate';
import { Button } from '../../ui/button';
import { Sheet } from '../../ui/sheet';
import { toastError } from '../../ui/toast';
import { Ask } from './ask';
import { andMore, Faults } from '../../ui/library/faults';
import styles from '../../ui/library/library.module.css';
import { addItems, findContent, toastSaveResult } from '../../ui/library/store';

const MOST_SHOWN = 100;

const say = {
  title: (count: number): Text => ({ en: `Found: ${count}`, ja: `${count}件見つかりました` }),
  keep: { en: 'Add to the library', ja: 'ライブラリに追加' },
  choose: { en: 'Answer the questions first', ja: '先に質問に答えてください' },
  added: (fresh: number, old: number): Text => ({
    en: `Added: ${fresh}.${old > 0 ? ` Already here: ${old}.` : ''}`,
    ja: `${fresh}件を追加しました。${old > 0 ? `${old}件は登録済みです。` : ''}`,
  }),
};

interface PreviewProps {
  found: Found[];
  onKept: (kind: Kind) => void;
  onClose: () => void;
}

/** What an import found. Nothing reaches the library until the player says so. */
export function Preview(props: PreviewProps): JSX.Element {
  const { found, onKept } = untrack(() => ({ ...props }));
  const [items, setItems] = createSignal(found);
  // Where the file offers candidates, a stand-in would pass for one of them.
  const [open, setOpen] = createSignal(
    found.flatMap(({ queries = [] }) => queries.filter(({ options }) => options.length > 0)),
  );
  const [isBusy, setIsBusy] = createSignal(false);
  const atHand = keptWith(found, findContent);
  const isShown = ({ queries = [] }: Found, index: number): boolean =>
    index < MOST_SHOWN || queries.some(({ options }) => options.length > 0);
  const unshown = found.length - found.filter(isShown).length;

  function answer(index: number, query: Query, changes: object): void {
    const item = itemAt(items(), index);
    setItems(items().with(index, { ...item, value: { ...item.value, ...changes } }));
    setOpen(open().filter((other) => other !== query));
  }

  async function keepAll(): Promise<void> {
    setIsBusy(true);
    try {
      const fresh = await addItems(items());
      onKept(itemAt(found, 0).kind);
      toastSaveResult(say.added(fresh, found.length - fresh));
    } catch (error) {
      toastError(error);
      setIsBusy(false);
    }
  }

  return (
    <Sheet title={say.title(found.length)} onClose={props.onClose}>
      <ul class={styles.list}>
        <For keyed={false} each={items()}>
          {(item, index) => (
            <Show when={isShown(item(), index)}>
              <li class={`stack ${styles.found}`}>
                <h3>{t(item().kind.name)}</h3>
                <strong class="clip">{t(item().value.name)}</strong>
                <Show when={!item().queries?.some((query) => open().includes(query))}>
                  <span class="hint">{t(item().kind.describe(item().value))}</span>
                </Show>
                <Faults faults={doubtsAbout(item(), atHand)} most={10} />
                <For each={item().kind.contents?.(item().value, atHand).slice(0, MOST_SHOWN)}>
                  {(line) => <small class="clip">{t(line)}</small>}
                </For>
                <For each={item().queries}>
                  {(query) => (
                    <Ask
                      query={query}
                      value={item().value}
                      isOpen={open().includes(query)}
                      onAnswer={(changes) => answer(index, query, changes)}
                    />
                  )}
                </For>
              </li>
            </Show>
          )}
        </For>
      </ul>
      <Show when={unshown > 0}>
        <p class="hint">{t(andMore(unshown))}</p>
      </Show>
      <Button
        class="sticky"
        tone="primary"
        label={open().length > 0 ? say.choose : say.keep}
        disabled={open().length > 0 || isBusy()}
        onClick={() => void keepAll()}
      />
    </Sheet>
  );
}

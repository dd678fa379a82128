import type { JSX } from '@solidjs/web';
import { createMemo, createSignal, For, onCleanup, Show } from 'solid-js';
import { t } from '../../ui/i18n/translate';
import { words } from '../../ui/i18n/words';
import { Button } from '../../ui/button';
import { copyText } from '../../ui/clipboard';
import { Copy } from '../../ui/icons';
import type { Action, Line } from './actions';
import styles from './journal.module.css';

const FIRST_PAGE = 100;
const NEXT_PAGE = 200;
const FEED_LENGTH = 12;
const ROOM_FOR_A_FEED = '(orientation: landscape) and (min-height: 600px)';

const say = {
  earlier: { en: 'Show earlier', ja: 'もっと前を見る' },
  empty: {
    en: 'Nothing has happened yet. Every move and roll will be written here.',
    ja: 'まだ何も起きていません。行動やダイスの結果がここに残ります。',
  },
  undone: { en: '(undone)', ja: '（取り消し済み）' },
  copy: { en: 'Copy as text', ja: 'テキストをコピー' },
  copied: { en: 'The whole journal is copied.', ja: '記録をすべてコピーしました。' },
};

const asText = ({ kind, text }: Line): string =>
  kind === 'undone' ? `${t(text)} ${t(say.undone)}` : t(text);

interface Source {
  /** The last so many actions, oldest first. */
  latest: (most: number) => Action[];
}

export function CopyJournal(props: { lines: () => Line[] }): JSX.Element {
  const copy = (): void => copyText(props.lines().map(asText).join('\n'), say.copied);
  return <Button label={say.copy} icon={<Copy />} onClick={copy} />;
}

function Lines(props: { actions: Action[] }): JSX.Element {
  return (
    <ol class={styles.lines}>
      <For keyed={false} each={props.actions}>
        {(action) => (
          <For keyed={false} each={action()}>
            {(line, index) => (
              <li data-kind={line().kind} data-leads={index === 0}>
                {t(line().text)}
                <Show when={line().kind === 'undone'}>
                  <span class="spoken">{t(say.undone)}</span>
                </Show>
              </li>
            )}
          </For>
        )}
      </For>
    </ol>
  );
}

export function Journal(props: Source): JSX.Element {
  const [shown, setShown] = createSignal(FIRST_PAGE);
  const actions = createMemo(() => props.latest(shown() + 1));
  return (
    <Show when={actions().length > 0} fallback={<p class="hint">{t(say.empty)}</p>}>
      <div class={styles.scroller} tabindex="0" role="log" aria-label={t(words.journal)}>
        <Lines actions={actions().slice(-shown())} />
        <Show when={actions().length > shown()}>
          <Button label={say.earlier} onClick={() => setShown(shown() + NEXT_PAGE)} />
        </Show>
      </div>
      <CopyJournal lines={() => props.latest(Infinity).flat()} />
    </Show>
  );
}

/** On a tablet, what led up to the status line's action. A phone does no work for it. */
export function Feed(props: Source): JSX.Element {
  const room = matchMedia(ROOM_FOR_A_FEED);
  const [hasRoom, setHasRoom] = createSignal(room.matches);
  room.onchange = () => setHasRoom(room.matches);
  onCleanup(() => (room.onchange = null));
  return (
    <Show when={hasRoom()}>
      <div class={styles.feed} aria-hidden="true" data-feed>
        <Lines actions={props.latest(FEED_LENGTH).slice(0, -1)} />
      </div>
    </Show>
  );
}

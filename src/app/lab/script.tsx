import type { JSX } from '@solidjs/web';
import { createEffect, createMemo, createSignal, For, Show } from 'solid-js';
import { range } from '../../engine/lists';
import { headed } from '../../engine/phrasing';
import type { Name, Text } from '../../engine/text';
import { t } from '../../ui/i18n/translate';
import type { Reel } from '../replay/reel';
import { captionOf } from '../replay/theatre';
import { ariaState } from '../../ui/aria';
import { Button } from '../../ui/button';
import { Maximize2 as Maximize } from '../../ui/icons';
import { Sheet } from '../../ui/sheet';
import styles from './lab.module.css';

const say = {
  differs: { en: 'Differs:', ja: '相違：' },
  needsAnswer: {
    en: 'These rules ask another question here. Answer it with “Try moves”.',
    ja: 'このルールでは、ここで別の選択が必要です。「動かす」で答えてください。',
  },
  whole: { en: 'Side by side', ja: '並べて比較' },
};

interface ScriptProps {
  /** What the start is called. */
  subject: Name;
  caveat: Text | undefined;
  columns: { name: Name; reel: () => Reel; experiment: { needsAnswer: boolean } }[];
  shown: number;
  onPick: (column: number, stop: number) => void;
}

/** Every stop in words, a column for each version of the rules. A tap shows it on the board. */
export function Script(props: ScriptProps): JSX.Element {
  const [showsWhole, setShowsWhole] = createSignal(false);
  function pickAndClose(column: number, stop: number): void {
    setShowsWhole(false);
    props.onPick(column, stop);
  }
  return (
    <>
      <Columns {...props}>
        <Button
          label={say.whole}
          icon={<Maximize />}
          iconOnly
          tone="quiet"
          onClick={() => setShowsWhole(true)}
        />
      </Columns>
      <Show when={showsWhole()}>
        <Sheet title={say.whole} onClose={() => setShowsWhole(false)}>
          <Columns {...props} onPick={pickAndClose} />
          <p class="hint">{t(props.caveat ?? '')}</p>
        </Sheet>
      </Show>
    </>
  );
}

function Columns(props: ScriptProps & { children?: JSX.Element }): JSX.Element {
  const stops = createMemo(() => Math.max(...props.columns.map(({ reel }) => reel().stops.length)));
  const at = (): number => props.columns[props.shown]?.reel().at ?? 0;
  return (
    <div class={styles.script} data-compared={props.columns.length > 1}>
      <Show when={props.columns.length > 1}>
        <div class={styles.heads}>
          <For each={props.columns}>
            {({ name }, column) => (
              <button
                type="button"
                aria-pressed={ariaState(column() === props.shown)}
                onClick={() => props.onPick(column(), at())}
              >
                {t(name)}
              </button>
            )}
          </For>
          {props.children}
        </div>
      </Show>
      <ol>
        <For each={range(stops())}>{(stop) => <Row {...props} stop={stop} />}</For>
        <For each={props.columns.filter(({ experiment }) => experiment.needsAnswer)}>
          {({ name }) => <li class="hint">{t(headed(name, say.needsAnswer))}</li>}
        </For>
      </ol>
    </div>
  );
}

/** Where the columns agree, one cell spans them. */
function Row(props: ScriptProps & { stop: number }): JSX.Element {
  const captions = createMemo(() =>
    props.columns.map(({ reel }) => {
      const stop = reel().stops[props.stop];
      return props.stop === 0 ? t(props.subject) : stop && captionOf(stop);
    }),
  );
  const differs = (): boolean => new Set(captions()).size > 1;
  return (
    <li>
      <For each={differs() ? range(captions().length) : [props.shown]}>
        {(column) => (
          <Show when={captions()[column]} fallback={<span />}>
            <Cell
              reel={column === props.shown ? props.columns[column]?.reel() : undefined}
              stop={props.stop}
              onClick={() => props.onPick(column, props.stop)}
            >
              <Show when={differs()}>
                <b role="img" aria-label={t(say.differs)}>
                  ≠{' '}
                </b>
              </Show>
              {captions()[column]}
            </Cell>
          </Show>
        )}
      </For>
    </li>
  );
}

interface CellProps {
  /** The reel on the board, if this cell is of it. */
  reel: Reel | undefined;
  stop: number;
  onClick: () => void;
  children: JSX.Element;
}

function Cell(props: CellProps): JSX.Element {
  let cell: HTMLElement | undefined;
  const isCurrent = createMemo(() => props.reel?.at === props.stop);
  createEffect(isCurrent, (isNow) => {
    // A frame later, the cell has its full height.
    if (isNow) requestAnimationFrame(() => cell?.scrollIntoView({ block: 'nearest' }));
  });
  return (
    <button
      ref={(element) => (cell = element)}
      type="button"
      aria-current={isCurrent() && 'step'}
      onClick={() => props.onClick()}
    >
      {props.children}
      <For each={isCurrent() && props.reel && reasonsAt(props.reel)}>
        {(why) => <small>{why}</small>}
      </For>
    </button>
  );
}

function reasonsAt({ game, stop }: Reel): string[] {
  const events = stop.moves.flatMap((move) => move.events);
  return [...new Set(events.flatMap((event) => game.lab.why?.(event) ?? []).map(t))];
}

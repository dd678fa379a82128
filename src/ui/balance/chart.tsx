import type { JSX } from '@solidjs/web';
import { For } from 'solid-js';
import { sum } from '../../engine/lists';
import type { Bar } from '../../bots/tally';
import type { Name } from '../../engine/text';
import { t } from '../i18n/translate';
import styles from './balance.module.css';

const spanOf = ({ from, to }: Bar): string => (from === to ? `${to}` : `${from}–${to}`);

interface ChartProps {
  title: Name;
  bars: Bar[];
  tone?: 'ours' | 'theirs';
}

/** Columns, each with its share of the games above it and its upper bound below. */
export function Chart(props: ChartProps): JSX.Element {
  const counts = (): number[] => props.bars.map(({ games }) => games);
  const shareOf = ({ games }: Bar): string =>
    `${Math.round((100 * games) / Math.max(1, sum(counts())))}%`;
  return (
    <figure class={styles.chart} data-tone={props.tone}>
      <figcaption>{t(props.title)}</figcaption>
      <ol>
        <For keyed={false} each={props.bars}>
          {(bar) => (
            <li style={{ '--height': bar().games / Math.max(1, ...counts()) }}>
              <span class="spoken">{`${spanOf(bar())}: ${shareOf(bar())}`}</span>
              <small aria-hidden="true">{shareOf(bar()) === '0%' ? '' : shareOf(bar())}</small>
              <i />
              <small aria-hidden="true">{bar().to}</small>
            </li>
          )}
        </For>
      </ol>
    </figure>
  );
}

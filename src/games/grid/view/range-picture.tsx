import type { JSX } from '@solidjs/web';
import { For } from 'solid-js';
import { t } from '../../../ui/i18n/translate';
import { terms } from '../i18n/terms';
import { cellAt, cellsOf, columnOf, type Range, rowOf, spans } from '../rules/board';
import styles from './cards.module.css';

/** A range on open ground, with its user in the middle. */
export function RangePicture(props: { range: Range }): JSX.Element {
  const radius = (): number =>
    ['cell', 'map'].includes(props.range.shape) ? 2 : Math.max(2, props.range.size);
  const side = (): number => radius() * 2 + 1;
  const ground = (): { rows: number; columns: number; walls: [] } => ({
    rows: side(),
    columns: side(),
    walls: [],
  });
  const centre = (): number => cellAt(radius(), radius());
  return (
    <svg
      class={styles.range}
      viewBox={`0 0 ${side()} ${side()}`}
      role="img"
      aria-label={t(terms.shapes[props.range.shape])}
    >
      <For each={cellsOf(ground())}>
        {(cell) => (
          <rect
            x={columnOf(cell) + 0.06}
            y={rowOf(cell) + 0.06}
            width="0.88"
            height="0.88"
            rx="0.18"
            data-inside={spans(ground(), props.range, centre(), cell)}
          />
        )}
      </For>
      <circle cx={radius() + 0.5} cy={radius() + 0.5} r="0.25" />
    </svg>
  );
}

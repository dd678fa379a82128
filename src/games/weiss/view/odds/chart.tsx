import type { JSX } from '@solidjs/web';
import { For } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import type { Name } from '../../../../engine/text';
import styles from './odds.module.css';

export interface Bar {
  label: number;
  chance: number;
  lethal?: boolean;
}

/** Never rounds a chance to nothing or to a certainty that it is not. */
export function percent(chance: number, digits = 1): string {
  const [value, least] = [chance * 100, 10 ** -digits];
  if (value > 1e-9 && value < least) return `<${least}`;
  return value < 100 - 1e-9 && value > 100 - least ? `>${100 - least}` : value.toFixed(digits);
}

export function Chart(props: { title: Name; bars: Bar[] }): JSX.Element {
  const tallest = (): number => Math.max(...props.bars.map(({ chance }) => chance), 1e-9);
  return (
    <section>
      <h3>{t(props.title)}</h3>
      <ul class={styles.chart} aria-label={t(props.title)} tabindex="0">
        <For keyed={false} each={props.bars}>
          {(bar) => (
            <li data-lethal={bar().lethal} aria-label={`${bar().label}: ${percent(bar().chance)}%`}>
              <small>{bar().chance > 0 ? percent(bar().chance, 0) : ''}</small>
              <i style={{ height: `${(bar().chance / tallest()) * 44}px` }} />
              <b>{bar().label}</b>
            </li>
          )}
        </For>
      </ul>
    </section>
  );
}

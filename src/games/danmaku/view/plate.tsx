import type { JSX } from '@solidjs/web';
import { For, Show } from 'solid-js';
import { t } from '../../../ui/i18n/translate';
import { Glyph } from '../../../ui/glyph';
import { terms } from '../i18n/terms';
import type { Side } from '../rules/sides';
import { STARTING_LIFE, type Vitals } from '../rules/state';
import { ACCIDENT_COSTS } from '../rules/vitals';
import { MARKS, SIDE_GLYPHS } from './art';
import styles from './plate.module.css';

const RUNGS = [...ACCIDENT_COSTS.map((cost) => `−${cost}`), '✕'];

const say = { first: { en: '1st', ja: '先手' } };

interface PlateProps {
  side: Side;
  vitals: Vitals;
  deck: number;
  isNear: boolean;
  isFirst: boolean;
  /** The damage that the top cards would deal to this player, or that they just dealt. */
  threat?: number;
  isHit?: boolean;
}

/** A player's life, accident ladder and deck. */
export function Plate(props: PlateProps): JSX.Element {
  const share = (life: number): string =>
    `${Math.max(0, Math.min(1, life / STARTING_LIFE)) * 100}%`;
  return (
    <span class={styles.plate} data-near={props.isNear} data-hit={props.isHit}>
      <span class="spoken">
        {t(terms.figures(props.vitals.name, props.vitals))} {t(terms.cardsLeft(props.deck))}
      </span>
      <span class={styles.face} aria-hidden="true">
        <span class={styles.life}>{props.vitals.life}</span>
        <span class={styles.name}>
          <Glyph path={SIDE_GLYPHS[props.side]} />
          <strong class="clip">{t(props.vitals.name)}</strong>
          <Show when={props.isFirst}>
            <small>{t(say.first)}</small>
          </Show>
        </span>
        <span class={styles.ladder}>
          <For each={RUNGS}>
            {(rung, index) => <small data-reached={index() < props.vitals.accidents}>{rung}</small>}
          </For>
        </span>
        <span class={styles.gauge}>
          <span class={styles.bar}>
            <i
              style={{ width: share(props.vitals.life + (props.isHit ? (props.threat ?? 0) : 0)) }}
            />
            <i
              style={{ width: share(props.vitals.life - (props.isHit ? 0 : (props.threat ?? 0))) }}
            />
          </span>
          <b>{props.threat ? `−${props.threat}` : ''}</b>
        </span>
        <span class={styles.deck}>
          <Glyph path={MARKS.deck} />
          {props.deck}
        </span>
      </span>
    </span>
  );
}

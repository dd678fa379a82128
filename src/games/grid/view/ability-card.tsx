import type { JSX } from '@solidjs/web';
import { Show } from 'solid-js';
import { t } from '../../../ui/i18n/translate';
import { sentences } from '../../../engine/phrasing';
import type { Text } from '../../../engine/text';
import { describeAbility, statsText } from '../i18n/ability-text';
import { terms } from '../i18n/terms';
import type { Ability } from '../rules/ability';
import styles from './cards.module.css';
import { RangePicture } from './range-picture';

const comesTo = (rate: number): Text => ({
  en: `With its owner’s FS and effects, it activates at ${rate}%.`,
  ja: `FSと効果を含めた発動率は${rate}%。`,
});

/** `rate` is the activation rate for its owner, with FS counted in. */
export function AbilityCard(props: { ability: Ability; rate?: number }): JSX.Element {
  return (
    <div class={`${styles.card} ${styles.ability}`}>
      <RangePicture range={props.ability.range} />
      <p class="row">
        <strong class="grow clip">{t(props.ability.name)}</strong>
        <Show when={props.rate !== undefined}>
          <b class={styles.rate}>{props.rate}%</b>
        </Show>
      </p>
      <p class="hint">
        {t(terms.styles[props.ability.style])} · {t(terms.types[props.ability.type])}
      </p>
      <p>
        {t(
          sentences(
            describeAbility(props.ability),
            props.rate !== undefined && props.rate !== props.ability.rate && comesTo(props.rate),
          ),
        )}
      </p>
      <Show when={props.ability.guest}>
        {(guest) => (
          <p class="hint">
            {t(guest().name)}: {t(statsText(guest().stats))}.{' '}
            <Show when={guest().ability}>
              {(own) => (
                <>
                  {t(own().name)}: {t(describeAbility(own()))}
                </>
              )}
            </Show>
          </p>
        )}
      </Show>
    </div>
  );
}

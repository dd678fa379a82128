// What takes the hand's place while a battle's outcome is shown.
import type { JSX } from '@solidjs/web';
import { For, Show } from 'solid-js';
import { t } from '../../../ui/i18n/translate';
import { describe } from '../i18n/journal';
import { damageTo } from '../rules/damage';
import { other } from '../rules/sides';
import { subject } from '../rules/types';
import type { Arena, SideProps } from './arena';
import styles from './recap.module.css';

const say = {
  clean: { en: 'No accidents', ja: '弾幕事故なし' },
  dealt: { en: 'Damage dealt', ja: '与えたダメージ' },
  taken: { en: 'Damage taken', ja: '受けたダメージ' },
};

/** Why each card that the check has faulted was illegal. */
export function Accidents(props: { arena: Arena }): JSX.Element {
  const lines = (): string[] =>
    props.arena.check.shown().flatMap(({ owner, area, card, beneath, fault }) => {
      if (!fault || !beneath) return [];
      const cards = { card: card.name, beneath: beneath.name };
      return t(
        describe({ type: 'illegal', ...subject(props.arena.duel, owner), ...cards, area, fault }),
      );
    });
  return (
    <ul class={styles.accidents} aria-live="polite" tabindex="0">
      <For each={lines()}>{(line) => <li>{line}</li>}</For>
      <Show when={lines().length === 0 && !props.arena.check.isRunning()}>
        <li data-clean>{t(say.clean)}</li>
      </Show>
    </ul>
  );
}

export function Damage(props: SideProps): JSX.Element {
  return (
    <dl class={styles.damage}>
      <dt>{t(say.dealt)}</dt>
      <dd>{damageTo(props.arena.duel, other(props.side))}</dd>
      <dt>{t(say.taken)}</dt>
      <dd>{damageTo(props.arena.duel, props.side)}</dd>
    </dl>
  );
}

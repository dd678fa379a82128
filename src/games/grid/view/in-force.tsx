import type { JSX } from '@solidjs/web';
import { For } from 'solid-js';
import { t } from '../../../ui/i18n/translate';
import { sided } from '../../../ui/board/token';
import { joinNames, type Text } from '../../../engine/text';
import { durationText, effectsText } from '../i18n/ability-text';
import { sourceText } from '../i18n/journal-character';
import { terms } from '../i18n/terms';
import { FOREVER } from '../rules/ability';
import { cellName } from '../rules/board';
import { turnsUntil, withinBattle } from '../rules/clock';
import { ownerOf } from '../rules/influence';
import { sourceOf } from '../rules/lasting';
import { type Lasting, type State, unitOf } from '../rules/state';
import styles from './cards.module.css';

const say = {
  title: { en: 'In force', ja: '持続中の効果' },
  none: {
    en: 'Attached effects, fields and summonses are listed here.',
    ja: '付与・フィールド・召喚がここに並びます。',
  },
};

interface Cast {
  first: Lasting;
  places: string[];
}

const detailOf = ({ first: { type, ability }, places }: Cast): string =>
  [
    terms.types[type],
    joinNames(places),
    ...(type === 'summon' ? [] : [effectsText(ability.effects)]),
  ]
    .map(t)
    .join(' · ');

/** Every lasting effect at a glance, for a screen with room to spare. One cast is one line. */
export function InForce(props: { state: State; class?: string }): JSX.Element {
  function casts(): Cast[] {
    const byKey = new Map<string, Cast>();
    for (const one of props.state.lasting) {
      const key = [one.caster, t(one.ability.name), one.until.turn].join();
      const { first, places } = byKey.get(key) ?? { first: one, places: [] };
      byKey.set(key, { first, places: [...places, whereOf(one)] });
    }
    return [...byKey.values()];
  }
  const whereOf = (lasting: Lasting): string =>
    lasting.type === 'field'
      ? cellName(lasting.origin)
      : t(unitOf(props.state, lasting.target).name);
  const leftOf = ({ until }: Lasting): Text =>
    durationText(withinBattle(props.state, until) ? turnsUntil(props.state, until) : FOREVER);

  return (
    <section class={props.class} tabindex="0">
      <h3>{t(say.title)}</h3>
      <ul class={styles.inForce}>
        <For keyed={false} each={casts()} fallback={<li class="hint">{t(say.none)}</li>}>
          {(cast) => (
            <li class={`${styles.card} ${sided}`} data-side={ownerOf(cast().first)}>
              <p class="row">
                <b class="grow">{t(sourceText(sourceOf(props.state, cast().first)))}</b>
                {t(leftOf(cast().first))}
              </p>
              <p class="hint">{detailOf(cast())}</p>
            </li>
          )}
        </For>
      </ul>
    </section>
  );
}

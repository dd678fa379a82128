import type { JSX } from '@solidjs/web';
import { For, Show } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { Picture } from '../../../../ui/cards/card';
import { Glyph } from '../../../../ui/glyph';
import { joinNames } from '../../../../engine/text';
import { asks } from '../../i18n/asks';
import { kindOf, type Stat, STATS } from '../../i18n/card-text';
import { problems } from '../../i18n/problems';
import { iconNames, iconRules, statNames } from '../../i18n/terms';
import type { Card } from '../../rules/cards';
import type { Ability } from '../../rules/script';
import { isIcon } from '../../rules/vocabulary';
import { CardFace } from './card';
import styles from './card-details.module.css';
import { MARKS } from './glyphs';

const say = {
  automatic: { en: 'Automatic', ja: '自動処理' },
  byHand: { en: 'By hand', ja: '手動' },
};

interface CardDetailsProps {
  card: Card;
  /** Its figures as they stand, where it is on the stage. */
  now?: Partial<Record<Stat, number>>;
  /** With those that it has been given. */
  abilities?: Ability[];
  buttonsFor?: (ability: Ability, index: number) => JSX.Element;
}

export function CardDetails(props: CardDetailsProps): JSX.Element {
  function figure(stat: Stat): string {
    const [printed, now = printed] = [props.card[stat], props.now?.[stat]];
    return now === printed ? String(now) : `${printed} → ${now}`;
  }
  return (
    <>
      <div class="row">
        <Picture large>
          <CardFace card={props.card} />
        </Picture>
        <div class={styles.about}>
          <strong>{t(kindOf(props.card))}</strong>
          <dl class={styles.stats}>
            <For each={STATS[props.card.type]}>
              {(stat) => (
                <div>
                  <dt class="hint">{t(statNames[stat])}</dt>
                  <dd>{figure(stat)}</dd>
                </div>
              )}
            </For>
          </dl>
          <For each={[...new Set(props.card.triggers)]}>
            {(icon) => (
              <p class="hint">
                {t(
                  isIcon(icon)
                    ? asks.icon(iconNames[icon], iconRules[icon])
                    : asks.unknownIcon(icon),
                )}
              </p>
            )}
          </For>
          <p class="hint">{t(joinNames([...props.card.traits, props.card.code]))}</p>
        </div>
      </div>
      <For each={props.abilities ?? props.card.abilities}>
        {(ability, index) => (
          <div class={styles.ability} data-scripted={!!ability.script}>
            <small>
              <Glyph path={ability.script ? MARKS.automatic : MARKS.byHand} size="14" />
              {t(ability.script ? say.automatic : say.byHand)}
            </small>
            <p>{t(ability.text)}</p>
            <Show when={ability.unresolved}>
              {(unresolved) => <p class="hint">{t(problems.unresolved(unresolved()))}</p>}
            </Show>
            {props.buttonsFor?.(ability, index())}
          </div>
        )}
      </For>
    </>
  );
}

import type { JSX } from '@solidjs/web';
import { createSignal, For, Show } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { ariaState } from '../../../../ui/aria';
import { sided } from '../../../../ui/board/token';
import { Button } from '../../../../ui/button';
import { Gavel } from '../../../../ui/icons';
import { Sheet } from '../../../../ui/sheet';
import { joinNames, type Text } from '../../../../engine/text';
import { effectsText } from '../../i18n/ability-text';
import { sourceText } from '../../i18n/journal-character';
import { endingsOf } from '../../i18n/lasting-text';
import { terms } from '../../i18n/terms';
import { MAX_DURATION } from '../../rules/ability';
import { cellName } from '../../rules/board';
import { turnsUntil } from '../../rules/clock';
import { ownerOf } from '../../rules/influence';
import { sourceOf } from '../../rules/lasting';
import { type Lasting, type State, unitOf } from '../../rules/state';
import { AbilityCard } from '../ability-card';
import styles from '../cards.module.css';
import { correct, type GridBattle, mayCorrect } from '../seating';

const say = {
  correct: { en: 'Correct this effect', ja: 'この効果を修正' },
  lift: { en: 'End it', ja: '今すぐ解除' },
  longer: { en: '+1 turn', ja: '+1ターン' },
  shorter: { en: '−1 turn', ja: '−1ターン' },
  nobody: { en: 'nobody', ja: 'なし' },
};

function bearersText(state: State, lasting: Lasting): Text {
  const ids = lasting.type === 'field' ? lasting.inside : [lasting.target];
  const names = ids.length > 0 ? joinNames(ids.map((id) => unitOf(state, id).name)) : say.nobody;
  if (lasting.type !== 'field') return { en: `On ${names.en}.`, ja: `対象：${names.ja}` };
  const at = cellName(lasting.origin);
  return { en: `Laid at ${at}. Now on ${names.en}.`, ja: `${at}に設置。影響中：${names.ja}` };
}

/** What a lasting effect does, who cast it, and when and why it will end. */
export function LastingCard(props: { battle: GridBattle; lasting: Lasting }): JSX.Element {
  const [corrects, setCorrects] = createSignal(false);
  const left = (): number => turnsUntil(props.battle.state, props.lasting.until);
  const retime = (turns: number): boolean =>
    correct(props.battle, { type: 'retime', lasting: props.lasting.id, turns });
  return (
    <div class={`${styles.card} ${sided}`} data-side={ownerOf(props.lasting)}>
      <div class="row">
        <p class="grow">
          <strong>{t(sourceText(sourceOf(props.battle.state, props.lasting)))}</strong>{' '}
          <span class="hint">{t(terms.types[props.lasting.type])}</span>
        </p>
        <Show when={mayCorrect(props.battle)}>
          <Button
            label={say.correct}
            icon={<Gavel />}
            iconOnly
            tone="quiet"
            aria-expanded={ariaState(corrects())}
            onClick={() => setCorrects(!corrects())}
          />
        </Show>
      </div>
      <p>
        <Show when={props.lasting.type !== 'summon'}>
          <b>{t(effectsText(props.lasting.ability.effects))}</b> ·{' '}
        </Show>
        {t(bearersText(props.battle.state, props.lasting))}
      </p>
      <ul class={`hint ${styles.endings}`}>
        <For each={endingsOf(props.battle.state, props.lasting)}>
          {(ending) => <li>{t(ending)}</li>}
        </For>
      </ul>
      <Show when={corrects()}>
        <div class="row">
          <Button
            label={say.shorter}
            disabled={left() <= 1}
            onClick={() => retime(Math.min(MAX_DURATION, left() - 1))}
          />
          <Button
            label={say.longer}
            disabled={left() >= MAX_DURATION}
            onClick={() => retime(left() + 1)}
          />
          <Button
            class="grow"
            label={say.lift}
            onClick={() => correct(props.battle, { type: 'lift', lasting: props.lasting.id })}
          />
        </div>
      </Show>
    </div>
  );
}

export function FieldSheet(props: {
  battle: GridBattle;
  field: Lasting;
  onClose: () => void;
}): JSX.Element {
  return (
    <Sheet title={props.field.ability.name} onClose={props.onClose}>
      <AbilityCard ability={props.field.ability} />
      <LastingCard battle={props.battle} lasting={props.field} />
    </Sheet>
  );
}

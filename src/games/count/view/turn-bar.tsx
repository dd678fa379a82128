import type { JSX } from '@solidjs/web';
import { Show, untrack } from 'solid-js';
import { t } from '../../../ui/i18n/translate';
import { ariaState } from '../../../ui/aria';
import { createFresh } from '../../../ui/fresh';
import { Token } from '../../../ui/board/token';
import { Button } from '../../../ui/button';
import { WandSparkles as Wand } from '../../../ui/icons';
import { UndoButtons } from '../../../ui/undo-buttons';
import type { Text } from '../../../engine/text';
import { describeCard } from '../i18n/effects';
import { terms } from '../i18n/terms';
import { describeNextTurn, doneForRound } from '../i18n/turn-preview';
import { getDisplayName } from '../rules/names';
import { GM } from '../rules/seats';
import { type Combatant, isIncapacitated, isPresent } from '../rules/state';
import type { Turn } from './turn';
import styles from './turn-bar.module.css';

const say = {
  pass: { en: 'Pass', ja: 'パス' },
  play: { en: 'Play', ja: '使う' },
  tactics: { en: 'Follow its tactics', ja: '作戦どおりに動く' },
  step: (count: number): Text => ({ en: `Count ${count}`, ja: `カウント${count}へ` }),
  yourTurn: { en: 'Pick a card', ja: 'カードを選ぶ' },
  actsAt: (count: number): Text => ({ en: `Acts at ${count}`, ja: `カウント${count}で行動` }),
};

interface TurnBarProps {
  turn: Turn;
  holder: Combatant;
}

/** Under the hand: whose it is, or what the chosen card would do, and the buttons of the turn. */
export function TurnBar(props: TurnBarProps): JSX.Element {
  return (
    <div class={styles.bar}>
      <Show when={props.turn.card()} fallback={<Idle {...props} />}>
        {(card) => (
          <>
            <p class={styles.preview}>
              <b>{t(describeNextTurn(props.holder, card()))}</b> {t(describeCard(card()))}
            </p>
            <Show when={!props.turn.needsAim()}>
              <Button label={say.play} tone="primary" onClick={props.turn.playOutright} />
            </Show>
          </>
        )}
      </Show>
      <Show when={props.turn.battle.mySeats().length > 0}>
        <UndoButtons battle={props.turn.battle} />
      </Show>
    </div>
  );
}

function Idle(props: TurnBarProps): JSX.Element {
  const turn = untrack(() => props.turn);
  const { battle } = turn;
  const isFresh = createFresh();

  function standing(): Text {
    const holder = props.holder;
    if (turn.isMine()) return say.yourTurn;
    if (!isPresent(holder)) return terms.presence[holder.presence];
    if (isIncapacitated(holder)) return terms.incapacitated;
    return holder.value > 0 ? say.actsAt(holder.value) : doneForRound;
  }

  return (
    <>
      <Token of={props.holder} size={28} />
      <p class={styles.holder}>
        <strong class="clip">{t(getDisplayName(battle.state, props.holder))}</strong>{' '}
        <small class="clip">{t(standing())}</small>
      </p>
      <Show when={turn.isMine()}>
        <Button label={say.tactics} icon={<Wand />} iconOnly guarded onClick={turn.followTactics} />
        <Button
          label={say.pass}
          guarded
          aria-disabled={ariaState(isFresh())}
          onClick={() => isFresh() || turn.pass()}
        />
      </Show>
      <Show when={!turn.actor() && battle.mySeats().includes(GM)}>
        <Button
          label={say.step(battle.state.count - 1)}
          tone="primary"
          onClick={() => battle.act(GM, { type: 'step' })}
        />
      </Show>
    </>
  );
}

import type { JSX } from '@solidjs/web';
import { Show } from 'solid-js';
import type { Name } from '../engine/text';
import { t } from './i18n/translate';
import { Button } from './button';
import type { Battle } from './game-view';
import styles from './result.module.css';
import { UndoButtons } from './undo-buttons';

const messages = {
  confirm: { en: 'Confirm and open the decks', ja: '結果を確定して山札を公開' },
  rematch: { en: 'Rematch', ja: '再戦' },
  joinRematch: { en: 'Join the rematch', ja: '再戦に参加' },
  checking: {
    en: 'A rematch can start once every player has confirmed.',
    ja: '全員が結果を確定すると再戦できます。',
  },
};

export interface ResultProps {
  battle: Battle;
  verdict: Name;
  detail: Name;
  /** What can come next. */
  children?: JSX.Element;
}

/** Takes the hand's place in the dock once a battle is over. */
export function Result(props: ResultProps): JSX.Element {
  const isRematch = (...states: string[]): boolean =>
    states.includes(props.battle.rematch?.state() ?? '');
  return (
    <div class={styles.result}>
      <h2>{t(props.verdict)}</h2>
      <p class="hint">{t(props.detail)}</p>
      <Show when={props.battle.rematch?.score()}>{(score) => <strong>{t(score())}</strong>}</Show>
      <Show when={isRematch('checking') && !props.battle.canConfirm()}>
        <p class="hint">{t(messages.checking)}</p>
      </Show>
      <Show when={props.battle.mySeats().length > 0}>
        <div class="row wrap">
          <Show when={props.battle.canConfirm()}>
            <Button
              label={messages.confirm}
              tone="primary"
              onClick={() => props.battle.confirm()}
            />
          </Show>
          <Show when={isRematch('ready', 'started')}>
            <Button
              label={isRematch('started') ? messages.joinRematch : messages.rematch}
              tone={isRematch('started') ? 'primary' : undefined}
              guarded
              onClick={() => props.battle.rematch?.run()}
            />
          </Show>
          {props.children}
          <UndoButtons battle={props.battle} />
        </div>
      </Show>
    </div>
  );
}

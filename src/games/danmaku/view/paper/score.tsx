import type { JSX } from '@solidjs/web';
import { For, Show } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { Button } from '../../../../ui/button';
import type { BattleProps } from '../../../../ui/game-view';
import { Minus, Plus } from '../../../../ui/icons';
import { referee } from '../../i18n/referee';
import type { Action } from '../../rules/actions';
import { refuseOnPaper, takesTurns } from '../../rules/paper';
import type { Side } from '../../rules/sides';
import { DECK_FLOOR, type Paper } from '../../rules/state';
import type { Danmaku } from '../../rules/types';
import { Plate } from '../plate';
import styles from './paper.module.css';

export type PaperProps = BattleProps<Danmaku> & { paper: Paper };

/** What one top card usually deals, where that is more than the minus button's 1. */
const BLOWS = [2, 3, 4];

/** Any seated phone keeps the whole score. */
export function act({ battle }: PaperProps, action: Action, automatic = false): boolean {
  const [seat] = battle.mySeats();
  return seat !== undefined && battle.act(seat, action, { automatic });
}

/** One player's figures, with the buttons that change them. */
export function Score(props: PaperProps & { side: Side }): JSX.Element {
  const player = (): Paper['players'][Side] => props.paper.players[props.side];
  const isUp = (): boolean => takesTurns(props.paper.step) && props.paper.order.turn === props.side;
  const doing = (action: Action): { disabled: boolean; onClick: () => void } => ({
    disabled: !!refuseOnPaper(props.paper, action),
    onClick: () => act(props, action),
  });
  const tally = (what: 'life' | 'deck', by: number): ReturnType<typeof doing> =>
    doing({ type: 'tally', who: props.side, what, by: Math.max(by, -player()[what] || -1) });

  return (
    <section class={styles.score} aria-label={t(player().name)} data-up={isUp()}>
      <Plate
        side={props.side}
        vitals={player()}
        deck={player().deck}
        isNear={props.side === 'sun'}
        isFirst={props.side === props.paper.first}
      />
      <Show when={!props.paper.result && props.battle.mySeats().length > 0}>
        <For each={['life', 'deck'] as const}>
          {(what) => (
            <div class={styles.tally}>
              <Button
                label={referee.tally(what, -1)}
                icon={<Minus />}
                iconOnly
                {...tally(what, -1)}
              />
              <span>{t(referee.figures[what])}</span>
              <Button label={referee.tally(what, 1)} icon={<Plus />} iconOnly {...tally(what, 1)} />
            </div>
          )}
        </For>
        <Show when={props.paper.step === 'check'}>
          <Button
            label={referee.accident}
            tone="danger"
            guarded
            {...doing({ type: 'accident', who: props.side })}
          />
        </Show>
        <Show when={props.paper.step === 'damage'}>
          <div class={styles.blows}>
            <For each={BLOWS}>
              {(blow) => (
                <Button
                  label={`−${blow}`}
                  aria-label={t(referee.tally('life', -blow))}
                  tone="danger"
                  {...tally('life', -blow)}
                />
              )}
            </For>
          </div>
        </Show>
      </Show>
      <Show when={player().deck < DECK_FLOOR && props.paper.step === 'start'}>
        <p class={styles.floor} role="status">
          {t(referee.floor(DECK_FLOOR - player().deck))}
        </p>
      </Show>
    </section>
  );
}

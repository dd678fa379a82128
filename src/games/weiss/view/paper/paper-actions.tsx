import type { JSX } from '@solidjs/web';
import { createSignal, For, Show } from 'solid-js';
import { words } from '../../../../ui/i18n/words';
import { ariaState } from '../../../../ui/aria';
import { Button } from '../../../../ui/button';
import { Ask, ButtonRow } from '../../../../ui/cards/dock';
import type { BattleProps } from '../../../../ui/game-view';
import { range } from '../../../../engine/lists';
import type { Text } from '../../../../engine/text';
import type { Action } from '../../rules/actions';
import type { Step } from '../../rules/script';
import type { Weiss } from '../../rules/types';
import { otherSeat, type Seat } from '../../rules/vocabulary';
import { OddsButton } from '../odds/odds-sheet';
import { Pad } from './pad';

const say = {
  open: { en: 'Longer effect', ja: '複数手順の効果' },
  close: { en: 'Finish the effect', ja: '解決を終える' },
  twice: { en: 'Two checks', ja: 'チェック2回' },
};

interface Deed {
  label: Text;
  /** What its number is, where it takes one. */
  number?: Text;
  action(of: Seat, count: number, checks: number): Action;
}

const cards = { en: 'How many cards?', ja: '枚数は？' };
const step = (of: Seat, step: Step): Action => ({ type: 'perform', of, step });

const ATTACK: Deed = {
  label: { en: 'Attack', ja: 'アタック' },
  number: { en: 'Soul?', ja: 'ソウルは？' },
  action: (of, soul, checks) => ({ type: 'strike', of, soul, checks }),
};

const DEEDS: Deed[] = [
  ATTACK,
  {
    label: { en: 'Take damage', ja: 'ダメージを受ける' },
    number: { en: 'How much damage?', ja: 'ダメージは？' },
    action: (of, amount) => step(otherSeat(of), { do: 'damage', amount }),
  },
  {
    label: { en: 'Trigger check', ja: 'トリガーのみ' },
    action: (of) => ({ type: 'strike', of, checks: 1 }),
  },
  { label: { en: 'Draw', ja: '1枚引く' }, action: (of) => step(of, { do: 'draw', count: 1 }) },
  {
    label: { en: 'Pay stock', ja: 'コストを払う' },
    number: cards,
    action: (of, count) => step(of, { do: 'top', from: 'stock', to: 'waiting', count }),
  },
  {
    label: { en: 'Brainstorm', ja: '集中' },
    number: cards,
    action: (of, count) => step(of, { do: 'flip', count }),
  },
  {
    label: { en: 'Mill', ja: '山札を控え室へ' },
    number: cards,
    action: (of, count) => step(of, { do: 'top', from: 'deck', to: 'waiting', count }),
  },
  {
    label: { en: 'Play a character', ja: 'キャラを出す' },
    action: (of) => ({ type: 'carry', of, from: 'hand', to: 'stage' }),
  },
];

interface PaperActionsProps extends BattleProps<Weiss> {
  of: Seat;
  act: (action: Action) => void;
  onOdds: () => void;
}

export function PaperActions(props: PaperActionsProps): JSX.Element {
  const [deed, setDeed] = createSignal<Deed>();
  const [twice, setTwice] = createSignal(false);

  function perform(chosen: Deed, count: number): void {
    const action = chosen.action(props.of, count, twice() ? 2 : 1);
    setDeed(undefined);
    setTwice(false);
    props.act(action);
  }

  return (
    <Show
      when={deed()}
      keyed
      fallback={
        <>
          <Pad columns={4}>
            <For each={DEEDS}>
              {(one) => (
                <Button
                  label={one.label}
                  tone={one === ATTACK ? 'primary' : undefined}
                  onClick={() => (one.number ? setDeed(one) : perform(one, 1))}
                />
              )}
            </For>
          </Pad>
          <ButtonRow battle={props.battle}>
            <Button
              label={props.battle.state.open ? say.close : say.open}
              tone={props.battle.state.open ? 'primary' : undefined}
              onClick={() => props.act({ type: props.battle.state.open ? 'close' : 'open' })}
            />
            <OddsButton onClick={props.onOdds} />
          </ButtonRow>
        </>
      }
    >
      {(chosen) => (
        <>
          <Pad columns={5} size="large">
            <For each={range(10).map((index) => index + (chosen === ATTACK ? 0 : 1))}>
              {(count) => <Button label={String(count)} onClick={() => perform(chosen, count)} />}
            </For>
          </Pad>
          <ButtonRow>
            <Ask text={chosen.number} />
            <Show when={chosen === ATTACK}>
              <Button
                label={say.twice}
                aria-pressed={ariaState(twice())}
                onClick={() => setTwice(!twice())}
              />
            </Show>
            <Button label={words.cancel} onClick={() => setDeed(undefined)} />
          </ButtonRow>
        </>
      )}
    </Show>
  );
}

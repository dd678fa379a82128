import type { JSX } from '@solidjs/web';
import { For, Show } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { Button } from '../../../../ui/button';
import { Ask, ButtonRow } from '../../../../ui/cards/dock';
import { Board, Dock } from '../../../../ui/regions';
import { prompts } from '../../i18n/prompts';
import { referee } from '../../i18n/referee';
import { terms } from '../../i18n/terms';
import { PAPER_STEPS, takesTurns } from '../../rules/paper';
import { SIDES } from '../../rules/sides';
import { verdictOn } from '../../rules/vitals';
import { Outcome } from '../outcome';
import styles from './paper.module.css';
import { act, type PaperProps, Score } from './score';

export function PaperScreen(props: PaperProps): JSX.Element {
  return (
    <>
      <Board>
        <div class={styles.sheet}>
          <div class={styles.step}>
            <ol aria-hidden="true">
              <For each={PAPER_STEPS}>{(step) => <li data-now={step === props.paper.step} />}</For>
            </ol>
            <h2>{t(terms.steps[props.paper.step])}</h2>
            <p class="hint">{t(referee.advice[props.paper.step])}</p>
          </div>
          <For each={SIDES}>{(side) => <Score {...props} side={side} />}</For>
        </div>
      </Board>
      <Dock>
        <Show when={!props.paper.result} fallback={<Outcome battle={props.battle} />}>
          <Steps {...props} />
        </Show>
      </Dock>
    </>
  );
}

function Steps(props: PaperProps): JSX.Element {
  const isDecided = (): boolean => !!verdictOn(props.paper);
  const isTurnBound = (): boolean => takesTurns(props.paper.step) && !isDecided();
  const stepsToDamage = (): number =>
    PAPER_STEPS.indexOf('damage') - PAPER_STEPS.indexOf(props.paper.step);
  const isAfterBattle = (): boolean => isTurnBound() && props.paper.step !== 'before';

  function skipToDamage(): void {
    // All but the first count as automatic, so that one undo takes back the one tap.
    for (let nth = 0, steps = stepsToDamage(); nth < steps; nth++) {
      if (!act(props, { type: 'next' }, nth > 0)) return;
    }
  }

  return (
    <>
      <Show when={isTurnBound()}>
        <Ask
          text={referee.turn(
            props.paper.players[props.paper.order.turn].name,
            props.paper.order.passes,
          )}
        />
      </Show>
      <Show when={props.battle.mySeats().length > 0}>
        <Show when={isTurnBound()}>
          <ButtonRow>
            <Button
              label={referee.resolved}
              guarded
              onClick={() => act(props, { type: 'resolve' })}
            />
            <Button label={prompts.pass} onClick={() => act(props, { type: 'pass' })} />
          </ButtonRow>
        </Show>
        <ButtonRow battle={props.battle}>
          <Show when={isAfterBattle() && stepsToDamage() > 1}>
            <Button label={referee.toDamage} onClick={skipToDamage} />
          </Show>
          <Button
            label={isDecided() ? referee.finish : isTurnBound() ? referee.skip : referee.next}
            tone="primary"
            guarded
            onClick={() => act(props, { type: 'next' })}
          />
        </ButtonRow>
      </Show>
    </>
  );
}

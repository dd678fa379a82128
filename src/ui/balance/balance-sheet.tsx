import type { JSX } from '@solidjs/web';
import { createMemo, createSignal, Show } from 'solid-js';
import { Dealer, type Sealer } from '../../engine/secrets/dealer';
import { type Name, Problem, type Text } from '../../engine/text';
import { t } from '../i18n/translate';
import { ariaState } from '../aria';
import { Button } from '../button';
import { Notice } from '../notice';
import { Sheet } from '../sheet';
import styles from './balance.module.css';
import { type Labels, Results } from './results';
import { createRun } from './run';
import type { Experiment, Trial } from './trials';

const GAMES = 1000;

export const balanceTitle = { en: 'Test the balance', ja: 'バランスを試す' };

const messages = {
  played: (games: number): Text => ({
    en: `${games} of ${GAMES} battles`,
    ja: `${GAMES}戦中${games}戦`,
  }),
  stop: { en: 'Stop', ja: '中止' },
  again: { en: 'Start again', ja: 'やり直す' },
  failed: { en: 'The battles could not be run.', ja: '戦闘を実行できませんでした。' },
};

export interface BalanceProps {
  game: string;
  /** What to play. It may throw a Problem, which is shown. The run starts anew when this changes. */
  trials: (seal: Sealer) => Trial[];
  labels: Labels;
  /** How the bots play, in a sentence. */
  method: Name;
  /** Controls for what is played. */
  children?: JSX.Element;
}

export function BalanceSheet(props: BalanceProps & { onClose: () => void }): JSX.Element {
  const [attempt, setAttempt] = createSignal(0);
  const prepared = createMemo((): Experiment | Problem => {
    const { seal, secrets } = new Dealer({ key: String(attempt()), openings: {} });
    try {
      return { game: props.game, trials: props.trials(seal), secrets, games: GAMES };
    } catch (error) {
      if (error instanceof Problem) return error;
      throw error;
    }
  });

  function show(experiment: Experiment): JSX.Element {
    const run = createRun(experiment);
    const played = (): number => run.tally()?.games ?? 0;
    return (
      <>
        <div class={`row ${styles.progress}`}>
          <label class="grow">
            <small role="status" aria-busy={ariaState(run.status() === 'running')}>
              {t(messages.played(played()))}
            </small>
            <progress value={played()} max={GAMES} />
          </label>
          <Show when={played() < GAMES}>
            <Button
              label={run.status() === 'running' ? messages.stop : messages.again}
              onClick={() => (run.status() === 'running' ? run.stop() : setAttempt(attempt() + 1))}
            />
          </Show>
        </div>
        <Show when={run.status() === 'failed'}>
          <Notice text={messages.failed} tone="bad" />
        </Show>
        <Show when={run.tally()}>
          {(tally) => <Results tally={tally()} labels={props.labels} />}
        </Show>
      </>
    );
  }

  return (
    <Sheet title={balanceTitle} onClose={props.onClose}>
      {props.children}
      <Show when={prepared()} keyed>
        {(it) => (it instanceof Problem ? <Notice text={it.text} tone="bad" /> : show(it))}
      </Show>
      <p class="hint">{t(props.method)}</p>
    </Sheet>
  );
}

import type { JSX } from '@solidjs/web';
import { Show } from 'solid-js';
import {
  getHealthBars,
  getConfidenceInterval,
  getLengthBars,
  getMeanLength,
  type Tally,
} from '../../bots/tally';
import { en, ja, type Name, type Text } from '../../engine/text';
import { t } from '../i18n/translate';
import { Notice } from '../notice';
import styles from './balance.module.css';
import { Chart } from './chart';

const MAX_BARS = 10;

const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** In whole per cents, and never narrower than it is. */
const outwards = ([low, high]: [number, number]): [number, number] => [
  Math.max(0, Math.floor(low * 100)),
  Math.min(100, Math.ceil(high * 100)),
];

const messages = {
  wins: (who: Name): Text => ({ en: `${en(who)} wins`, ja: `${ja(who)}の勝率` }),
  interval: (low: number, high: number): Text => ({
    en: `95% interval: ${low}% to ${high}%`,
    ja: `95%信頼区間：${low}%〜${high}%`,
  }),
  others: (lost: number, drawn: number): Text => ({
    en: `Lost ${percent(lost)}, drawn ${percent(drawn)}`,
    ja: `負け${percent(lost)}、引き分け${percent(drawn)}`,
  }),
  length: (unit: Name, mean: number): Text => ({
    en: `${en(unit)}: ${mean.toFixed(1)} on average`,
    ja: `${ja(unit)}：平均${mean.toFixed(1)}`,
  }),
  left: (what: Name, who: Name): Text => ({
    en: `${en(who)}: % of ${en(what)} left`,
    ja: `${ja(who)}の残り${ja(what)}（%）`,
  }),
  stuck: (games: number): Text => ({
    en: `${games} of the battles could not be played to the end.`,
    ja: `${games}戦は最後まで進められませんでした。`,
  }),
};

/** What a game calls the things that are charted. */
export interface Labels {
  ours: Name;
  theirs: Name;
  length: Name;
  health: Name;
}

export function Results(props: { tally: Tally; labels: Labels }): JSX.Element {
  const shareOf = (count = 0): number => count / props.tally.games;
  const rate = (): number => shareOf(props.tally.wins.ours);
  const interval = (): [number, number] =>
    getConfidenceInterval(props.tally.wins.ours ?? 0, props.tally.games);
  return (
    <>
      <div class={styles.rate}>
        <div class="row">
          <strong>{percent(rate())}</strong>
          <p class="grow">
            <b>{t(messages.wins(props.labels.ours))}</b>
            <small class="hint">{t(messages.interval(...outwards(interval())))}</small>
            <small class="hint">
              {t(messages.others(shareOf(props.tally.wins.theirs), shareOf(props.tally.draws)))}
            </small>
          </p>
        </div>
        <div
          class={styles.scale}
          style={{ '--low': interval()[0], '--rate': rate(), '--high': interval()[1] }}
        />
      </div>
      <Show when={props.tally.stuck > 0}>
        <Notice text={messages.stuck(props.tally.stuck)} tone="bad" />
      </Show>
      <Chart
        title={messages.length(props.labels.length, getMeanLength(props.tally))}
        bars={getLengthBars(props.tally, MAX_BARS)}
      />
      <Chart
        title={messages.left(props.labels.health, props.labels.ours)}
        bars={getHealthBars(props.tally, 'ours')}
        tone="ours"
      />
      <Chart
        title={messages.left(props.labels.health, props.labels.theirs)}
        bars={getHealthBars(props.tally, 'theirs')}
        tone="theirs"
      />
    </>
  );
}

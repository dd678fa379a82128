import type { JSX } from '@solidjs/web';
import { createMemo, createSignal, For, Show, snapshot, untrack } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { Button } from '../../../../ui/button';
import { addLabel } from '../../../../ui/cards/labels';
import { Choice, Toggle } from '../../../../ui/fields';
import { Percent, X } from '../../../../ui/icons';
import { Sheet } from '../../../../ui/sheet';
import { Stepper } from '../../../../ui/stepper';
import type { Sight } from '../../../../engine/secrets/dealer';
import { joinNames, type Text } from '../../../../engine/text';
import { seatNames } from '../../i18n/terms';
import { attackerAt, defenderAt, listOf, likelyHits, USUAL_ATTACKER } from '../../odds/at-table';
import { type Attacker, type BestOrder, Calculator, cancelChance, type Hit } from '../../odds/odds';
import type { State } from '../../rules/state';
import {
  CLOCK_SIZE,
  LOSING_LEVEL,
  MAX_CLIMAXES,
  otherSeat,
  type Seat,
  SEATS,
} from '../../rules/vocabulary';
import { createBestOrder } from './best-order';
import { type Bar, Chart, percent } from './chart';
import styles from './odds.module.css';

const MOST_HITS = 12;
const DAMAGES = [1, 2, 3, 4, 5, 6, 7];

const oddsTitle = { en: 'Odds', ja: '確率' };

const say = {
  who: { en: 'Who takes the damage', ja: 'ダメージを受ける側' },
  cancel: { en: 'Chance to cancel, in %, by damage', ja: 'ダメージ別のキャンセル率（%）' },
  hits: { en: 'The attacks, in order', ja: 'アタックの内容と順番' },
  check: { en: 'Add with a trigger check', ja: 'トリガーチェックありで追加' },
  lethal: { en: 'Lethal', ja: '決着する確率' },
  taken: { en: 'Cards taken, in %. Striped is lethal.', ja: '受ける枚数の分布（%）。縞は決着。' },
  isBest: { en: 'No other order is likelier.', ja: 'この順番が最善です。' },
  cutShort: {
    en: 'The search was cut short. An untried order may be likelier.',
    ja: '探索を途中で打ち切りました。もっと良い順番があるかもしれません。',
  },
  working: { en: 'Trying other orders…', ja: 'ほかの順番を計算中…' },
  built: { en: 'Climaxes in the whole deck', ja: 'デッキ全体のクライマックス' },
  souls: { en: 'Attacker’s soul triggers, of 50', ja: '攻撃側のソウルトリガー（50枚中）' },
  add: (amount: number): Text => ({ en: `Add ${amount}`, ja: `${amount}を追加` }),
  order({ hits, lethal, complete }: BestOrder): Text {
    const { en, ja } = joinNames(hits.map(nameOf));
    return {
      en: `${complete ? 'Best' : 'Better'} order: ${en} (${percent(lethal)}%)`,
      ja: `${complete ? '最善の' : 'より良い'}順番：${ja}（${percent(lethal)}%）`,
    };
  },
  basis: (deck: number, cards: number, climaxes: number): Text => ({
    en: `Deck ${deck}. Unseen cards: ${cards}; climaxes among them: ${climaxes}.`,
    ja: `山札${deck}枚。見えていない${cards}枚のうち、クライマックスは${climaxes}枚。`,
  }),
};

const nameOf = (hit: Hit): Text =>
  typeof hit === 'number'
    ? { en: `${hit} damage`, ja: `${hit}点` }
    : { en: `soul ${hit.soul}`, ja: `ソウル${hit.soul}` };

export const OddsButton = (props: { iconOnly?: boolean; onClick: () => void }): JSX.Element => (
  <Button {...props} label={oddsTitle} icon={<Percent />} />
);

interface OddsSheetProps {
  state: State;
  /** It is new after every move, which is what the odds follow. */
  sight: Sight;
  defender: Seat;
  onClose: () => void;
}

export function OddsSheet(props: OddsSheetProps): JSX.Element {
  const state = untrack(() => snapshot(props.state));
  const [seat, setSeat] = createSignal(untrack(() => props.defender));
  const [hits, setHits] = createSignal(likelyHits(state, otherSeat(untrack(seat))));
  const [withCheck, setWithCheck] = createSignal(true);
  const [built, setBuilt] = createSignal(MAX_CLIMAXES);
  const [souls, setSouls] = createSignal(USUAL_ATTACKER.soulTriggers);

  const defender = createMemo(() => defenderAt(state, seat(), props.sight, built()));
  const known = createMemo(() => {
    const own = attackerAt(state, otherSeat(seat()), props.sight);
    return own && own.cards >= hits().length ? own : undefined;
  });
  const attacker = (): Attacker => known() ?? { ...USUAL_ATTACKER, soulTriggers: souls() };
  const odds = createMemo(() => new Calculator(defender(), hits(), attacker()).odds());
  const spread = (): Bar[] => {
    const { level, clock } = defender();
    const fatal = (LOSING_LEVEL - level) * CLOCK_SIZE - clock.cards;
    return odds().taken.map((chance, label) => ({ label, chance, lethal: label >= fatal }));
  };

  const best = createBestOrder(() => [defender(), hits(), attacker()]);
  const better = (): ReturnType<typeof best> =>
    (best()?.lethal ?? 0) > odds().lethal + 1e-9 ? best() : undefined;

  return (
    <Sheet title={oddsTitle} onClose={props.onClose}>
      <Choice
        label={say.who}
        options={addLabel(SEATS, seatNames)}
        value={seat()}
        onChange={setSeat}
      />
      <h3>{t(say.hits)}</h3>
      <div class={styles.keys}>
        <For each={DAMAGES}>
          {(soul) => (
            <Button
              label={`+${soul}`}
              aria-label={t(say.add(soul))}
              disabled={hits().length >= MOST_HITS}
              onClick={() => setHits([...hits(), withCheck() ? { soul } : soul])}
            />
          )}
        </For>
      </div>
      <div class={styles.hits}>
        <For keyed={false} each={hits()}>
          {(hit, index) => (
            <Button
              label={nameOf(hit())}
              icon={<X />}
              onClick={() => setHits(hits().toSpliced(index, 1))}
            />
          )}
        </For>
      </div>
      <p class={styles.lethal}>
        {t(say.lethal)}
        <output aria-label={t(say.lethal)}>{percent(odds().lethal)}%</output>
      </p>
      <Chart title={say.taken} bars={spread()} />

      <Show when={better()}>
        {(order) => (
          <Button label={say.order(order())} tone="primary" onClick={() => setHits(order().hits)} />
        )}
      </Show>
      <Show when={!better() || !best()?.complete}>
        <p class="hint">
          {t(best() ? (best()?.complete ? say.isBest : say.cutShort) : say.working)}
        </p>
      </Show>
      <Chart
        title={say.cancel}
        bars={DAMAGES.map((label) => ({ label, chance: cancelChance(defender(), label) }))}
      />
      <Toggle label={say.check} value={withCheck()} onChange={setWithCheck} />
      <p class="hint">
        {t(say.basis(defender().deck.length, defender().unseen.cards, defender().unseen.climaxes))}
      </p>
      <Show when={!known()}>
        <Stepper label={say.souls} least={0} most={50} value={souls()} onChange={setSouls} />
      </Show>
      <Show when={!state.paper && !listOf(state.players[seat()], props.sight)}>
        <Stepper label={say.built} least={0} most={20} value={built()} onChange={setBuilt} />
      </Show>
    </Sheet>
  );
}

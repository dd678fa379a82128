import type { JSX } from '@solidjs/web';
import { createSignal, For, Show } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { Button } from '../../../../ui/button';
import { addLabel } from '../../../../ui/cards/labels';
import { createDraft } from '../../../../ui/draft';
import { Choice, Toggle } from '../../../../ui/fields';
import { Sheet } from '../../../../ui/sheet';
import { Stepper } from '../../../../ui/stepper';
import { asks } from '../../i18n/asks';
import { placeNames } from '../../i18n/terms';
import { type Step, TOP_ZONES } from '../../rules/script';
import { DECK_SIZE, type Place, type Zone } from '../../rules/vocabulary';
import { DESTINATIONS } from './card-tools';
import type { Chair } from './chair';
import { COMMON_STEPS } from './common-steps';

const say = {
  kind: { en: 'What to do', ja: '操作の種類' },
  pay: { en: 'Pay', ja: 'コスト' },
  common: { en: 'Effects', ja: '効果' },
  move: { en: 'Move', ja: '移動' },
  count: { en: 'How many', ja: '枚数・点数' },
  foe: { en: 'The opponent’s cards', ja: '相手のカード' },
  stock: { en: 'Stock', ja: 'ストック' },
  discard: { en: 'Cards from the hand', ja: '手札を控え室に' },
  clock: { en: 'Top cards to the clock', ja: '山札の上をクロックに' },
  rest: { en: 'Characters to rest', ja: 'レストするキャラ' },
  restSelf: { en: 'Rest this card', ja: 'このカードをレスト' },
  payIt: { en: 'Pay it all', ja: 'まとめて払う' },
  payHint: {
    en: 'A refresh or level-up waits until all of it is paid.',
    ja: 'リフレッシュやレベルアップは、支払いがすべて済んでからです。',
  },
  from: { en: 'From', ja: '移動元' },
  to: { en: 'To', ja: '移動先' },
  top: { en: 'Move from the top', ja: '上から動かす' },
  bottom: { en: 'Move from the bottom', ja: '下から動かす' },
  choose: { en: 'Choose the cards', ja: '選んで動かす' },
};

const SOURCES: Zone[] = [...TOP_ZONES, 'hand', 'markers'];
const COST_PARTS = ['stock', 'discard', 'clock', 'rest'] as const;

/** The steps of an ability that is run by hand. Those about one card are on that card's sheet. */
export function StepsSheet(props: { chair: Chair }): JSX.Element {
  const [tab, setTab] = createSignal<'pay' | 'common' | 'move'>('common');
  const [count, setCount] = createSignal(1);
  const [foe, setFoe] = createSignal(false);
  const [from, setFrom] = createSignal<Zone>('deck');
  const [to, setTo] = createSignal<Place>('stock');
  const [cost, setCost] = createDraft({ stock: 0, discard: 0, clock: 0, rest: 0, restSelf: false });
  const close = (): void => props.chair.setPeek(undefined);
  const perform = (step: Step): void => {
    if (props.chair.act({ type: 'step', step })) close();
  };
  const moving = (): { to: Place; count: number; foe: boolean } => ({
    to: to(),
    count: count(),
    foe: foe(),
  });

  return (
    <Sheet title={asks.steps} onClose={close}>
      <Choice
        label={say.kind}
        options={addLabel(['pay', 'common', 'move'], say)}
        value={tab()}
        onChange={setTab}
      />
      <Show when={tab() === 'pay'}>
        <For each={COST_PARTS}>
          {(part) => (
            <Stepper
              label={say[part]}
              least={0}
              most={20}
              value={cost[part]}
              onChange={(value) => setCost({ [part]: value })}
            />
          )}
        </For>
        <Toggle
          label={say.restSelf}
          value={cost.restSelf}
          onChange={(restSelf) => setCost({ restSelf })}
        />
        <p class="hint">{t(say.payHint)}</p>
        <Button
          label={say.payIt}
          tone="primary"
          onClick={() => perform({ do: 'pay', cost: { ...cost }, steps: [], forced: true })}
        />
      </Show>
      <Show when={tab() !== 'pay'}>
        <Stepper label={say.count} least={1} most={DECK_SIZE} value={count()} onChange={setCount} />
        <Toggle label={say.foe} value={foe()} onChange={setFoe} />
      </Show>
      <Show when={tab() === 'common'}>
        <div class="pairs">
          <For each={COMMON_STEPS}>
            {([label, step]) => (
              <Button
                label={label}
                disabled={foe() && !('foe' in step(1, true))}
                onClick={() => perform(step(count(), foe()))}
              />
            )}
          </For>
        </div>
      </Show>
      <Show when={tab() === 'move'}>
        <Choice
          label={say.from}
          options={addLabel(SOURCES, placeNames)}
          value={from()}
          onChange={setFrom}
        />
        <Choice
          label={say.to}
          options={addLabel(DESTINATIONS, placeNames)}
          value={to()}
          onChange={setTo}
        />
        <div class="pairs">
          <Show when={TOP_ZONES.find((zone) => zone === from())}>
            {(zone) => (
              <>
                <Button
                  label={say.top}
                  onClick={() => perform({ do: 'top', from: zone(), ...moving() })}
                />
                <Button
                  label={say.bottom}
                  onClick={() => perform({ do: 'top', from: zone(), bottom: true, ...moving() })}
                />
              </>
            )}
          </Show>
          <Button
            label={say.choose}
            onClick={() => perform({ do: 'pick', from: from(), upTo: true, ...moving() })}
          />
        </div>
      </Show>
    </Sheet>
  );
}

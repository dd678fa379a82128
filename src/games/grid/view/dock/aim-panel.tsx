import type { JSX } from '@solidjs/web';
import { For, Show } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { words } from '../../../../ui/i18n/words';
import { Token } from '../../../../ui/board/token';
import { Button } from '../../../../ui/button';
import { ChevronLeft } from '../../../../ui/icons';
import type { Name } from '../../../../engine/text';
import { describeAbility, describeWorking } from '../../i18n/ability-text';
import { spiritChance } from '../../rules/influence';
import type { Unit } from '../../rules/state';
import type { Aiming, AimRequest } from '../aiming';
import { abilityName, unitSummary } from '../condition';
import type { GridBattle } from '../seating';
import { Chip } from './chip';
import { Panel } from './panel';
import styles from './panel.module.css';

const say = {
  use: { en: 'Use', ja: '使う' },
  arm: { en: 'Arm', ja: '構える' },
  aim: { en: 'Tap a lit target', ja: '光る対象をタップ' },
  summon: { en: 'Tap who and where', ja: '呼ぶ人とマスをタップ' },
};

/** The words with the rolls that would follow. */
function withChance(text: Name, { ability: { success }, arms, rate }: AimRequest): string {
  const rolls = [rate ?? [], success < 100 && !arms ? success : []].flat();
  return t(text) + (rolls.length > 0 ? ` · ${rolls.join('% × ')}%` : '');
}

export function AimPanel(props: { battle: GridBattle; aiming: Aiming }): JSX.Element {
  const request = (): AimRequest => props.aiming.request;
  const callsReserver = (): boolean => props.aiming.listed().some(({ place }) => place === 'bench');

  function detail(unit: Unit): Name {
    const { state, ability } = request();
    if (unit.place === 'bench') return abilityName(unit);
    if (!ability.spiritAttack) return unitSummary(state, unit);
    const chance = spiritChance(state, unit);
    return { en: `works ${chance}%`, ja: `精神攻撃${chance}%` };
  }

  return (
    <Panel
      battle={props.battle}
      note={
        <>
          <Show when={props.aiming.obstacle}>{(obstacle) => <mark>{t(obstacle())} </mark>}</Show>
          <strong>{t(request().ability.name)}</strong>{' '}
          {t((request().arms ? describeAbility : describeWorking)(request().ability))}
        </>
      }
      chips={
        <For each={props.aiming.listed()}>
          {(unit) => (
            <Chip
              icon={<Token of={unit} />}
              title={unit.name}
              detail={detail(unit)}
              pressed={props.aiming.isMarked?.(unit)}
              commits
              isNext={!props.aiming.onlyAim}
              onClick={() => props.aiming.pick(unit)}
            />
          )}
        </For>
      }
    >
      <Show when={request().cancel}>
        <Button
          label={words.back}
          icon={<ChevronLeft />}
          iconOnly
          onClick={() => request().cancel?.()}
        />
      </Show>
      <Show
        when={props.aiming.onlyAim}
        fallback={
          <p class={styles.prompt}>
            {!props.aiming.obstacle &&
              withChance(callsReserver() ? say.summon : say.aim, request())}
          </p>
        }
      >
        {(aim) => (
          <Button
            class="grow"
            tone="primary"
            label={withChance(request().arms ? say.arm : say.use, request())}
            onClick={() => request().commit(aim())}
          />
        )}
      </Show>
    </Panel>
  );
}

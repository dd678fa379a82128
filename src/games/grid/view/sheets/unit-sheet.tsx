import type { JSX } from '@solidjs/web';
import { createMemo, createSignal, For, Show } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { Token } from '../../../../ui/board/token';
import { usePhoneHolder } from '../../../../ui/phone-holder';
import { PrivacyScreen } from '../../../../ui/privacy-screen';
import { Sheet } from '../../../../ui/sheet';
import { asLabel, signed } from '../../../../engine/phrasing';
import { joinNames, type Text } from '../../../../engine/text';
import { terms } from '../../i18n/terms';
import { type Ability, STATS } from '../../rules/ability';
import { activationRate, borneBy, fieldsOn, statOf } from '../../rules/influence';
import { knownAbility } from '../../rules/orders';
import { hasBegun, type Lasting, type State, type Unit } from '../../rules/state';
import { AbilityCard } from '../ability-card';
import styles from '../cards.module.css';
import { conditionsOf, whereabouts } from '../condition';
import { UnitTools } from '../rulings/unit-tools';
import { type GridBattle, mayCorrect, playsBothTeams } from '../seating';
import { LastingCard } from './lasting-card';

const say = {
  affected: { en: 'What affects it', ja: '受けている効果' },
  sustains: { en: 'What it has cast', ja: '術者になっている効果' },
  peek: { en: 'Look at the secret ability', ja: 'シークレット能力を見る' },
  hidden: { en: 'Its ability is secret until first used.', ja: '能力は初使用まで非公開です。' },
  roles: {
    starter: { en: 'Starter', ja: 'スタメン' },
    reserver: { en: 'Reserver', ja: 'リザーバー' },
    guest: { en: 'Summon-only', ja: '召喚専用' },
  },
};

function standing(state: State, unit: Unit): Text {
  const leads = unit.leader ? [terms.leader] : [];
  const post = hasBegun(state) ? [say.roles[unit.role], whereabouts(unit)] : [];
  return joinNames([terms.sides[unit.side], ...leads, ...post]);
}

function StatLine(props: { state: State; unit: Unit }): JSX.Element {
  return (
    <dl class={styles.stats}>
      <For each={STATS}>
        {(stat) => {
          const now = (): number => statOf(props.state, props.unit, stat);
          const change = (): number => now() - props.unit.full[stat];
          return (
            <div>
              <dt class="hint">{t(asLabel(terms.stats[stat]))}</dt>
              <dd>
                {now()}
                <Show when={change() !== 0}>
                  <small> {signed(change())}</small>
                </Show>
              </dd>
            </div>
          );
        }}
      </For>
    </dl>
  );
}

interface UnitSheetProps {
  battle: GridBattle;
  unit: Unit;
  /** Goes on to aim an effect that a ruling has this character cast. */
  onImpose?: (ability: Ability) => void;
  onClose: () => void;
}

export function UnitSheet(props: UnitSheetProps): JSX.Element {
  const holder = usePhoneHolder();
  const [peeks, setPeeks] = createSignal(false);
  const state = (): State => props.battle.state;
  const ability = createMemo(() => knownAbility(props.unit, props.battle.sight()));
  const isSecret = (): boolean => typeof props.unit.ability === 'string';
  const isVeiled = (): boolean =>
    isSecret() && playsBothTeams(props.battle) && !(peeks() && holder?.mayShow(props.unit.side));
  const revealAbility = (): void => {
    holder?.claim(props.unit.side);
    setPeeks(true);
  };
  const borne = (): Lasting[] => [
    ...borneBy(state(), props.unit, 'summon'),
    ...borneBy(state(), props.unit, 'attached'),
    ...fieldsOn(state(), props.unit),
  ];
  const cast = (): Lasting[] =>
    state().lasting.filter(
      (lasting) => lasting.caster === props.unit.id && !borne().includes(lasting),
    );
  const section = (heading: Text, list: Lasting[]): JSX.Element => (
    <Show when={list.length > 0}>
      <h3>{t(heading)}</h3>
      <For each={list}>{(lasting) => <LastingCard battle={props.battle} lasting={lasting} />}</For>
    </Show>
  );

  return (
    <Sheet title={props.unit.name} onClose={props.onClose}>
      <div class="row">
        <Token of={props.unit} size={48} />
        <div class="grow">
          <p>{t(standing(state(), props.unit))}</p>
          <For each={conditionsOf(state(), props.unit)}>
            {({ name, lasts }) => lasts && <p class="hint">{`${t(asLabel(name))}: ${t(lasts)}`}</p>}
          </For>
        </div>
      </div>
      <StatLine state={state()} unit={props.unit} />
      <Show
        when={ability()}
        fallback={<p class="hint">{t(isSecret() ? say.hidden : terms.noAbility)}</p>}
      >
        {(known) => (
          <Show
            when={!isVeiled()}
            fallback={
              <PrivacyScreen
                whose={terms.sides[props.unit.side]}
                label={say.peek}
                onReveal={revealAbility}
              />
            }
          >
            <AbilityCard ability={known()} rate={activationRate(state(), props.unit, known())} />
          </Show>
        )}
      </Show>
      {section(say.affected, borne())}
      {section(say.sustains, cast())}
      <Show when={mayCorrect(props.battle)}>
        <UnitTools {...props} />
      </Show>
    </Sheet>
  );
}

import type { JSX } from '@solidjs/web';
import { createMemo, For, Show } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { words } from '../../../../ui/i18n/words';
import { DRAWINGS } from '../../../../ui/board/drawings';
import { Token } from '../../../../ui/board/token';
import { Button } from '../../../../ui/button';
import { Glyph } from '../../../../ui/glyph';
import { Route, X } from '../../../../ui/icons';
import { toast } from '../../../../ui/toast';
import { itemAt } from '../../../../engine/lists';
import { en, ja, type Name, type Text } from '../../../../engine/text';
import { terms } from '../../i18n/terms';
import type { Ability } from '../../rules/ability';
import { cellName } from '../../rules/board';
import { isPrimed } from '../../rules/counters';
import { activationRate, attackOdds } from '../../rules/influence';
import { enemiesAt } from '../../rules/movement';
import { knownAbility, refuseAttack, refuseUser } from '../../rules/orders';
import type { State, Unit } from '../../rules/state';
import type { Command } from '../command';
import { unitSummary } from '../condition';
import { arrival, crossingsOf, routesTo } from '../forecast';
import type { Plan } from '../map/control';
import { type GridBattle, playsBothTeams } from '../seating';
import { Chip } from './chip';
import { Panel } from './panel';

const say = {
  where: {
    en: 'Tap a lit cell to move, or act from here.',
    ja: '光るマスをタップして移動、またはその場で行動。',
  },
  wait: { en: 'Wait', ja: '待機' },
  move: (to: string): Text => ({ en: `Move to ${to}`, ja: `${to}へ移動` }),
  details: { en: 'Details', ja: '詳細' },
  otherRoute: { en: 'Other route', ja: '別の経路' },
  next: { en: 'Tap the next piece to go on.', ja: '次の駒をタップすると確定します。' },
  attack: (name: Name): Text => ({ en: `Attack ${en(name)}`, ja: `${ja(name)}を攻撃` }),
  odds: ({ chance, damage }: ReturnType<typeof attackOdds>): Text => ({
    en: `${chance}% · ${damage} damage`,
    ja: `命中${chance}%・${damage}ダメージ`,
  }),
  armed: { en: ' · ⚠ counter', ja: '・⚠カウンター' },
  lookAway: { en: 'Others, look away', ja: '相手に見せないで' },
};

interface OrderPanelProps {
  battle: GridBattle;
  command: Command;
  plan: Plan;
  onAim: () => void;
  onInspect: (unit: Unit) => void;
}

export function OrderPanel(props: OrderPanelProps): JSX.Element {
  const here = (): [State, Unit] => [
    props.battle.plain(),
    itemAt(props.battle.plain().units, props.plan.unit.id),
  ];
  const there = createMemo(() => arrival(props.battle.state, props.plan));
  const base = (): { who: number; path: number[] } => ({
    who: props.plan.unit.id,
    path: props.plan.path,
  });
  const end = (): number => there()[1].cell;
  const isVeiled = (): boolean =>
    typeof props.plan.unit.ability === 'string' && playsBothTeams(props.battle);

  function summary(ability: Ability): Name {
    if (isVeiled()) return say.lookAway;
    const kind =
      ability.style === 'active' ? terms.types[ability.type] : terms.styles[ability.style];
    return ability.style === 'passive'
      ? kind
      : `${activationRate(...there(), ability)}% · ${t(kind)}`;
  }

  function aim(ability: Ability): void {
    const refusal = refuseUser(...there(), ability);
    if (refusal) toast(refusal);
    else props.onAim();
  }

  return (
    <Panel
      battle={props.battle}
      note={
        <>
          <strong>{t(props.plan.unit.name)}</strong>{' '}
          {props.plan.path.length > 0
            ? [props.plan.unit.cell, ...props.plan.path].map(cellName).join(' → ')
            : t(say.where)}
          <For each={crossingsOf(...here(), props.plan.path)}>
            {({ text, hostile }) => <> · {hostile ? <mark>⚠ {t(text)}</mark> : t(text)}</>}
          </For>
          <Show when={props.command.movesOnLeaving()}>
            {' '}
            <span class="hint">· {t(say.next)}</span>
          </Show>{' '}
        </>
      }
      chips={
        <>
          <For each={enemiesAt(there()[0], props.plan.unit.side, end())}>
            {(enemy) => (
              <Chip
                icon={<Glyph path={DRAWINGS.sword} />}
                commits
                isNext={props.plan.path.length > 0}
                title={say.attack(enemy.name)}
                detail={
                  t(say.odds(attackOdds(...there(), enemy))) +
                  (isPrimed(there()[0], enemy, 'attacked') ? t(say.armed) : '')
                }
                dimmed={refuseAttack(...there(), enemy) !== undefined}
                onClick={() => props.command.give({ type: 'attack', ...base(), target: enemy.id })}
                onLongPress={() => props.onInspect(enemy)}
              />
            )}
          </For>
          <Show when={knownAbility(props.plan.unit, props.battle.sight())}>
            {(ability) => (
              <Chip
                icon={<Glyph path={DRAWINGS.spark} />}
                title={isVeiled() ? terms.secret : ability().name}
                detail={summary(ability())}
                dimmed={!isVeiled() && refuseUser(...there(), ability()) !== undefined}
                onClick={() => aim(ability())}
                onLongPress={() => props.onInspect(props.plan.unit)}
              />
            )}
          </Show>
          <Chip
            icon={<Token of={props.plan.unit} />}
            title={say.details}
            detail={unitSummary(...there())}
            onClick={() => props.onInspect(props.plan.unit)}
          />
        </>
      }
    >
      <Button
        label={words.cancel}
        icon={<X />}
        iconOnly
        onClick={() => props.command.select(undefined)}
      />
      <Show when={props.plan.path.length > 0 && routesTo(...here(), end()).length > 1}>
        <Button
          label={say.otherRoute}
          icon={<Route />}
          iconOnly
          onClick={() => props.command.steer(end())}
        />
      </Show>
      <Button
        class="grow"
        tone="primary"
        label={props.plan.path.length > 0 ? say.move(cellName(end())) : say.wait}
        onClick={() => props.command.give({ type: 'wait', ...base() })}
      />
    </Panel>
  );
}

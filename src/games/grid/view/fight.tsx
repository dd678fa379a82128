import type { JSX } from '@solidjs/web';
import { createMemo, createSignal, Match, Show, Switch, untrack } from 'solid-js';
import { createKeyboardGuide } from '../../../ui/keyboard';
import { createPops } from '../../../ui/board/pops';
import { Button } from '../../../ui/button';
import type { BattleProps } from '../../../ui/game-view';
import { createPhoneHolder } from '../../../ui/phone-holder';
import { PhoneHolderProvider } from '../../../ui/phone-holder-provider';
import { PlayAgain } from '../../../ui/play-again';
import { Dock } from '../../../ui/regions';
import { Result } from '../../../ui/result';
import { game } from '../game';
import { groundsOf, verdictOf } from '../i18n/terms';
import type { Ability } from '../rules/ability';
import { type Unit, unitOf } from '../rules/state';
import type { Grid } from '../rules/types';
import { askedAim, imposedAim, orderedAim } from './aim-requests';
import { createAiming } from './aiming';
import { createCommand } from './command';
import { AimPanel } from './dock/aim-panel';
import { OrderPanel } from './dock/order-panel';
import styles from './dock/panel.module.css';
import { RulingPanel, VetPanel } from './dock/question-panels';
import { WatchPanel } from './dock/watch-panel';
import { InForce } from './in-force';
import { unitsIn } from './map/contents';
import type { MapControl, Plan } from './map/control';
import { popFor } from './map/pops';
import { Scene } from './map/scene';
import { getAskedSeat, playsBothTeams, promptOf } from './seating';
import { createInspector } from './sheets/inspector';
import { teamsTitle } from './sheets/rosters-sheet';

/** The battle from its first turn to its result. */
export function Fight(props: BattleProps<Grid>): JSX.Element {
  const battle = untrack(() => props.battle);
  const { state } = battle;
  const holder = createPhoneHolder(battle, {
    isShared: () => playsBothTeams(battle),
    askedSeatId: () => getAskedSeat(battle),
  });
  const [aimedPlan, setAimedPlan] = createSignal<Plan>();
  const [imposed, setImposed] = createSignal<{ user: Unit; ability: Ability }>();
  const inspect = createInspector(battle, (user, ability) => {
    command.select(undefined);
    setImposed({ user, ability });
  });
  const command = createCommand(battle, inspect.unit);
  const pops = createPops(battle, (event) => popFor(state, event));

  const mayShowAbility = ({ unit }: Plan): boolean =>
    typeof unit.ability !== 'string' || holder.mayShow(unit.side);

  /** A secret ability's chip says who may look, so a tap on it claims the phone. */
  function startAiming(plan: Plan): void {
    holder.claim(plan.unit.side);
    setAimedPlan(plan);
  }

  const aiming = createMemo(() => {
    const [cast, plan] = [imposed(), command.plan()];
    const request =
      askedAim(battle) ??
      (cast && imposedAim(battle, cast, () => setImposed(undefined))) ??
      (plan && plan === aimedPlan() && mayShowAbility(plan)
        ? orderedAim(battle, command, plan, () => setAimedPlan(undefined))
        : undefined);
    return request && createAiming(request);
  });

  const afterwards: MapControl = {
    tap(cell) {
      const [unit] = unitsIn(state, cell);
      if (unit) inspect.unit(unit);
    },
  };

  createKeyboardGuide(
    () => [command.ready(), command.plan(), command.focus(), aiming()?.listed(), state.result],
    () => (aiming() ? aiming()?.request.cancel?.() : command.select(undefined)),
  );

  return (
    <PhoneHolderProvider holder={holder}>
      <Scene
        state={state}
        control={state.result ? afterwards : (aiming() ?? command)}
        pops={pops()}
        isDisplay={battle.isDisplay()}
      />
      <Show when={!battle.isDisplay() || state.result}>
        <Dock>
          <InForce class={styles.spare} state={state} />
          <Switch fallback={<WatchPanel battle={battle} command={command} inspect={inspect} />}>
            <Match when={state.result}>
              {(result) => (
                <Result battle={battle} verdict={verdictOf(result())} detail={groundsOf(result())}>
                  <Button label={teamsTitle} onClick={inspect.teams} />
                  <PlayAgain game={game.id} />
                </Result>
              )}
            </Match>
            <Match when={aiming()} keyed>
              {(current) => <AimPanel battle={battle} aiming={current} />}
            </Match>
            <Match when={promptOf(battle, 'vet')} keyed>
              {({ who }) => <VetPanel battle={battle} unit={unitOf(state, who)} />}
            </Match>
            <Match when={promptOf(battle, 'ruling')} keyed>
              {(prompt) => (
                <RulingPanel battle={battle} command={command} inspect={inspect} prompt={prompt} />
              )}
            </Match>
            <Match when={command.plan()}>
              {(plan) => (
                <OrderPanel
                  battle={battle}
                  command={command}
                  plan={plan()}
                  onAim={() => startAiming(plan())}
                  onInspect={inspect.unit}
                />
              )}
            </Match>
          </Switch>
        </Dock>
      </Show>
      <inspect.Sheets />
    </PhoneHolderProvider>
  );
}

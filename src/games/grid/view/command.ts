// Giving orders: which piece is picked, where it is to go, and what a tap on the map means.
import { type Accessor, createMemo, createSignal, flush } from 'solid-js';
import { toast } from '../../../ui/toast';
import { itemAt } from '../../../engine/lists';
import type { Order } from '../rules/actions';
import { rangeOf } from '../rules/aiming';
import type { Cell } from '../rules/board';
import { pathsOf } from '../rules/movement';
import { readyUnits, refuseActor } from '../rules/orders';
import { isActive, openAbility, type Unit } from '../rules/state';
import { bestChanceAt, crossingsOf, routesTo, whyUnreachable } from './forecast';
import { fieldsOver, unitsIn } from './map/contents';
import type { MapControl, Plan } from './map/control';
import { type GridBattle, mySeatFor } from './seating';

const notMoved = {
  en: 'That move was dropped: a dangerous one is made only by its button.',
  ja: '移動は取りやめました。危険のある移動はボタンで確定します。',
};

export interface Command extends MapControl {
  /** The pieces that this phone can give an order now. */
  ready: Accessor<Unit[]>;
  plan: Accessor<Plan | undefined>;
  /** Whether picking another piece makes the planned move. */
  movesOnLeaving: Accessor<boolean>;
  /** The cell whose contents are listed. */
  focus: Accessor<Cell | undefined>;
  select(unit: Unit | undefined): void;
  /** Plans the next way to a cell. */
  steer(cell: Cell): void;
  give(order: Order): void;
}

export function createCommand(battle: GridBattle, inspect: (unit: Unit) => void): Command {
  const { state, plain } = battle;
  const bare = ({ id }: Unit): Unit => itemAt(plain().units, id);
  const [picked, setPicked] = createSignal<Plan>();
  const [focus, setFocus] = createSignal<Cell>();
  const seat = createMemo(() => mySeatFor(battle, state.phase));
  const ready = createMemo(() =>
    seat() && !state.result && !battle.question() ? readyUnits(state) : [],
  );
  const plan = createMemo(() =>
    ready().some((unit) => unit === picked()?.unit) ? picked() : undefined,
  );
  const mover = createMemo(() => plan()?.unit);
  const end = (): Cell | undefined => plan()?.path.at(-1);
  const othersReadyIn = (cell: Cell | undefined): Unit[] =>
    ready().filter((unit) => unit.cell === cell && unit !== mover());
  const loneUnitIn = (cell: Cell | undefined): Unit | undefined => {
    const living = cell === undefined ? [] : unitsIn(state, cell).filter(isActive);
    return living.length === 1 ? living[0] : undefined;
  };

  /** Each cell in reach, with the best chance of an attack there. */
  const reach = createMemo(() => {
    const moving = mover();
    if (!moving) return undefined;
    const [now, unit] = [plain(), bare(moving)];
    const cells = new Set(pathsOf(now, unit).map((path) => path.at(-1) ?? unit.cell));
    return new Map([...cells].map((cell) => [cell, bestChanceAt(now, unit, cell)]));
  });
  const threatened = createMemo(() => {
    const unit = loneUnitIn(focus());
    const ability = unit && openAbility(unit);
    return ability && rangeOf(state, unit, ability);
  });
  const isDangerous = ({ unit, path }: Plan): boolean =>
    crossingsOf(plain(), bare(unit), path).some(({ hostile }) => hostile);
  // A tap on a friend in reach may have meant to pick that friend, so that move is never assumed.
  const movesOnLeaving = createMemo(() => {
    const current = plan();
    if (!current || end() === undefined || ready().length < 2) return false;
    return othersReadyIn(end()).length === 0 && !isDangerous(current);
  });

  function select(unit: Unit | undefined, listed?: Cell): void {
    setPicked(unit && { unit, path: [] });
    setFocus(listed);
  }

  function give(order: Order): void {
    if (battle.act(seat() ?? '', order)) select(undefined);
  }

  function leave(): void {
    const current = plan();
    if (!current) return;
    if (movesOnLeaving()) give({ type: 'wait', who: current.unit.id, path: current.path });
    else if (isDangerous(current)) toast(notMoved);
  }

  /** The only piece there that can act is picked at once; anything else is listed to pick from. */
  function look(cell: Cell): void {
    const [first, second] = othersReadyIn(cell);
    const isEmpty = unitsIn(state, cell).length + fieldsOver(state, cell).length === 0;
    const only = second ? undefined : first;
    const listed = only || isEmpty || focus() === cell ? undefined : cell;
    select(only, listed);
    const lone = loneUnitIn(listed);
    const reason =
      lone?.side === state.phase && seat() && !state.result && refuseActor(state, lone);
    if (reason) toast(reason);
  }

  function steer(cell: Cell): void {
    const current = plan();
    if (!current) return;
    const { unit, path } = current;
    const routes = cell === unit.cell ? [[]] : routesTo(plain(), bare(unit), cell);
    const taken = routes.findIndex((route) => route.join() === path.join());
    const next = routes[(taken + 1) % routes.length];
    if (next) setPicked({ unit, path: next });
    else toast(whyUnreachable(state, unit, cell));
  }

  function tap(cell: Cell): void {
    const [home, hasMoved] = [mover()?.cell, end() !== undefined];
    if (home === undefined) look(cell);
    else if (cell === home && !hasMoved) select(undefined, cell);
    else if (othersReadyIn(cell).length === 0 || (!hasMoved && reach()?.has(cell))) steer(cell);
    else {
      leave();
      // What is looked at depends on the move that leaving may have made.
      flush();
      look(cell);
    }
  }

  return {
    ...{ ready, plan, movesOnLeaving, focus, select, steer, give, tap },
    route: plan,
    isMarked: (unit) => unit === mover(),
    isNext: (cell) => end() === undefined && cell === mover()?.cell,
    press(cell) {
      const lone = loneUnitIn(cell);
      if (lone) inspect(lone);
      else select(undefined, cell);
    },
    lift(cell) {
      const unit = mover()?.cell === cell ? mover() : othersReadyIn(cell)[0];
      if (!unit) return false;
      if (unit !== mover()) leave();
      select(unit);
      return true;
    },
    hintOf(cell) {
      const chance = reach()?.get(cell);
      return chance === undefined ? undefined : `${chance}%`;
    },
    lightOf(cell) {
      if (cell === (end() ?? mover()?.cell ?? focus())) return 'chosen';
      if (reach()?.has(cell)) return 'reach';
      return threatened()?.includes(cell) ? 'range' : undefined;
    },
  };
}

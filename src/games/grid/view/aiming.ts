import { type Accessor, createMemo, createSignal } from 'solid-js';
import { toast } from '../../../ui/toast';
import type { Text } from '../../../engine/text';
import { reasons } from '../i18n/reasons';
import type { Ability } from '../rules/ability';
import type { Aim } from '../rules/actions';
import { aimsOf, rangeOf, refuseAim, targetsOf } from '../rules/aiming';
import type { Cell } from '../rules/board';
import { withoutTruce } from '../rules/clock';
import { isActive, type State, type Unit, unitOf } from '../rules/state';
import type { MapControl, Plan } from './map/control';

/** An ability to be aimed: in an order, for a counter or a passive, or by a ruling. */
export interface AimRequest {
  /** The position as it will be when the ability is used. */
  state: State;
  user: Unit;
  ability: Ability;
  aims: Aim[];
  /** The move that comes first. */
  plan?: Plan;
  /** The activation rate, where there is a roll to come. */
  rate?: number;
  /** Whether it only arms a counter. */
  arms?: boolean;
  commit(aim: Aim): void;
  cancel?: () => void;
}

export interface Aiming extends MapControl {
  request: AimRequest;
  /** Where there is nothing to choose. */
  onlyAim: Aim | undefined;
  /** Why there is no aim at all. */
  obstacle: Text | undefined;
  /** The characters among whom the player picks, or else those whom the only aim affects. */
  listed: Accessor<Unit[]>;
  pick(unit: Unit): void;
}

/** Each tap, on a cell or on a character, narrows the aims. Once one is left, it is taken. */
export function createAiming(request: AimRequest): Aiming {
  const { state, user, ability, aims } = request;
  const [narrowed, setNarrowed] = createSignal<Aim>({});
  const range = rangeOf(state, user, ability);
  const onlyAim = aims.length === 1 ? aims[0] : undefined;
  const struck = onlyAim && !request.arms ? targetsOf(state, { user, ability, aim: onlyAim }) : [];

  const cellOf = ({ cell, target }: Aim): Cell | undefined =>
    cell ?? (target === undefined ? undefined : unitOf(state, target).cell);
  const fitting = ({ cell, target }: Aim): Aim[] =>
    aims.filter(
      (aim) =>
        (cell === undefined || cellOf(aim) === cell) &&
        (target === undefined || aim.target === target),
    );
  const options = new Set(aims.map(cellOf));
  const whyNot = (aim: Aim): Text =>
    refuseAim(state, { user, ability, aim }) ?? reasons.nobodyAimedAt;

  function narrow(more: Aim): void {
    const both = { ...narrowed(), ...more };
    const next = fitting(both).length > 0 ? both : more;
    const [first, second] = fitting(next);
    if (first && !second) request.commit(first);
    else setNarrowed(next);
  }

  function tap(cell: Cell): void {
    if (options.has(cell)) narrow({ cell });
    else if (!range.includes(cell)) toast(reasons.outOfRange);
    else if (!options.has(undefined)) {
      const standing = state.units.find((unit) => unit.cell === cell && isActive(unit));
      toast(whyNot({ cell, target: ability.type === 'summon' ? aims[0]?.target : standing?.id }));
    }
  }

  function obstacle(): Text {
    if (aimsOf(withoutTruce(state), user, ability).length > 0) return reasons.truce;
    return whyNot(ability.targets === 'cell' ? { cell: user.cell } : {});
  }

  const listed = createMemo(() => {
    const left = fitting({ cell: narrowed().cell });
    const choices = state.units.filter(({ id }) => left.some(({ target }) => target === id));
    return choices.length > 0 ? choices : struck;
  });

  return {
    ...{ request, onlyAim, listed, tap },
    obstacle: aims.length > 0 ? undefined : obstacle(),
    route: () => request.plan,
    // Holding a cell to look at it must not spend the action.
    press: () => undefined,
    pick({ id }) {
      if (aims.some(({ target }) => target === id)) narrow({ target: id });
    },
    isMarked: ({ id }) => id === narrowed().target || struck.some((unit) => unit.id === id),
    isNext: (cell) => !onlyAim && narrowed().cell === undefined && options.has(cell),
    lightOf(cell) {
      if (cell === narrowed().cell) return 'chosen';
      if (options.has(cell)) return 'option';
      return range.includes(cell) ? 'range' : undefined;
    },
  };
}

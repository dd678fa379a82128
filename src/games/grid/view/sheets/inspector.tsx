import type { JSX } from '@solidjs/web';
import { createSignal, Show } from 'solid-js';
import type { Ability } from '../../rules/ability';
import type { Field, Unit } from '../../rules/state';
import type { GridBattle } from '../seating';
import { FieldSheet } from './lasting-card';
import { RostersSheet } from './rosters-sheet';
import { UnitSheet } from './unit-sheet';

/** Opens the sheets that tell about the battle. */
export interface Inspector {
  unit: (unit: Unit) => void;
  field: (field: Field) => void;
  teams: () => void;
  /** Render it once. */
  Sheets: () => JSX.Element;
}

/** `onImpose` goes on to aim an effect that a ruling has a character cast. */
export function createInspector(
  battle: GridBattle,
  onImpose?: (user: Unit, ability: Ability) => void,
): Inspector {
  const [unitId, setUnitId] = createSignal<number>();
  const [fieldId, setFieldId] = createSignal<number>();
  const [showsTeams, setShowsTeams] = createSignal(false);
  const openUnit = ({ id }: Unit): unknown => setUnitId(id);

  function impose(user: Unit, ability: Ability): void {
    setUnitId(undefined);
    setShowsTeams(false);
    onImpose?.(user, ability);
  }

  const Sheets = (): JSX.Element => (
    <>
      <Show when={showsTeams()}>
        <RostersSheet battle={battle} onPick={openUnit} onClose={() => setShowsTeams(false)} />
      </Show>
      <Show when={battle.state.units[unitId() ?? -1]} keyed>
        {(unit) => (
          <UnitSheet
            battle={battle}
            unit={unit}
            onImpose={onImpose && ((ability) => impose(unit, ability))}
            onClose={() => setUnitId(undefined)}
          />
        )}
      </Show>
      <Show when={battle.state.lasting.find(({ id }) => id === fieldId())} keyed>
        {(field) => (
          <FieldSheet battle={battle} field={field} onClose={() => setFieldId(undefined)} />
        )}
      </Show>
    </>
  );

  return {
    Sheets,
    unit: openUnit,
    field: ({ id }) => setFieldId(id),
    teams: () => setShowsTeams(true),
  };
}

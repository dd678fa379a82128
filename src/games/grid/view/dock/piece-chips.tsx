import type { JSX } from '@solidjs/web';
import { For } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { DRAWINGS } from '../../../../ui/board/drawings';
import { sided, Token } from '../../../../ui/board/token';
import { Glyph } from '../../../../ui/glyph';
import { terms } from '../../i18n/terms';
import { ownerOf } from '../../rules/influence';
import type { State, Unit } from '../../rules/state';
import type { Command } from '../command';
import { unitSummary } from '../condition';
import { fieldsOver, unitsIn } from '../map/contents';
import type { Inspector } from '../sheets/inspector';
import { Chip } from './chip';

const fieldLabel = { en: 'Field', ja: 'フィールド' };

/** What is in the cell in focus, or else these pieces. One that can act is picked by a tap. */
export function PieceChips(props: {
  state: State;
  command: Command;
  inspect: Inspector;
  otherwise: Unit[];
}): JSX.Element {
  const within = <Item,>(list: (state: State, cell: number) => Item[]): Item[] | undefined => {
    const cell = props.command.focus();
    return cell === undefined ? undefined : list(props.state, cell);
  };
  const isReady = (unit: Unit): boolean => props.command.ready().includes(unit);
  return (
    <>
      <For
        each={
          within(unitsIn)?.toSorted((a, b) => Number(isReady(b)) - Number(isReady(a))) ??
          props.otherwise
        }
      >
        {(unit) => (
          <Chip
            shrinks
            icon={<Token of={unit} />}
            title={unit.name}
            detail={unitSummary(props.state, unit)}
            isNext
            onLongPress={() => props.inspect.unit(unit)}
            dimmed={props.command.ready().length > 0 && !isReady(unit)}
            onClick={() => (isReady(unit) ? props.command.select(unit) : props.inspect.unit(unit))}
          />
        )}
      </For>
      <For each={within(fieldsOver)}>
        {(field) => (
          <Chip
            shrinks
            icon={
              <span
                class={sided}
                data-side={ownerOf(field)}
                style={{ display: 'grid', color: 'var(--side)' }}
              >
                <Glyph path={DRAWINGS.field} />
              </span>
            }
            title={field.ability.name}
            detail={`${t(fieldLabel)} · ${t(terms.sides[ownerOf(field)])}`}
            onClick={() => props.inspect.field(field)}
          />
        )}
      </For>
    </>
  );
}

import type { Name } from '../../../../engine/text';
import type { Cell } from '../../rules/board';
import type { Unit } from '../../rules/state';

export type Light = 'reach' | 'range' | 'option' | 'chosen';

/** A piece and the cells that it would walk through. */
export interface Plan {
  unit: Unit;
  path: Cell[];
}

/** What the map shows beyond the position, and what touching it does. */
export interface MapControl {
  lightOf?(cell: Cell): Light | undefined;
  /** A few characters on what could be done there. */
  hintOf?(cell: Cell): Name | undefined;
  /** Whether a keyboard is led to this cell. */
  isNext?(cell: Cell): boolean;
  isMarked?(unit: Unit): boolean;
  route?(): Plan | undefined;
  tap?(cell: Cell): void;
  press?(cell: Cell): void;
  /** Picks up what is in the cell, and says whether there was anything. */
  lift?(cell: Cell): boolean;
}

import * as v from 'valibot';

/** The two seats, which are also the two sides. */
export const SIDES = ['sun', 'moon'] as const;
export const sideSchema = v.picklist(SIDES);

export type Side = (typeof SIDES)[number];
export type Both<Value> = Record<Side, Value>;

export const isSide = (seat: string): seat is Side => v.is(sideSchema, seat);

export const other = (side: Side): Side => (side === 'sun' ? 'moon' : 'sun');

export const both = <Value>(make: (side: Side) => Value): Both<Value> => ({
  sun: make('sun'),
  moon: make('moon'),
});

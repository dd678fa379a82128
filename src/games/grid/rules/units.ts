import type { Recruit, State, Unit } from './state';

export type Post = Pick<Unit, 'side' | 'role' | 'place' | 'cell'> & { leader?: boolean };

/** Brings a character into the battle, fresh. */
export function addUnit(state: State, recruit: Recruit, post: Post): Unit {
  const unit: Unit = {
    ...structuredClone(recruit),
    full: { ...recruit.stats },
    id: state.units.length,
    leader: false,
    dead: false,
    acted: false,
    unvetted: typeof recruit.ability === 'string',
    ...post,
  };
  state.units.push(unit);
  return unit;
}

import type { Handle } from '../../../engine/secrets/deck';

export type Slot = Handle | undefined;

/** Lays a hand out so that no card moves under the thumb: a new card fills the first gap. */
export function slotsFor(hand: readonly Handle[], before: readonly Slot[], limit: number): Slot[] {
  const size = Math.max(limit, hand.length);
  const slots = Array.from({ length: size }, (_, place) =>
    hand.find((handle) => handle === before[place]),
  );
  for (const handle of hand) {
    if (!slots.includes(handle)) slots[slots.indexOf(undefined)] = handle;
  }
  return slots;
}

import { en } from '../../../engine/text';
import { partyOf } from './seats';
import type { Setup, State } from './state';

/** A new encounter whose heroes have the HP and tags that those of the same name ended with. */
export function withParty(setup: Setup, last: State): Setup {
  const veterans = partyOf(last);
  const combatants = setup.combatants.map((fresh) => {
    // Namesakes are matched in order.
    const index = veterans.findIndex(
      ({ name }) => fresh.side === 'party' && en(name) === en(fresh.name),
    );
    const [veteran] = index < 0 ? [] : veterans.splice(index, 1);
    return veteran
      ? { ...fresh, hp: Math.min(veteran.hp, fresh.maxHp), statuses: veteran.statuses }
      : fresh;
  });
  return { ...setup, combatants };
}

import { itemAt } from '../../engine/lists';
import { type RematchRules, sealAgain } from '../../engine/rematch';
import { parseInput } from '../../engine/schemas';
import { sameData } from '../../engine/secrets/hash';
import { characterOf, combatantOf } from './cast';
import { terms } from './i18n/terms';
import { GM, partyOf } from './rules/seats';
import { placesIn } from './rules/space';
import { type Combatant, setupSchema } from './rules/state';
import type { Count } from './rules/types';

/** The last encounter as it began, with the heroes whom players brought since. */
export const rematch: RematchRules<Count> = {
  startingSeat: GM,
  getSideName: (side) => (side === 'party' ? terms.sides.party : terms.sides.enemy),

  createSetup({ setup, state, actions, sight }, seal) {
    const encounters = actions.flatMap(({ action }) =>
      action.type === 'next' ? action.setup : [],
    );
    const encounter = itemAt([setup, ...encounters], -1);
    const renew = <Part>(part: Part): Part | string =>
      typeof part === 'string' ? sealAgain(part, GM, sight, seal) : part;
    const combatants: Combatant[] = encounter.combatants.map((combatant) => ({
      ...combatant,
      hand: combatant.hand.map(renew),
      tactics: renew(combatant.tactics),
    }));

    const firstHeroes = partyOf({ combatants });
    partyOf(state).forEach((hero, order) => {
      const first = firstHeroes[order];
      if (first && sameData(first.name, hero.name)) return;
      const isFree = (place: number): boolean =>
        encounter.space.kind === 'line' || combatants.every((other) => other.place !== place);
      const place =
        first?.place ?? [hero.place, ...placesIn(encounter.space)].find(isFree) ?? hero.place;
      const brought = combatantOf({ ...characterOf(hero, sight), place }, seal);
      combatants[first ? combatants.indexOf(first) : combatants.length] = brought;
    });
    return parseInput(setupSchema, { ...encounter, combatants });
  },
};

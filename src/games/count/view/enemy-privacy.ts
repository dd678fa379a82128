import { type Accessor, createSignal } from 'solid-js';
import type { Battle } from '../../../ui/game-view';
import { createPhoneHolder, type PhoneHolder } from '../../../ui/phone-holder';
import { seatOf } from '../rules/seats';
import type { Combatant } from '../rules/state';
import type { Count } from '../rules/types';

export interface EnemyPrivacy {
  phoneHolder: PhoneHolder;
  isHandHidden: Accessor<boolean>;
  /** Until a hero is asked anything, or a hero's hand shows. */
  reveal: () => void;
  /** The GM keeps the phone, so nothing is hidden from here on. */
  disable: () => void;
}

/** On a phone that is passed round, the enemies' cards are hidden until the GM claims it. */
export function createEnemyPrivacy(
  battle: Battle<Count>,
  handOwner: Accessor<Combatant | undefined>,
): EnemyPrivacy {
  const [isEnabled, setIsEnabled] = createSignal(true);
  const phoneHolder = createPhoneHolder(battle, {
    isShared: () => battle.isAlone() && isEnabled(),
    askedSeatId() {
      const owner = battle.state.result ? undefined : handOwner();
      return battle.question()?.seat ?? (owner && seatOf(battle.state, owner));
    },
  });
  return {
    phoneHolder,
    isHandHidden: () => handOwner()?.side === 'enemy' && !phoneHolder.mayShow('enemy'),
    reveal: () => phoneHolder.claim('enemy'),
    disable: () => setIsEnabled(false),
  };
}

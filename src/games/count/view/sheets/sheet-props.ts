import type { Battle } from '../../../../ui/game-view';
import { GM, seatOf } from '../../rules/seats';
import type { Combatant } from '../../rules/state';
import type { Count } from '../../rules/types';

/** A sheet opened from the menu. Closing it goes back there, and finishing it back to the battle. */
export interface ToolProps {
  battle: Battle<Count>;
  onClose: () => void;
  onDone: () => void;
}

export interface CharacterProps {
  battle: Battle<Count>;
  of: Combatant;
  onClose: () => void;
}

export const indexOf = ({ battle, of }: CharacterProps): number =>
  battle.state.combatants.indexOf(of);

/** The seat through which this phone may speak for a character, if there is one. */
export const voiceFor = ({ battle, of }: CharacterProps): string | undefined =>
  [seatOf(battle.state, of), GM].find((seat) => battle.mySeats().includes(seat));

import { itemAt } from '../../../engine/lists';
import { askChoice, askDice } from '../../../engine/match/ask';
import type { Scene, SeatId } from '../../../engine/ruleset';
import { terms } from '../i18n/terms';
import type { Cast } from './aiming';
import { captainOf, sideOfSeat } from './seats';
import type { Side, State, Unit } from './state';
import { type Check, type Event, type Grid, type Prompt, type Rule, subject } from './types';

export interface Triggered {
  holder: Unit;
  culprit: Unit | undefined;
}

/** An ability moves a piece, which fires a counter, which is an ability: these close that loop. */
interface RecursiveProcedures {
  release(stage: Stage, cast: Cast): Rule;
  settle(stage: Stage): Rule;
}

/** One action as it is carried out, with what the rules remember only until it is over. */
export class Stage {
  readonly state: State;
  /** Counters that were set off, and fire with or after the action. */
  readonly triggered: Triggered[] = [];
  /** Who last took stamina from each character. */
  readonly blame = new Map<Unit, Unit>();
  /** False within a counter or a correction, which set no counter off. */
  provokes = true;

  constructor(
    readonly scene: Scene<Grid>,
    private readonly seat: SeatId,
    readonly procedures: RecursiveProcedures,
  ) {
    this.state = scene.state;
  }

  emit(event: Event): void {
    this.scene.emit(event);
  }

  /** Whoever is acting answers for their own side. */
  seatFor(side: Side): SeatId {
    return sideOfSeat(this.seat) === side ? this.seat : captainOf(side);
  }

  /** D100 at or under a chance. What is certain is not rolled. */
  *roll(check: Check, chance: number, about: Unit, roller = about): Rule<boolean> {
    const purpose = terms.rollFor(check, about.name, chance);
    const sides = chance > 0 && chance < 100 ? [100] : [];
    const [face] = yield* askDice(this.scene, this.seatFor(roller.side), sides, purpose);
    const passed = (face ?? 100) <= chance;
    this.emit({ type: 'roll', ...subject(about), check, chance, face, passed });
    return passed;
  }

  *choose(seat: SeatId, prompt: Prompt, options: number): Rule<number> {
    return itemAt(yield* askChoice({ seat, prompt, options, least: 1, most: 1 }), 0);
  }
}

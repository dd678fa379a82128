import { type Accessor, createMemo, createSignal, snapshot } from 'solid-js';
import type { Input } from '../../engine/match/match';
import type { DiceQuestion } from '../../engine/match/question';
import { pack, unpack } from '../../engine/packing';
import { refusals } from '../../engine/refusals';
import type { GameTypes } from '../../engine/ruleset';
import type { Text } from '../../engine/text';
import { told } from '../battle/live-table';
import { sameItems } from '../battle/mirror';
import { createProjector, type Projector } from '../replay/projector';
import type { Battle } from '../../ui/game-view';
import type { Experiment } from './experiment';

/** An experiment's projector, whose battle takes moves while the player has taken over. */
export interface Bench extends Projector {
  experiment: Experiment;
  isFree: Accessor<boolean>;
  setFree(on: boolean): void;
  /** The dice that the rules ask for. The player picks their faces, or has them rolled. */
  dice: Accessor<DiceQuestion | undefined>;
  roll(dice: DiceQuestion): void;
}

export function createBench(experiment: Experiment): Bench {
  const { reel, dealer } = experiment;
  const projector = createProjector(reel, experiment.sight);
  const watched = projector.battle;
  // A position with no moves yet has nothing to step through.
  const [isFree, setFree] = createSignal(reel.last === 0 && experiment.failures.length === 0);
  const mySeats = createMemo(() => (isFree() ? watched.seats().map(({ id }) => id) : []), {
    equals: sameItems,
  });

  function showing(change: () => Text | undefined): boolean {
    const before = reel.history.moves.length;
    const refusal = change();
    const added = reel.history.moves.slice(before);
    if (added.length > 0) projector.showNew(added.flatMap(({ events }) => events));
    return told(refusal);
  }

  const play = (input: Input<GameTypes>, automatic?: boolean): boolean =>
    isFree() && showing(() => experiment.play(input, watched.now(), automatic));

  function wind(direction: 1 | -1): boolean {
    projector.seek(experiment.nextDecision(direction));
    return true;
  }

  const battle: Battle = {
    ...watched,
    mySeats,
    isDisplay: () => !isFree(),
    playerName: (seat) => watched.seats().find(({ id }) => id === seat)?.name,
    canUndo: () => projector.reel().at > 0,
    canRedo: () => watched.canRedo() && !(isFree() && projector.reel().at === reel.last),
    seal: (seat, value) => dealer.seal(seat, snapshot(value)),
    act(seat, given, options) {
      // As at a table, the schema checks an action and fills in its defaults.
      const { actionSchema } = reel.game.rules;
      const action = unpack(actionSchema, pack(actionSchema, given));
      if (!action) return told(refusals.malformed);
      return play({ kind: 'action', seat, action }, options?.automatic);
    },
    answer: (value, flags) => play({ kind: 'answer', value }, flags?.automatic),
    undo: () => wind(-1),
    redo: () => wind(1),
  };

  return {
    ...{ ...projector, battle, experiment, isFree },
    dice() {
      const question = battle.question();
      return question?.kind === 'dice' ? question : undefined;
    },
    roll: ({ sides }) => battle.answer(dealer.roll(sides, crypto.randomUUID())),
    setFree(on) {
      if (on) showing(() => experiment.deal(watched.now()));
      setFree(on);
    },
  };
}

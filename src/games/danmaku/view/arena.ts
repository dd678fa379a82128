import { type Accessor, createEffect, createMemo } from 'solid-js';
import { createDraft } from '../../../ui/draft';
import type { Battle } from '../../../ui/game-view';
import type { Action } from '../rules/actions';
import { hasHalted } from '../rules/battle';
import { type Both, both, isSide, type Side } from '../rules/sides';
import type { Battle as Fight, Duel } from '../rules/state';
import type { Danmaku } from '../rules/types';
import { type Check, createCheck } from './check';
import { createCountdown } from './countdown';

/** The sides that people play on this phone. */
export const humansOf = (battle: Battle<Danmaku>): Side[] => battle.mySeats().filter(isSide);

/** What every part of a duel's screen works from. */
export interface Arena {
  battle: Battle<Danmaku>;
  duel: Duel;
  /** The duel without its store, for the rules to read at full speed. */
  plain: Accessor<Duel>;
  humans: Accessor<Side[]>;
  /** The side at the bottom of the screen. */
  near: Accessor<Side>;
  /** Whether the screen lies between two players. */
  isShared: Accessor<boolean>;
  /** The real-time phase, from its countdown on. */
  fight: Accessor<Fight | undefined>;
  /** The seconds left of the countdown, or 0. */
  countdown: Accessor<number>;
  check: Check;
  isLive(side: Side): boolean;
  isAwaited(side: Side): boolean;
  /** Whether a player said, with their last pass before the battle, that they are ready for it. */
  ready: Both<boolean>;
  setReady(side: Side, isReady: boolean): void;
  act(side: Side, action: Action): boolean;
}

/** For the parts of the screen that are one player's. */
export interface SideProps {
  arena: Arena;
  side: Side;
}

export function createArena(battle: Battle<Danmaku>, duel: Duel): Arena {
  const humans = createMemo(() => humansOf(battle), {
    equals: (a, b) => a.join() === b.join(),
  });
  const fight = createMemo(() =>
    duel.phase.name === 'battle' && !duel.result ? duel.phase : undefined,
  );
  function plain(): Duel {
    const { current } = battle.plain();
    return current.mode === 'duel' ? current : duel;
  }
  const countdown = createCountdown(battle, () => fight()?.startsAt);
  const [ready, setReady] = createDraft(both(() => false));
  createEffect(fight, (now) => {
    if (now) setReady(both(() => false));
  });
  return {
    ready,
    setReady: (side, isReady) => setReady({ [side]: isReady }),
    battle,
    duel,
    plain,
    humans,
    fight,
    countdown,
    near: () => humans()[0] ?? 'sun',
    isShared: () => humans().length > 1,
    check: createCheck(duel),
    isLive(side) {
      const { phase, field } = plain();
      const isOn = !!fight() && phase.name === 'battle';
      return isOn && countdown() === 0 && !field.halt && !hasHalted(phase.taps, side);
    },
    isAwaited: (side) => !battle.question() && battle.waitingFor().includes(side),
    act: (side, action) => battle.act(side, action),
  };
}

import { type Accessor, createEffect, createMemo, createSignal, untrack } from 'solid-js';
import { scheduleTimeout } from '../../../ui/delay';
import { type Finding, findingsIn } from '../rules/accidents';
import type { Side } from '../rules/sides';
import type { Duel, Vitals } from '../rules/state';
import { afterAccident } from '../rules/vitals';
import { cue } from './feedback';

const CARD_MS = 130;
const ACCIDENT_MS = 1500;

/** The accident check, shown card by card. The rules have made it already. */
export interface Check {
  /** The cards gone through so far. */
  shown: Accessor<Finding[]>;
  isRunning: Accessor<boolean>;
  /** A player's life and accidents, as far as the check has got. */
  vitalsOf(side: Side): Vitals;
  skip(): void;
}

export function createCheck(duel: Duel): Check {
  const gate = createMemo(() => (duel.phase.name === 'check' ? duel.phase : undefined));
  const findings = createMemo(() => (gate() ? untrack(() => findingsIn(duel)) : []));
  // It starts again with each check.
  const [count, setCount] = createSignal(() => (gate(), 0));
  const shown = createMemo(() => findings().slice(0, count()));
  const isRunning = createMemo(() => gate() !== undefined && count() <= findings().length);

  createEffect(
    () => isRunning() && shown(),
    (found) => {
      if (!found) return undefined;
      const latest = found.at(-1);
      if (latest) cue(latest.fault ? 'accident' : 'legal');
      return scheduleTimeout(latest?.fault ? ACCIDENT_MS : CARD_MS, () =>
        setCount((done) => done + 1),
      );
    },
  );

  return {
    shown,
    isRunning,
    vitalsOf(side) {
      const before = gate()?.before[side];
      if (!before || !isRunning()) return duel.players[side];
      const accidents = shown().filter(({ owner, fault }) => owner === side && fault);
      return accidents.reduce<Vitals>((vitals) => afterAccident(vitals), before);
    },
    skip: () => setCount(Infinity),
  };
}

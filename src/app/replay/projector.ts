import { type Accessor, createSignal, onCleanup, onFlush } from 'solid-js';
import type { GameTypes } from '../../engine/ruleset';
import type { Sight } from '../../engine/secrets/dealer';
import { mirrorMatch } from '../battle/mirror';
import type { Battle } from '../../ui/game-view';
import type { Reel } from './reel';

/** Puts a reel's clock past any countdown that its last move began. */
const LONG_AFTER_MS = 60_000;

type Listener = (events: GameTypes['event'][]) => void;

/** A reel made reactive, and shown to a game's screens as a battle that is only watched. */
export interface Projector {
  battle: Battle;
  /** Reading the reel through this follows its changes. */
  reel: Accessor<Reel>;
  seek(stop: number): void;
  /** Shows moves that have just been added to the reel. */
  showNew(events: GameTypes['event'][]): void;
}

export function createProjector(source: Reel, sight: Sight): Projector {
  const [mirror, refresh] = mirrorMatch(source.history);
  const [reel, setReel] = createSignal(source, { equals: false });
  // Boards clear what the last move left on them when it can be redone.
  const [hasJumped, setHasJumped] = createSignal(false, { equals: false });
  const listeners = new Set<Listener>();
  const origin = (source.stops.at(-1)?.tip?.stamp.time ?? 0) + LONG_AFTER_MS;
  const no = (): boolean => false;

  function show(events?: GameTypes['event'][]): void {
    refresh();
    setReel(source);
    setHasJumped(!events);
    if (events) for (const listener of listeners) onFlush(() => listener(events));
  }

  const battle: Battle = {
    ...mirror,
    mySeats: () => [],
    // A sight is read anew after each change, as at a live table.
    sight: () => (reel(), sight),
    playerName: () => undefined,
    isReachable: () => true,
    isPresent: () => true,
    isDisplay: () => true,
    canRedo: hasJumped,
    getUndoneSeats: () => [],
    ...{ isAlone: no, canUndo: no, canConfirm: no },
    ...{ act: no, answer: no, undo: no, redo: no, confirm: no },
    now: () => origin + Math.round(performance.now()),
    seal() {
      throw new Error('A battle that is only watched seals nothing');
    },
    onEvents(listener) {
      listeners.add(listener);
      onCleanup(() => listeners.delete(listener));
    },
  };

  return {
    battle,
    reel,
    showNew: show,
    seek(stop) {
      const before = source.at;
      source.seek(stop);
      if (source.at === before + 1) show(source.stop.moves.flatMap(({ events }) => events));
      else if (source.at !== before) show();
    },
  };
}

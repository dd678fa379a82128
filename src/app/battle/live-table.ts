import { type Accessor, createMemo, createSignal, onCleanup, onFlush, snapshot } from 'solid-js';
import type { Text } from '../../engine/text';
import type { BattleChange } from '../../client/log-writer';
import type { BattleClient } from '../../client/battle-client';
import type { GameTypes } from '../../engine/ruleset';
import { listReachable } from '../../transport/mesh';
import { computerName, isComputers } from '../practice/computer';
import type { Battle } from '../../ui/game-view';
import { toast } from '../../ui/toast';
import { mirrorMatch, sameItems } from './mirror';
import { createRematchControl } from './rematch';
import type { Session } from './session';

/** The table made reactive: what a game's screens get, and what the shell's own need besides. */
export interface LiveTable extends Battle {
  session: Session;
  /** The table itself. Reading it through this follows its changes. */
  table: Accessor<BattleClient>;
  onChange(listener: (change: BattleChange<GameTypes>) => void): void;
  setDisplay(on: boolean): void;
}

/** Tells the player of a refusal, and returns whether there was none. */
export function told(refusal: Text | undefined): boolean {
  if (refusal) toast(refusal);
  return !refusal;
}

export function createLiveTable(session: Session, source: BattleClient): LiveTable {
  const { timeline, device } = source;
  const { store, net } = session;
  const [table, setTable] = createSignal(source, { equals: false });
  const [isDisplay, setIsDisplay] = createSignal(store.record.display ?? false);
  const [mirror, refresh] = mirrorMatch(timeline.history);

  const onChange: LiveTable['onChange'] = (listener) => {
    onCleanup(source.subscribe(listener));
  };
  onChange(() => {
    refresh();
    setTable(source);
  });

  const { practice } = store.record;
  const mySeats = createMemo(
    () => (isDisplay() ? [] : table().seats.filter((seat) => !isComputers(source, practice, seat))),
    { equals: sameItems },
  );
  const isAlone = createMemo(
    () =>
      !practice &&
      [...table().timeline.standing.holders.values()].every((holder) => holder === device),
  );
  const canRedo = createMemo(() => table().timeline.standing.redo?.by === device);
  const canConfirm = createMemo(() => table().canConfirm(mySeats()));
  const playerOf = (seat: string): string | undefined => table().timeline.playerOf(seat);

  return {
    ...mirror,
    session,
    table,
    mySeats,
    isDisplay,
    onChange,
    sight: (asked = mySeats()) => table().sight(asked.filter((seat) => mySeats().includes(seat))),
    playerName(seat) {
      if (isComputers(table(), practice, seat)) return computerName;
      const player = playerOf(seat);
      return player === undefined ? undefined : timeline.nameOf(player);
    },
    isReachable: (seat) => [device, ...listReachable(net.peers)].includes(playerOf(seat) ?? ''),
    isPresent(seat) {
      const player = playerOf(seat);
      return (
        player === device || net.peers.some((peer) => peer.device === player && peer.isViewing)
      );
    },
    isAlone,
    canUndo: (seat) => mySeats().length > 0 && table().findUndoTarget(seat) !== undefined,
    getUndoneSeats(seat) {
      const { moves } = timeline.history;
      const undone = moves.slice(table().findUndoTarget(seat)?.index ?? moves.length);
      return [...new Set(undone.flatMap((move) => (move.automatic ? [] : (move.seat ?? []))))];
    },
    canRedo,
    canConfirm,
    rematch: createRematchControl(session, table),

    now: () => session.source.now(),
    seal: (seat, value) => source.dealer.seal(seat, snapshot(value)),
    onEvents(listener) {
      // A move that is played again after a merge has been shown already.
      const shown = new Set<number>();
      onChange(({ steps }) => {
        for (const { entry, move } of steps) {
          if (move && !shown.has(entry.id)) onFlush(() => listener(move.events));
          if (move) shown.add(entry.id);
        }
      });
    },
    act: (seat, action, options) => told(source.act(seat, action, options?.automatic)),
    answer: (options, flags) => told(source.answer(options, flags?.automatic)),
    undo: (seat) => told(source.undo(seat)),
    redo: () => told(source.redo()),
    confirm: () => told(source.confirm()),
    setDisplay(on) {
      store.record.display = on;
      setIsDisplay(on);
      void store.save();
    },
  };
}

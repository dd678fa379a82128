import type { JSX } from '@solidjs/web';
import { createMemo, Show, untrack } from 'solid-js';
import { scheduleAutoAction } from '../../../../ui/auto-action';
import { createKeyboardGuide, moveFocus } from '../../../../ui/keyboard';
import type { BattleProps } from '../../../../ui/game-view';
import { PhoneHolderProvider } from '../../../../ui/phone-holder-provider';
import { Board, Dock } from '../../../../ui/regions';
import type { Sight } from '../../../../engine/secrets/dealer';
import { revealsWereTrue } from '../../../../engine/secrets/deck';
import type { Text } from '../../../../engine/text';
import { notes } from '../../../../engine/timeline/notes';
import { problems } from '../../i18n/problems';
import { seatNames } from '../../i18n/terms';
import { faultsOfOpened } from '../../import/deck-check';
import { refuse } from '../../rules/legal';
import type { Player } from '../../rules/state';
import type { Weiss } from '../../rules/types';
import { otherSeat, SEATS } from '../../rules/vocabulary';
import { Ending } from '../ending';
import styles from './board.module.css';
import { createChair, type SideProps } from './chair';
import { Counts } from './counts';
import { Middle } from './middle';
import { Peeks } from './peeks';
import { SealedDock } from './sealed-dock';
import { Stage } from './stage';

/** What is wrong with a player's reveals or list, if their deck has been opened. */
function faultsOf({ seat, deck }: Player, sight: Sight): Text[] | undefined {
  const opening = sight.opening(deck.seal);
  if (!opening) return undefined;
  const name = seatNames[seat];
  const faults = faultsOfOpened(opening.value).map((fault) => problems.at(name, fault));
  return revealsWereTrue(deck, opening) ? faults : [notes.failedCheck(name), ...faults];
}

export function SealedBattle(props: BattleProps<Weiss>): JSX.Element {
  const battle = untrack(() => props.battle);
  const { state } = battle;
  const chair = createChair(battle);
  // Where several cards are picked, the focus stays among them.
  const pickedUp = createMemo(
    () => chair.task() !== 'mulligan' && !chair.question() && chair.held()[0],
  );
  createKeyboardGuide(
    () => [chair.task(), chair.question(), chair.privacyScreenSeat(), pickedUp()],
    () => chair.setHeld([]),
  );

  // Where both decks came with the set-up, nobody has a move to make before the deal.
  scheduleAutoAction(battle, () =>
    chair.task() === 'decks' && !refuse(state, chair.me(), { type: 'deal' })
      ? { seat: 'white', action: { type: 'deal' } as const, delayMs: 0 }
      : undefined,
  );

  // A fault is told at once, but "none" only when both decks are open.
  const findings = createMemo(() => {
    if (!state.result) return undefined;
    const faults = SEATS.map((seat) => faultsOf(battle.plain().players[seat], battle.sight([])));
    const found = faults.flatMap((some) => some ?? []);
    return found.length > 0 || !faults.includes(undefined) ? found : undefined;
  });

  return (
    <PhoneHolderProvider holder={chair.phoneHolder}>
      <Board class={styles.board}>
        <div class={styles.table} onKeyDown={moveFocus}>
          <Half chair={chair} seat={otherSeat(chair.me())} />
          <Middle chair={chair} />
          <Half chair={chair} seat={chair.me()} />
        </div>
      </Board>
      <Show when={chair.isSeated() || state.result}>
        <Dock class={styles.dock}>
          <Show when={state.result} fallback={<SealedDock chair={chair} />}>
            {(result) => <Ending battle={battle} result={result()} findings={findings()} />}
          </Show>
        </Dock>
      </Show>
      <Peeks chair={chair} />
    </PhoneHolderProvider>
  );
}

const Half = (props: SideProps): JSX.Element => (
  <div class={styles.half} data-near={props.seat === props.chair.me()}>
    <Counts {...props} />
    <Stage {...props} />
  </div>
);

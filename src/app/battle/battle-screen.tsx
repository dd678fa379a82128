import { useSearchParams } from '@solidjs/router';
import type { JSX } from '@solidjs/web';
import { createEffect, createSignal, Match, Show, Switch, untrack } from 'solid-js';
import type { BattleClient } from '../../client/battle-client';
import { ConnectionNotices } from '../connect/connection-notices';
import { ConnectionStatus } from '../connect/connection-status';
import { HowToPlay } from '../how-to-play';
import { words } from '../../ui/i18n/words';
import { RunningOpponent } from '../practice/running-opponent';
import { SettingsSheet } from '../settings-sheet';
import type { GameView } from '../../ui/game-view';
import { vibrate } from '../../ui/haptics';
import { preferences } from '../../ui/preferences';
import { Sheet } from '../../ui/sheet';
import { BattleOffers } from '../table/battle-offers';
import { ShareBattle } from '../table/share-battle';
import { type Action, latestActions } from './actions';
import { DealerPrompt } from './dealer-prompt';
import { DiceFlash } from './dice-flash';
import { DiceRoller } from './dice-roller';
import { Frame } from './frame';
import styles from './frame.module.css';
import { Feed, Journal } from './journal';
import { createLiveTable } from './live-table';
import { MenuSheet, type SheetName } from './menu-sheet';
import { Notices } from './notices';
import { SeatsSheet } from './seats-sheet';
import type { Session } from './session';
import { StatusLine } from './status-line';
import { holdWakeLock } from './wake-lock';

interface BattleScreenProps {
  session: Session;
  table: BattleClient;
  view: GameView;
}

/** Sits down where the tap that led here named seats. If they have gone, the seats are shown. */
function takeOfferedSeats({ source }: Session, table: BattleClient): void {
  const [search] = useSearchParams<{ seats: string }>();
  const [named, name] = untrack(() => [search.seats?.split(',') ?? [], preferences.name.trim()]);
  const seats = named.filter((seat) => !table.timeline.standing.holders.has(seat));
  if (seats.length === 0 || source.hasJoined) return;
  table.join(name || undefined);
  for (const seat of seats) table.sit(seat);
}

/** What every game's battle has around its board and dock. */
export function BattleScreen(props: BattleScreenProps): JSX.Element {
  const { session, table, view } = untrack(() => ({ ...props }));
  const { game } = table;
  takeOfferedSeats(session, table);
  const live = createLiveTable(session, table);
  const isNewcomer =
    table.seats.length === 0 &&
    session.store.record.display === undefined &&
    !game.rules.outcome(table.timeline.match.state);
  const [sheet, setSheet] = createSignal<SheetName | undefined>(isNewcomer ? 'seats' : undefined);
  const close = (): void => setSheet(undefined);
  const latest = (most: number): Action[] => latestActions(live.table(), most);

  holdWakeLock();
  const isMyTurn = (): boolean => live.waitingFor().some((seat) => live.mySeats().includes(seat));
  const hasCompany = (): boolean => !live.isAlone() && !session.store.record.practice;
  createEffect(
    () => [isMyTurn(), hasCompany()],
    ([isMine, isInCompany], before) => {
      if (isMine && before?.[0] === false && isInCompany) vibrate(60);
    },
  );

  return (
    <Frame
      game={game}
      battle={live}
      subtitle={live.rematch?.score() ?? game.title(live.state)}
      isDisplay={live.isDisplay()}
      flash={<DiceFlash live={live} />}
      action={
        <ConnectionStatus
          live={live}
          onInvite={() => setSheet('invite')}
          onSeats={() => setSheet('seats')}
        />
      }
      onMenu={() => setSheet('menu')}
    >
      <div class={styles.notices}>
        <ConnectionNotices live={live} onSeats={() => setSheet('seats')} />
        <Notices live={live} />
        <BattleOffers />
        <Show when={session.store.record.practice}>
          {(practice) => <RunningOpponent live={live} practice={practice()} />}
        </Show>
      </div>
      <view.Battle battle={live} />
      <Feed latest={latest} />
      <StatusLine live={live} view={view} onClick={() => setSheet('journal')} />
      <DealerPrompt live={live} />

      <Switch>
        <Match when={sheet() === 'menu'}>
          <MenuSheet live={live} view={view} onOpen={setSheet} />
        </Match>
        <Match when={sheet() === 'invite'}>
          <ShareBattle session={session.source} onClose={close} />
        </Match>
        <Match when={sheet() === 'seats'}>
          <SeatsSheet live={live} onInvite={() => setSheet('invite')} onClose={close} />
        </Match>
        <Match when={sheet() === 'dice'}>
          <DiceRoller live={live} onClose={close} />
        </Match>
        <Match when={sheet() === 'journal'}>
          <Sheet title={words.journal} onClose={close}>
            <Journal latest={latest} />
          </Sheet>
        </Match>
        <Match when={sheet() === 'rules'}>
          <HowToPlay view={view} onClose={close} />
        </Match>
        <Match when={sheet() === 'settings'}>
          <SettingsSheet onClose={close} />
        </Match>
      </Switch>
    </Frame>
  );
}

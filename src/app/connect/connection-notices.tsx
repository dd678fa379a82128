import type { JSX } from '@solidjs/web';
import { createEffect, createSignal, Match, Show, Switch, untrack } from 'solid-js';
import { en, ja, type Name, type Text } from '../../engine/text';
import type { LiveTable } from '../battle/live-table';
import { words } from '../../ui/i18n/words';
import { Button } from '../../ui/button';
import { X } from '../../ui/icons';
import { Notice } from '../../ui/notice';
import { trackSessions } from '../table/sessions';
import { ReconnectSheet } from './reconnect-sheet';
import { createLasted } from './lasted';
import { listReachable } from '../../transport/mesh';
import { explainUnreachable } from './obstacles';
import { RefusalNotice } from './refusal-notice';
import { VersionNotice } from './version-notice';

/** Time enough for the room to bring a reloaded phone back by itself. */
const ROOM_MS = 8000;

const say = {
  cutOff: { en: 'No other phone in reach.', ja: '他の端末と未接続です。' },
  stalled: (seat: Name): Text => ({
    en: `${en(seat)} is out of reach. Wait, or take that seat.`,
    ja: `${ja(seat)}が不在です。待つか、席を引き継げます。`,
  }),
};

/** Puts the way on in plain sight of a phone that is cut off, or that waits for one that is. */
export function ConnectionNotices(props: { live: LiveTable; onSeats: () => void }): JSX.Element {
  const live = untrack(() => props.live);
  const { net } = live.session;
  const [isPairing, setPairing] = createSignal(false);
  const [isDismissed, setDismissed] = createSignal(false);
  const isCutOff = (): boolean => net.peers.length > 0 && listReachable(net.peers).length === 0;
  const hasWaited = createLasted(isCutOff, ROOM_MS);
  const isRefused = (): boolean =>
    (trackSessions(), live.session.group()?.mesh.status.isRefused) === true;
  const needsHelp = (): boolean =>
    isCutOff() && !isRefused() && (net.room === 'unavailable' || hasWaited());
  createEffect(isCutOff, (isStill) => {
    if (!isStill) setDismissed(false);
  });

  const absent = (): string | undefined =>
    live.waitingFor().find((seat) => live.playerName(seat) && !live.isReachable(seat));
  const isStalled = createLasted(() => !live.isDisplay() && !!absent(), ROOM_MS);

  return (
    <>
      <VersionNotice peers={net.peers} />
      <Show when={live.session.group()}>{(group) => <RefusalNotice group={group()} />}</Show>
      <Switch>
        <Match when={needsHelp() && !isDismissed()}>
          <Notice text={explainUnreachable(say.cutOff)}>
            <Button label={words.reconnect} tone="primary" onClick={() => setPairing(true)} />
            <Button
              label={words.close}
              icon={<X />}
              iconOnly
              tone="quiet"
              onClick={() => setDismissed(true)}
            />
          </Notice>
        </Match>
        <Match when={isStalled() && absent()}>
          {(seat) => (
            <Notice text={say.stalled(live.table().timeline.seatName(seat()))}>
              <Button label={words.seats} onClick={props.onSeats} />
            </Notice>
          )}
        </Match>
      </Switch>
      <Show when={isPairing() && live.session.group()}>
        {(group) => <ReconnectSheet group={group()} onClose={() => setPairing(false)} />}
      </Show>
    </>
  );
}

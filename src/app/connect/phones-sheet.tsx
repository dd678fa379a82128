import { useNavigate } from '@solidjs/router';
import { dynamic, type JSX } from '@solidjs/web';
import { createSignal, For, Show } from 'solid-js';
import type { GroupSession } from '../../client/group-session';
import type { Name, Text } from '../../engine/text';
import type { ReplicaPeer } from '../../sync/replica';
import type { LiveTable } from '../battle/live-table';
import { t } from '../../ui/i18n/translate';
import { words } from '../../ui/i18n/words';
import { Button } from '../../ui/button';
import { Sheet } from '../../ui/sheet';
import { ReconnectSheet } from './reconnect-sheet';
import { routes } from './routes';
import styles from './status.module.css';

export const phonesTitle = { en: 'Phones', ja: '端末' };

const say = {
  agrees: { en: 'Shows the same battle as you', ja: '戦闘の状態が一致しています' },
  differs: { en: 'Shows a different battle!', ja: '戦闘の状態が食い違っています！' },
  unknown: { en: 'Has all your actions', ja: 'あなたの操作はすべて届いています' },
  behind: { en: 'Not known to have your latest actions', ja: '最新の操作が届いたか未確認です' },
  they: { en: 'Must update Entaku', ja: '相手の円卓の更新が必要です' },
  we: { en: 'Has a newer Entaku: update this phone', ja: 'この端末の円卓の更新が必要です' },
  comingBack: {
    en: 'A phone that slept or lost the Wi-Fi comes back by itself. If one does not, tap Reconnect on it and here.',
    ja: 'スリープや圏外から戻った端末は自動でつながります。つながらないときは、両方の端末で「再接続」を押してください。',
  },
};

const describePeerState = ({ mustUpdate, hasMyEntries, agreement }: ReplicaPeer): Text =>
  say[mustUpdate ?? (hasMyEntries ? agreement : 'behind')];

interface PhonesSheetProps {
  live: LiveTable;
  group: GroupSession;
  onInvite: () => void;
  onSeats: () => void;
  onClose: () => void;
}

export function PhonesSheet(props: PhonesSheetProps): JSX.Element {
  const navigate = useNavigate();
  const [isPairing, setPairing] = createSignal(false);
  const peers = (): readonly ReplicaPeer[] => props.live.session.net.peers;
  function leaveFor(open: () => void): void {
    props.onClose();
    open();
  }
  return (
    <Show
      when={!isPairing()}
      fallback={<ReconnectSheet group={props.group} onClose={props.onClose} />}
    >
      <Sheet title={phonesTitle} onClose={props.onClose}>
        <ul class="stack">
          <For each={peers()}>
            {(peer) => (
              <PhoneRow peer={peer} name={props.live.table().timeline.nameOf(peer.device)} />
            )}
          </For>
        </ul>
        <Show when={peers().some(({ route }) => route === 'away')}>
          <p class="hint">{t(say.comingBack)}</p>
          <Button label={words.reconnect} tone="primary" onClick={() => setPairing(true)} />
        </Show>
        <div class="row">
          <Button class="grow" label={words.seats} onClick={() => leaveFor(props.onSeats)} />
          <Button
            class="grow"
            label={words.table}
            onClick={() => navigate(`/table/${props.group.id}`)}
          />
          <Button class="grow" label={words.invite} onClick={() => leaveFor(props.onInvite)} />
        </div>
      </Sheet>
    </Show>
  );
}

function PhoneRow(props: { peer: ReplicaPeer; name: Name }): JSX.Element {
  const Icon = dynamic(() => routes[props.peer.route].icon);
  return (
    <li class={styles.phone} data-route={props.peer.route}>
      <Icon />
      <strong class="clip">{t(props.name)}</strong>
      <span>{t(routes[props.peer.route].text)}</span>
      <small class="hint">{t(describePeerState(props.peer))}</small>
    </li>
  );
}

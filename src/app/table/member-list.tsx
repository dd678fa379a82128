import { dynamic, type JSX } from '@solidjs/web';
import { createSignal, For, Show } from 'solid-js';
import type { GroupSession } from '../../client/group-session';
import { en, ja, joinNames, type Name, type Text } from '../../engine/text';
import type { Peer } from '../../transport/mesh';
import { Button } from '../../ui/button';
import { t } from '../../ui/i18n/translate';
import { Confirm } from '../../ui/sheet';
import { routes } from '../connect/routes';
import { getMemberName, listOtherMembers } from './names';
import { trackGroup, trackSessions } from './sessions';
import styles from './table.module.css';

const messages = {
  remove: { en: 'Remove', ja: '外す' },
  question: (who: Name): Text => ({ en: `Remove ${en(who)}?`, ja: `${ja(who)}を外しますか？` }),
  detail: {
    en: 'That phone keeps what it has, and gets nothing new. The invitation is reset too. Other members stay, even those who are away.',
    ja: 'その端末は今あるデータを保持しますが、新しい内容は届かなくなります。招待もリセットされます。他のメンバーは、不在でもそのまま残ります。',
  },
};

/** A member's seats in the table's open battles, by which others know one who gave no name. */
function listSeatNames(group: GroupSession, device: string): Name[] {
  return [...trackSessions().battles.values()].flatMap(({ group: other, client }) =>
    other === group && client
      ? client.timeline.seats.flatMap(({ id, name }) =>
          client.timeline.standing.holders.get(id) === device ? name : [],
        )
      : [],
  );
}

interface MemberRowProps {
  name: Name;
  route: Peer['route'];
  seats: Name[];
  onRemove: () => void;
}

function MemberRow(props: MemberRowProps): JSX.Element {
  const Icon = dynamic(() => routes[props.route].icon);
  return (
    <li class={`row ${styles.member}`} data-route={props.route}>
      <Icon />
      <div class="grow">
        <p class="clip">
          <strong>{t(props.name)}</strong>
        </p>
        <p class="clip hint">
          {t(routes[props.route].text)}
          {props.seats.length > 0 && ` · ${t(joinNames(props.seats))}`}
        </p>
      </div>
      <Button
        label={messages.remove}
        aria-label={`${t(messages.remove)}: ${t(props.name)}`}
        tone="quiet"
        onClick={() => props.onRemove()}
      />
    </li>
  );
}

/** The other members of a table, and whether each is in reach. */
export function MemberList(props: { group: GroupSession }): JSX.Element {
  const [removing, setRemoving] = createSignal<string>();
  const getName = (device: string): Name => getMemberName(trackGroup(props.group).record, device);
  const getRoute = (device: string): Peer['route'] =>
    trackGroup(props.group).mesh.status.peers.find((peer) => peer.device === device)?.route ??
    'away';
  return (
    <>
      <ul>
        <For each={listOtherMembers(trackGroup(props.group).record)}>
          {(device) => (
            <MemberRow
              name={getName(device)}
              route={getRoute(device)}
              seats={listSeatNames(props.group, device)}
              onRemove={() => setRemoving(device)}
            />
          )}
        </For>
      </ul>
      <Show when={removing()} keyed>
        {(device) => (
          <Confirm
            question={messages.question(getName(device))}
            detail={messages.detail}
            action={messages.remove}
            onConfirm={() => {
              setRemoving(undefined);
              props.group.removeMember(device);
            }}
            onClose={() => setRemoving(undefined)}
          />
        )}
      </Show>
    </>
  );
}

import type { JSX } from '@solidjs/web';
import { createSignal, For, Show, untrack } from 'solid-js';
import type { BattleSession } from '../../client/battle-session';
import { isTable, type ListedGroup, listGroups } from '../../storage/group-store';
import { hasWebRtc } from '../../transport/browser';
import { t } from '../../ui/i18n/translate';
import { words } from '../../ui/i18n/words';
import { Plus, Users } from '../../ui/icons';
import { Sheet } from '../../ui/sheet';
import { Tile } from '../../ui/tile';
import { toastError } from '../../ui/toast';
import { InviteSheet } from '../connect/invite-sheet';
import { WebRtcNotice } from '../connect/obstacles';
import { getTableName, joinMemberNames, listOtherMembers } from './names';
import { sessions } from './sessions';

const messages = {
  question: {
    en: 'Which table is this battle for? Its members can open all of its battles.',
    ja: 'どの卓で遊びますか？ メンバーは、その卓のすべての戦闘を開けます。',
  },
  newTable: { en: 'A new table', ja: '新しい卓' },
  newTableDetail: { en: 'For other people', ja: '別のメンバーと遊ぶ' },
};

/** Invite, from a battle. One that is at no table yet gets a new one, or one that the player picks. */
export function ShareBattle(props: { session: BattleSession; onClose: () => void }): JSX.Element {
  const { session, onClose } = untrack(() => ({ ...props }));
  const [group, setGroup] = createSignal(session.group);
  const [tables, setTables] = createSignal<ListedGroup[]>([]);

  async function share(tableId?: string): Promise<void> {
    const shared = await sessions.shareBattle(session, tableId);
    // Those who are in reach are offered the battle, and need no invitation.
    if (shared.hasCompany) onClose();
    else setGroup(shared);
  }

  async function offerTables(): Promise<void> {
    const usable = (await listGroups()).filter(
      ({ record }) =>
        record.device === session.device && isTable(record) && record.state.members.length > 0,
    );
    if (usable.length > 0) setTables(usable);
    else await share();
  }

  function fail(error: unknown): void {
    toastError(error);
    onClose();
  }

  if (!session.group && hasWebRtc()) offerTables().catch(fail);
  return (
    <Show
      when={group()}
      keyed
      fallback={
        <Show
          when={tables().length > 0}
          fallback={
            !hasWebRtc() && (
              <Sheet title={words.invite} onClose={onClose}>
                <WebRtcNotice />
              </Sheet>
            )
          }
        >
          <Sheet title={words.invite} onClose={onClose}>
            <p>{t(messages.question)}</p>
            <For each={tables()}>
              {({ id, record }) => (
                <Tile
                  title={getTableName(record)}
                  detail={joinMemberNames(record, listOtherMembers(record))}
                  icon={<Users />}
                  onClick={() => void share(id).catch(fail)}
                />
              )}
            </For>
            <Tile
              title={messages.newTable}
              detail={messages.newTableDetail}
              icon={<Plus />}
              onClick={() => void share().catch(fail)}
            />
          </Sheet>
        </Show>
      }
    >
      {(shared) => <InviteSheet group={shared} onClose={onClose} />}
    </Show>
  );
}

import { useNavigate, useParams, useSearchParams } from '@solidjs/router';
import type { JSX } from '@solidjs/web';
import {
  createEffect,
  createMemo,
  createSignal,
  Loading,
  Match,
  Show,
  Switch,
  untrack,
} from 'solid-js';
import type { GroupSession } from '../../client/group-session';
import { Button } from '../../ui/button';
import { t } from '../../ui/i18n/translate';
import { words } from '../../ui/i18n/words';
import { QrCode, Settings } from '../../ui/icons';
import { Page } from '../../ui/page';
import { InviteSheet } from '../connect/invite-sheet';
import { ReconnectSheet } from '../connect/reconnect-sheet';
import { JoinScreen } from '../connect/join-screen';
import { createLasted } from '../connect/lasted';
import { RefusalNotice } from '../connect/refusal-notice';
import { VersionNotice } from '../connect/version-notice';
import { GameCards } from '../game-cards';
import home from '../home/home.module.css';
import { OtherTab, Stopped } from '../stopped';
import { BattleOffers, getBattlePath } from './battle-offers';
import { MemberList } from './member-list';
import { getTableName } from './names';
import { sessions, trackGroup, trackSessions } from './sessions';
import { TableBattles } from './table-battles';
import { LeaveTableButton, TableSettings, tableSettingsTitle } from './table-settings';

/** Time for the first statuses to say what the table is playing. */
const ARRIVAL_MS = 3000;

const messages = {
  unknown: {
    en: 'This phone is not at that table. Ask a member for its invitation.',
    ja: 'この端末はその卓に参加していません。メンバーに招待してもらってください。',
  },
  otherTab: {
    en: 'This table is now open in another tab.',
    ja: 'この卓は別のタブで開かれています。',
  },
  members: { en: 'Members', ja: 'メンバー' },
  newBattle: { en: 'New battle at this table', ja: 'この卓で新しい戦闘' },
};

export default function TableRoute(): JSX.Element {
  const params = useParams<{ id: string }>();
  const [attemptCount, setAttemptCount] = createSignal(0);
  const opened = createMemo(
    async () => (attemptCount(), { group: await sessions.openGroup(params.id) }),
  );
  return (
    <Loading>
      <Show when={opened().group} keyed fallback={<Stopped why={messages.unknown} />}>
        {(group) => (
          <Switch fallback={<TablePage group={group} />}>
            <Match when={trackSessions().groups.get(group.id) !== group}>
              <OtherTab
                why={messages.otherTab}
                onContinue={() => setAttemptCount((count) => count + 1)}
              />
            </Match>
            <Match when={!trackGroup(group).isMember}>
              <JoinScreen group={group}>
                <LeaveTableButton group={group} />
              </JoinScreen>
            </Match>
          </Switch>
        )}
      </Show>
    </Loading>
  );
}

/** Takes a phone that has come by an invitation into the battle, where it is plain which one. */
function followInvitation(group: GroupSession): void {
  const navigate = useNavigate();
  const [search] = useSearchParams();
  const isLate = createLasted(() => true, ARRIVAL_MS);
  createEffect(
    () => {
      const { record, viewers } = trackGroup(group);
      const listed = record.state.battles.map(({ id }) => id);
      const candidates = listed.length === 1 ? listed : [...viewers.keys()];
      return search.invited && !isLate() && candidates.length === 1 ? candidates[0] : undefined;
    },
    (id) => {
      if (id) navigate(getBattlePath(group, id), { replace: true });
    },
  );
}

function TablePage(props: { group: GroupSession }): JSX.Element {
  const group = untrack(() => props.group);
  const [sheet, setSheet] = createSignal<'invite' | 'reconnect' | 'settings'>();
  const close = (): void => setSheet(undefined);
  const getPeers = (): GroupSession['mesh']['status']['peers'] =>
    trackGroup(group).mesh.status.peers;
  followInvitation(group);

  return (
    <Page
      title={getTableName(trackGroup(group).record)}
      actions={
        <Button
          label={tableSettingsTitle}
          icon={<Settings />}
          iconOnly
          tone="quiet"
          onClick={() => setSheet('settings')}
        />
      }
    >
      <RefusalNotice group={group} />
      <VersionNotice peers={getPeers()} />
      <BattleOffers group={group} />
      <h2 class={home.heading}>{t(messages.members)}</h2>
      <MemberList group={group} />
      <div class="row">
        <Button
          class="grow"
          label={words.invite}
          icon={<QrCode />}
          onClick={() => setSheet('invite')}
        />
        <Show when={getPeers().some(({ route }) => route === 'away')}>
          <Button class="grow" label={words.reconnect} onClick={() => setSheet('reconnect')} />
        </Show>
      </div>
      <TableBattles group={group} />
      <h2 class={home.heading}>{t(messages.newBattle)}</h2>
      <GameCards path="/new" query={`?table=${group.id}`} />

      <Switch>
        <Match when={sheet() === 'invite'}>
          <InviteSheet group={group} onClose={close} />
        </Match>
        <Match when={sheet() === 'reconnect'}>
          <ReconnectSheet group={group} onClose={close} />
        </Match>
        <Match when={sheet() === 'settings'}>
          <TableSettings group={group} onClose={close} />
        </Match>
      </Switch>
    </Page>
  );
}

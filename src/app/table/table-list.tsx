import { useNavigate } from '@solidjs/router';
import type { JSX } from '@solidjs/web';
import { For, Show } from 'solid-js';
import type { GroupSession } from '../../client/group-session';
import { en, ja, type Name, type Text } from '../../engine/text';
import type { ListedGroup } from '../../storage/group-store';
import { listReachable } from '../../transport/mesh';
import { t } from '../../ui/i18n/translate';
import { Users } from '../../ui/icons';
import { Tile, TileCard } from '../../ui/tile';
import home from '../home/home.module.css';
import { BattleOffers } from './battle-offers';
import { getTableName, joinMemberNames, listOtherMembers } from './names';
import { trackSessions } from './sessions';

const messages = {
  heading: { en: 'My tables', ja: '自分の卓' },
  here: (who: Name): Text => ({ en: `Here: ${en(who)}`, ja: `接続中：${ja(who)}` }),
  away: (who: Name): Text => ({ en: `Not in reach: ${en(who)}`, ja: `未接続：${ja(who)}` }),
  alone: { en: 'No other members', ja: '他のメンバーはいません' },
  joining: { en: 'Not yet admitted', ja: 'まだ参加できていません' },
  playing: (title: Name): Text => ({ en: `Playing: ${en(title)}`, ja: `プレイ中：${ja(title)}` }),
};

function TableRow(props: { table: ListedGroup }): JSX.Element {
  const navigate = useNavigate();
  const getGroup = (): GroupSession | undefined => trackSessions().groups.get(props.table.id);
  const getRecord = (): ListedGroup['record'] => getGroup()?.record ?? props.table.record;

  function describePresence(): Text {
    const record = getRecord();
    const present = listReachable(getGroup()?.mesh.status.peers ?? []);
    const others = listOtherMembers(record);
    if (record.state.members.length === 0) return messages.joining;
    if (present.length > 0) return messages.here(joinMemberNames(record, present));
    return others.length > 0 ? messages.away(joinMemberNames(record, others)) : messages.alone;
  }

  const listPlayed = (): Name[] =>
    [...(getGroup()?.viewers.keys() ?? [])].flatMap(
      (id) => getGroup()?.findListing(id)?.title ?? [],
    );

  return (
    <li>
      <TileCard>
        <Tile
          title={getTableName(getRecord())}
          detail={describePresence()}
          icon={<Users />}
          onClick={() => navigate(`/table/${props.table.id}`)}
        >
          <For keyed={false} each={listPlayed()}>
            {(title) => <span class="clip hint">{t(messages.playing(title()))}</span>}
          </For>
        </Tile>
      </TileCard>
    </li>
  );
}

/** On the home screen: this phone's tables, who is at them, and what they are playing. */
export default function TableList(props: { tables: ListedGroup[] }): JSX.Element {
  return (
    <Show when={props.tables.length > 0}>
      <h2 class={home.heading}>{t(messages.heading)}</h2>
      <BattleOffers />
      <ul class={home.battles}>
        <For each={props.tables}>{(table) => <TableRow table={table} />}</For>
      </ul>
    </Show>
  );
}

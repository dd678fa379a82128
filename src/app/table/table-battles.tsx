import { useNavigate } from '@solidjs/router';
import type { JSX } from '@solidjs/web';
import { createMemo, createSignal, For, Show, untrack } from 'solid-js';
import type { GroupSession } from '../../client/group-session';
import { games } from '../../games/registry';
import { listBattles, type ListedBattle } from '../../storage/records';
import type { BattleListing } from '../../sync/group-state';
import { getAccent } from '../../ui/accent';
import { Button } from '../../ui/button';
import { Glyph } from '../../ui/glyph';
import { t } from '../../ui/i18n/translate';
import { Tile, TileCard } from '../../ui/tile';
import { formatWhen } from '../home/battle-list';
import home from '../home/home.module.css';
import { getBattlePath } from './battle-offers';
import { joinMemberNames } from './names';
import { trackGroup } from './sessions';

const PAGE_SIZE = 10;

const messages = {
  heading: { en: 'Battles', ja: '戦闘' },
  more: { en: 'Show earlier battles', ja: '以前の戦闘を表示' },
  notJoined: { en: 'Not opened on this phone', ja: 'この端末では未参加' },
};

/** A table's battles, the latest first. One that this phone lacks is fetched when it is opened. */
export function TableBattles(props: { group: GroupSession }): JSX.Element {
  const group = untrack(() => props.group);
  const navigate = useNavigate();
  const [shownCount, setShownCount] = createSignal(PAGE_SIZE);
  const [stored, setStored] = createSignal<ListedBattle[]>([]);
  // Without the stored summaries, the list still shows each title.
  listBattles().then(setStored, () => undefined);
  const listings = createMemo(() => trackGroup(group).record.state.battles);

  function describe({ id, listedAt }: BattleListing): string {
    const viewers = trackGroup(group).viewers.get(id);
    const summary = stored().find((battle) => battle.id === id)?.record?.summary;
    const status = viewers
      ? joinMemberNames(group.record, viewers)
      : (summary?.progress ?? messages.notJoined);
    return `${t(status)} · ${formatWhen(group.record.clockOrigin + listedAt)}`;
  }

  return (
    <Show when={listings().length > 0}>
      <h2 class={home.heading}>{t(messages.heading)}</h2>
      <ul class={home.battles}>
        <For each={listings().slice(-shownCount()).reverse()}>
          {(listing) => {
            const game = games.find(({ id }) => id === listing.game);
            return (
              <li>
                <TileCard style={getAccent(game)}>
                  <Tile
                    title={listing.title}
                    detail={describe(listing)}
                    icon={game && <Glyph path={game.emblem} />}
                    onClick={() => navigate(getBattlePath(group, listing.id))}
                  />
                </TileCard>
              </li>
            );
          }}
        </For>
      </ul>
      <Show when={listings().length > shownCount()}>
        <Button
          label={messages.more}
          onClick={() => setShownCount((count) => count + 5 * PAGE_SIZE)}
        />
      </Show>
    </Show>
  );
}

import { useNavigate } from '@solidjs/router';
import type { JSX } from '@solidjs/web';
import { createMemo, createSignal, For, Show } from 'solid-js';
import type { BattleSession } from '../../client/battle-session';
import type { GroupSession } from '../../client/group-session';
import { en, ja, joinNames, type Name, type Text } from '../../engine/text';
import { Button } from '../../ui/button';
import { words } from '../../ui/i18n/words';
import { X } from '../../ui/icons';
import { Notice } from '../../ui/notice';
import { joinMemberNames } from './names';
import { listOpenTables, trackSessions } from './sessions';

const messages = {
  playing: (who: Name, title: Name): Text => ({
    en: `${en(title)} is being played by ${en(who)}.`,
    ja: `${ja(who)}が「${ja(title)}」をプレイ中です。`,
  }),
  waiting: (title: Name): Text => ({
    en: `${en(title)} is waiting for you.`,
    ja: `${ja(title)}があなたを待っています。`,
  }),
  join: { en: 'Join', ja: '参加する' },
  joinAs: (seat: Name): Text => ({ en: `Join as ${en(seat)}`, ja: `${ja(seat)}で参加` }),
  otherSeat: { en: 'Other seat', ja: '別の席' },
  goBack: { en: 'Return', ja: '戻る' },
};

interface Offer {
  /** Changes when a dismissed offer should show again. */
  key: string;
  path: string;
  text: Text;
  hasJoined: boolean;
  /** The seats that this phone held in the table's last battle of this game, if they are free. */
  seats?: { name: Name; path: string };
}

const [dismissedKeys, setDismissedKeys] = createSignal<readonly string[]>([]);

/** With `seats`, a phone that has not joined the battle takes those on arriving. */
export function getBattlePath(group: GroupSession, battleId: string, seats: string[] = []): string {
  const query = new URLSearchParams({ table: group.id });
  if (seats.length > 0) query.set('seats', seats.join());
  return `/battle/${battleId}?${query.toString()}`;
}

/** The table's page, which goes on to its battle for a phone that has just been invited. */
export const getArrivalPath = (group: GroupSession): string => `/table/${group.id}?invited=1`;

function isAwaited({ client, device }: BattleSession): boolean {
  if (!client) return false;
  const { match, standing } = client.timeline;
  const isAsked = standing.motions.some(({ awaiting }) => awaiting.includes(device));
  return isAsked || match.waitingFor.some((seat) => client.seats.includes(seat));
}

function listOffers(group: GroupSession): Offer[] {
  return [...group.viewers].flatMap(([id, viewers]): Offer | [] => {
    const [listing, session] = [group.findListing(id), trackSessions().battles.get(id)];
    if (!listing || session?.isViewed) return [];
    const { title, game, freeSeats, previous = '' } = listing;
    // A player finds the rematch beside the result.
    const finished = trackSessions().battles.get(previous);
    if (finished?.isViewed && finished.client?.seats.length) return [];
    const path = getBattlePath(group, id);
    if (session?.hasJoined) {
      const key = `${id} ${session.battle.log.entries.length}`;
      const text = messages.waiting(title);
      return isAwaited(session) ? { key, path, text, hasJoined: true } : [];
    }
    const usual = freeSeats.filter((free) => group.record.lastSeats[game]?.includes(free.id));
    const seats = {
      name: joinNames(usual.map(({ name }) => name)),
      path: getBattlePath(
        group,
        id,
        usual.map((seat) => seat.id),
      ),
    };
    const text = messages.playing(joinMemberNames(group.record, viewers), title);
    return { key: id, path, text, hasJoined: false, seats: usual.length > 0 ? seats : undefined };
  });
}

/** The battles that others at this phone's tables have on screen, each with a one-tap way in. */
export function BattleOffers(props: { group?: GroupSession }): JSX.Element {
  const navigate = useNavigate();
  const offers = createMemo(
    () =>
      listOpenTables()
        .filter((group) => group === (props.group ?? group))
        .flatMap(listOffers)
        .filter(({ key }) => !dismissedKeys().includes(key)),
    { equals: (a, b) => JSON.stringify(a) === JSON.stringify(b) },
  );
  return (
    <For each={offers()} keyed={({ path }) => path}>
      {(offer) => (
        <Notice text={offer().text}>
          <Show when={offer().seats}>
            {(seats) => (
              <Button
                label={messages.joinAs(seats().name)}
                tone="primary"
                guarded
                onClick={() => navigate(seats().path)}
              />
            )}
          </Show>
          <Button
            label={
              offer().hasJoined
                ? messages.goBack
                : offer().seats
                  ? messages.otherSeat
                  : messages.join
            }
            tone={offer().seats ? undefined : 'primary'}
            guarded
            onClick={() => navigate(offer().path)}
          />
          <Button
            label={words.close}
            icon={<X />}
            iconOnly
            tone="quiet"
            onClick={() => setDismissedKeys((keys) => [...keys, offer().key])}
          />
        </Notice>
      )}
    </For>
  );
}

import { useNavigate } from '@solidjs/router';
import type { JSX } from '@solidjs/web';
import { createSignal, For, Show } from 'solid-js';
import type { Seat } from '../../engine/ruleset';
import { en, ja, type Name, type Text } from '../../engine/text';
import { listReachable } from '../../transport/mesh';
import { t } from '../../ui/i18n/translate';
import { words } from '../../ui/i18n/words';
import { preferences, setPreferences } from '../../ui/preferences';
import { Button } from '../../ui/button';
import { TextField, Toggle } from '../../ui/fields';
import { Armchair, User } from '../../ui/icons';
import { Confirm, Sheet } from '../../ui/sheet';
import { toast, toastError } from '../../ui/toast';
import { type LiveTable, told } from './live-table';
import styles from './seats-sheet.module.css';
import { startFork } from './start-fork';

const say = {
  pick: { en: 'Take a seat', ja: '席を選ぶ' },
  you: { en: 'You', ja: 'あなた' },
  free: { en: 'Free', ja: '空席' },
  standIn: (who: Name): Text => ({
    en: `Free · ${en(who)} for now`,
    ja: `空席・今は${ja(who)}が操作`,
  }),
  away: (who: Name): Text => ({ en: `${en(who)} · away`, ja: `${ja(who)}・不在` }),
  sit: { en: 'Sit', ja: '座る' },
  stand: { en: 'Leave', ja: '離れる' },
  ask: { en: 'Ask', ja: '交代を頼む' },
  asked: { en: 'Asked…', ja: '申請中…' },
  takeOver: { en: 'Take over', ja: '引き継ぐ' },
  takeOverQuestion: { en: 'Take over this seat?', ja: 'この席を引き継ぎますか？' },
  takeOverDetail: {
    en: 'Its phone cannot be reached, so its hidden cards cannot come with it. Everyone seated and connected must agree.',
    ja: '担当の端末につながらないため、非公開のカードは引き継げません。接続中の着席者全員の同意が必要です。',
  },
  forkQuestion: { en: 'Go on alone, in a copy?', ja: 'コピーで続けますか？' },
  forkDetail: {
    en: 'No other seated phone is in reach to agree. This phone can go on in a copy of the battle, with its journal and every seat, but without the others’ hidden cards. The shared battle stays as it is.',
    ja: '同意できる着席者の端末につながっていません。戦闘のコピーを作れば、記録とすべての席を引き継いでこの端末で続けられます。他の端末の非公開のカードは含まれません。元の戦闘はそのまま残ります。',
  },
  fork: { en: 'Go on in a copy', ja: 'コピーで続ける' },
  forked: {
    en: 'This is the copy. Invite others to it anew.',
    ja: 'これはコピーです。他の人は改めて招待してください。',
  },
  watch: { en: 'Just watch', ja: '観戦する' },
  display: { en: 'Table display', ja: '卓上表示' },
  displayHint: {
    en: 'Shows only what is public, large, for a tablet in the middle.',
    ja: '公開情報だけを大きく表示します。中央に置くタブレット向け。',
  },
};

interface SeatsSheetProps {
  live: LiveTable;
  onInvite: () => void;
  onClose: () => void;
}

/** A seat that anyone may take, such as the driver's, is seldom the one that a newcomer wants. */
const ordinaryFirst = (a: Seat, b: Seat): number => Number(a.open ?? 0) - Number(b.open ?? 0);

export function SeatsSheet(props: SeatsSheetProps): JSX.Element {
  const isSeated = (): boolean => props.live.table().seats.length > 0;

  /** Tells the table who this is, if it does not know yet. */
  function introduce(): void {
    const table = props.live.table();
    const name = preferences.name.trim() || undefined;
    const known = table.timeline.standing.members.find(({ device }) => device === table.device);
    if (!known || (name !== undefined && name !== known.name)) told(table.join(name));
  }

  function finish(): void {
    introduce();
    props.live.setDisplay(props.live.isDisplay() && !isSeated());
    props.onClose();
  }

  return (
    <Sheet title={isSeated() ? words.seats : say.pick} onClose={finish}>
      <TextField
        label={words.yourName}
        value={preferences.name}
        onChange={(name) => setPreferences({ name })}
        onDone={introduce}
      />
      <ul class={styles.seats}>
        <For keyed={false} each={props.live.seats().toSorted(ordinaryFirst)}>
          {(seat) => <SeatRow live={props.live} seat={seat()} beforeSitting={introduce} />}
        </For>
      </ul>
      <Show when={!isSeated()}>
        <Toggle
          label={say.display}
          hint={say.displayHint}
          value={props.live.isDisplay()}
          onChange={(on) => props.live.setDisplay(on)}
        />
      </Show>
      <div class="row sticky">
        <Button class="grow" label={words.invite} onClick={props.onInvite} />
        <Button
          class="grow"
          label={isSeated() ? words.done : say.watch}
          tone={isSeated() ? 'primary' : undefined}
          onClick={finish}
        />
      </div>
    </Sheet>
  );
}

function SeatRow(props: { live: LiveTable; seat: Seat; beforeSitting: () => void }): JSX.Element {
  const navigate = useNavigate();
  const [confirming, setConfirming] = createSignal<'takeover' | 'fork'>();
  const listPresent = (): string[] => listReachable(props.live.session.net.peers);
  const holder = (): string | undefined =>
    props.live.table().timeline.standing.holders.get(props.seat.id);
  const isMine = (): boolean => holder() === props.live.session.device;
  const isAway = (): boolean => holder() !== undefined && !props.live.isReachable(props.seat.id);
  const isAsked = (): boolean =>
    props.live
      .table()
      .timeline.standing.motions.some(
        ({ entry: { device, body } }) =>
          device === props.live.session.device &&
          body.type === 'sit' &&
          body.seat === props.seat.id,
      );

  function held(): string {
    if (holder() === undefined) return 'nobody';
    if (isAway()) return 'away';
    return isMine() ? 'me' : 'another';
  }

  function occupant(): Name {
    const player = props.live.mySeats().includes(props.seat.id)
      ? say.you
      : props.live.playerName(props.seat.id);
    if (player === undefined) return say.free;
    if (holder() === undefined) return say.standIn(player);
    return isAway() ? say.away(player) : player;
  }

  function offer(): Text {
    if (isMine()) return say.stand;
    if (holder() === undefined) return say.sit;
    return props.seat.open || isAway() ? say.takeOver : say.ask;
  }

  function sit(): void {
    setConfirming(undefined);
    props.beforeSitting();
    props.live.setDisplay(false);
    told(props.live.table().sit(props.seat.id, listPresent()));
  }

  async function goOnInFork(): Promise<void> {
    setConfirming(undefined);
    try {
      navigate(`/battle/${await startFork(props.live)}`, { replace: true });
      toast(say.forked);
    } catch (error) {
      toastError(error);
    }
  }

  function press(): void {
    if (isMine()) told(props.live.table().stand(props.seat.id));
    else if (props.live.table().lacksWitness(props.seat.id, listPresent())) setConfirming('fork');
    else if (isAway() && props.seat.secret) setConfirming('takeover');
    else sit();
  }

  return (
    <li class={`row ${styles.seat}`} data-held={held()}>
      <Show when={holder()} fallback={<Armchair />}>
        <User />
      </Show>
      <div class="grow">
        <p class="clip">
          <strong>{t(props.seat.name)}</strong>
        </p>
        <p class="clip hint">{t(occupant())}</p>
      </div>
      <Show when={!(isMine() && props.seat.secret)}>
        <Button
          label={isAsked() ? say.asked : offer()}
          aria-label={`${t(offer())}: ${t(props.seat.name)}`}
          tone={holder() === undefined && props.live.mySeats().length === 0 ? 'primary' : undefined}
          disabled={isAsked()}
          guarded
          onClick={press}
        />
      </Show>
      <Show when={confirming() === 'fork'}>
        <Confirm
          question={say.forkQuestion}
          detail={say.forkDetail}
          action={say.fork}
          onConfirm={() => void goOnInFork()}
          onClose={() => setConfirming(undefined)}
        />
      </Show>
      <Show when={confirming() === 'takeover'}>
        <Confirm
          question={say.takeOverQuestion}
          detail={say.takeOverDetail}
          action={say.takeOver}
          onConfirm={sit}
          onClose={() => setConfirming(undefined)}
        />
      </Show>
    </li>
  );
}

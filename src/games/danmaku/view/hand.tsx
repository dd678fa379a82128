import type { JSX } from '@solidjs/web';
import { createMemo, createSignal, For, onCleanup } from 'solid-js';
import { ariaState } from '../../../ui/aria';
import { moveFocus } from '../../../ui/keyboard';
import { addGestures } from '../../../ui/gestures';
import { type Handle, shownFace } from '../../../engine/secrets/deck';
import type { Card } from '../rules/cards';
import { fitsOf } from '../rules/moves';
import { knownCard } from '../rules/players';
import { areaAimedAt, centreOf, type Point } from './aim';
import type { SideProps } from './arena';
import { CardFace, spokenCard } from './card';
import styles from './hand.module.css';
import type { Plays } from './plays';
import { type Slot, slotsFor } from './slots';

/** A press that moves less than this is a tap. */
const FLICK_PX = 18;
const AREA_KEYS = ['ArrowLeft', 'ArrowUp', 'ArrowRight'];

export interface HandProps extends SideProps {
  plays: Plays;
  onInspect: (card: Card) => void;
}

export function Hand(props: HandProps): JSX.Element {
  const slots = createMemo<Slot[]>((before = []) => {
    const { field, players } = props.arena.duel;
    return slotsFor(field.hands[props.side], before, players[props.side].thisRound.handLimit);
  });
  // A button per place and not per card, so that the keyboard's focus stays as cards come and go.
  const places = createMemo(() => slots().map((_, place) => place));
  let row: HTMLElement | undefined;

  // There is no time to Tab in a race, so a card's number plays it from anywhere.
  function playByNumber({ key, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    const isNear = props.side === props.arena.near();
    if (repeat || ctrlKey || metaKey || altKey || !isNear || !props.arena.isLive(props.side))
      return;
    if (!document.querySelector('dialog[open]'))
      row?.querySelectorAll('button')[Number(key) - 1]?.click();
  }
  const gone = new AbortController();
  window.addEventListener('keydown', (event) => playByNumber(event), { signal: gone.signal });
  onCleanup(() => gone.abort());

  return (
    <div
      ref={(element) => (row = element)}
      class={styles.hand}
      onKeyDown={(event) => !event.defaultPrevented && moveFocus(event)}
    >
      <For each={places()}>{(place) => <Place {...props} handle={slots()[place]} />}</For>
    </div>
  );
}

function Place(props: HandProps & { handle: Slot }): JSX.Element {
  const [press, setPress] = createSignal<Point & { id: number; handle: Handle }>();
  const [shift, setShift] = createSignal<string>();
  const held = createMemo(() => props.handle);
  const card = createMemo(() => {
    const { battle } = props.arena;
    const handle = held();
    const player = props.arena.plain().players[props.side];
    return handle === undefined ? undefined : knownCard(player, handle, battle.sight([props.side]));
  });
  const label = (): string | undefined => {
    const face = card();
    return face && spokenCard(face);
  };
  const isPledging = (): boolean =>
    props.arena.duel.phase.name === 'restart' && props.arena.isAwaited(props.side);
  const isDim = createMemo(() => {
    const { battle, duel } = props.arena;
    if (!duel.options.assisted && !isPledging()) return false;
    const fits = fitsOf(props.arena.plain(), props.side, battle.sight([props.side]));
    return !fits.some(({ handle }) => handle === held());
  });

  function use(from: Point, area?: number): void {
    const handle = held();
    if (handle === undefined) return;
    if (props.arena.isLive(props.side) || isPledging()) {
      props.plays.play(props.side, handle, from, area);
    } else study();
  }

  function study(): void {
    const face = card();
    if (face && !props.arena.fight()) props.onInspect(face);
  }

  function aimOf(event: PointerEvent): { area?: number } | undefined {
    const from = press();
    if (from?.id !== event.pointerId) return undefined;
    const to = { x: event.clientX, y: event.clientY };
    if (Math.hypot(to.x - from.x, to.y - from.y) < FLICK_PX) return {};
    const area = areaAimedAt(props.plays.areaBoxes(), from, to);
    return area === undefined ? undefined : { area };
  }

  function lightUp(aimed: number | undefined): void {
    props.plays.areas.forEach((element, area) => {
      element.toggleAttribute('data-aimed', area === aimed);
    });
  }

  function letGo(): void {
    lightUp(undefined);
    setPress(undefined);
    setShift(undefined);
  }

  const isInPlay = (): boolean => !!props.arena.fight() || isPledging();
  let wasInPlay = false;

  return (
    <button
      ref={(element) => addGestures(element, { onLongPress: () => !isInPlay() && study() })}
      type="button"
      class={styles.place}
      aria-hidden={ariaState(!card())}
      disabled={!card()}
      data-dim={isDim()}
      data-next={isInPlay() && props.side === props.arena.near() && !!card()}
      // Pointer events and no click, since a second finger on the screen makes no clicks.
      onPointerDown={(event) => {
        const handle = held();
        wasInPlay = isInPlay();
        if (handle === undefined || !wasInPlay) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        setPress({ id: event.pointerId, x: event.clientX, y: event.clientY, handle });
      }}
      onPointerMove={(event) => {
        const from = press();
        if (from?.id !== event.pointerId) return;
        const sign = props.side === props.arena.near() ? 1 : -1;
        lightUp(aimOf(event)?.area);
        setShift(`${(event.clientX - from.x) * sign}px ${(event.clientY - from.y) * sign}px`);
      }}
      onPointerUp={(event) => {
        const aim = aimOf(event);
        const isPlay = aim && press()?.handle === held() && isInPlay();
        if (isPlay) use({ x: event.clientX, y: event.clientY }, aim.area);
        letGo();
      }}
      onPointerCancel={letGo}
      onClick={(event) =>
        (event.detail === 0 || !wasInPlay) &&
        use(centreOf(event.currentTarget.getBoundingClientRect()))
      }
      onKeyDown={(event) => {
        if (!isInPlay() || !AREA_KEYS.includes(event.key)) return;
        event.preventDefault();
        use(centreOf(event.currentTarget.getBoundingClientRect()), AREA_KEYS.indexOf(event.key));
      }}
    >
      <For each={[held()].filter((handle) => handle !== undefined)}>
        {(handle) => (
          <span
            class={styles.held}
            style={{ translate: shift() }}
            data-pressed={!!press()}
            data-back={!!shownFace(props.arena.plain().players[props.side].deck, handle)}
          >
            <CardFace card={card()} />
          </span>
        )}
      </For>
      <span class="spoken">{label()}</span>
    </button>
  );
}

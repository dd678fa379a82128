import { type Accessor, createEffect, onCleanup } from 'solid-js';
import { leastBy } from '../engine/lists';

type KeyWithin = KeyboardEvent & { currentTarget: Element };

const ARROWS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Where the focus is led, in order of preference. */
const NEXT = ['[data-next]', '[data-dock] [data-tone=primary]', '[data-dock] button:enabled'];

function centreOf(element: Element): [x: number, y: number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** For `onKeyDown`: an arrow moves the focus to the nearest button that way. */
export function moveFocus(event: KeyWithin): void {
  const arrow = ARROWS[event.key];
  if (!arrow || event.altKey || event.metaKey || !(event.target instanceof Element)) return;
  event.preventDefault();
  const [fromX, fromY] = centreOf(event.target);
  const ahead = [...event.currentTarget.querySelectorAll('button')].flatMap((button) => {
    const [x, y] = centreOf(button);
    const along = (x - fromX) * arrow[0] + (y - fromY) * arrow[1];
    const aside = Math.abs((x - fromX) * arrow[1] + (y - fromY) * arrow[0]);
    return along > 16 ? { button, distance: along + aside * 3 } : [];
  });
  leastBy(ahead, ({ distance }) => distance)?.button.focus();
}

/** The same for a board, which Tab leaves in one step and not cell by cell. */
export function moveCellFocus(event: KeyWithin): void {
  moveFocus(event);
  if (event.key !== 'Tab') return;
  const cells = [...event.currentTarget.querySelectorAll('button')];
  cells.at(event.shiftKey ? 0 : -1)?.focus({ preventScroll: true });
}

let isKeyboardInUse = false;
addEventListener('keydown', () => (isKeyboardInUse = true));
addEventListener('pointerdown', () => (isKeyboardInUse = false));

function isFocusInPlay(): boolean {
  const focused = document.activeElement;
  if (document.querySelector('dialog:modal')) return false;
  return focused === document.body || Boolean(focused?.closest('[data-drop-zone], [data-dock]'));
}

function leadOn(): void {
  if (!isFocusInPlay()) return;
  NEXT.map((selector) => document.querySelector<HTMLElement>(selector))
    .find(Boolean)
    ?.focus();
}

/**
 * At each `step` of a turn, leads a keyboard to what would be tapped next: the first button marked
 * `data-next`, or else the dock's main one. Escape calls `cancel`.
 */
export function createKeyboardGuide(step: Accessor<unknown>, cancel: () => void): void {
  const escape = ({ key }: KeyboardEvent): unknown =>
    key === 'Escape' && isFocusInPlay() && cancel();
  addEventListener('keydown', escape);
  onCleanup(() => removeEventListener('keydown', escape));
  // A task later, a sheet that this step closed has given the focus back.
  createEffect(step, () => {
    if (isKeyboardInUse) setTimeout(leadOn);
  });
}

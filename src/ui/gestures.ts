const LONG_PRESS_MS = 450;
const DRAG_AFTER_PX = 10;

export interface Gestures {
  onLongPress?: () => void;
  /** Picks the thing up, as a tap would, and says whether it can go anywhere. */
  onDragStart?: () => boolean;
}

/**
 * Adds a long press and dragging to a button; call it from `ref`. A drop is a tap on the button
 * beneath, so a board needs no logic of its own for it. Set `touch-action` to allow the drag.
 */
export function addGestures(element: HTMLElement, gestures: Gestures): void {
  let swallowClick = false;
  element.addEventListener('contextmenu', (event) => event.preventDefault());
  element.addEventListener('click', (event) => {
    // A click by keyboard or by a drop has no detail, and follows no gesture here.
    if (swallowClick && event.detail > 0) event.stopPropagation();
  });

  element.addEventListener('pointerdown', (down) => {
    const done = new AbortController();
    const { signal } = done;
    let ghost: HTMLElement | undefined;
    swallowClick = false;

    const timer = setTimeout(() => {
      if (!gestures.onLongPress) return;
      swallowClick = true;
      done.abort();
      gestures.onLongPress();
    }, LONG_PRESS_MS);
    signal.addEventListener('abort', () => {
      clearTimeout(timer);
      ghost?.remove();
    });

    function move(event: PointerEvent): void {
      const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
      if (!ghost && Math.hypot(x, y) < DRAG_AFTER_PX) return;
      clearTimeout(timer);
      ghost ??= gestures.onDragStart?.() ? ghostOf(element) : undefined;
      if (ghost) ghost.style.translate = `${x}px ${y}px`;
      else done.abort();
    }

    function drop(event: PointerEvent): void {
      swallowClick = ghost !== undefined;
      done.abort();
      const beneath = document.elementFromPoint(event.clientX, event.clientY)?.closest('button');
      if (ghost && beneath !== element && beneath?.closest('[data-drop-zone]')) beneath.click();
    }

    const on = (type: 'pointermove' | 'pointerup', handle: (event: PointerEvent) => void): void =>
      addEventListener(type, (event) => event.pointerId === down.pointerId && handle(event), {
        signal,
      });
    on('pointermove', move);
    on('pointerup', drop);
    addEventListener('pointercancel', () => done.abort(), { signal });
  });
}

function ghostOf(element: HTMLElement): HTMLElement {
  const { left, top, width, height } = element.getBoundingClientRect();
  const ghost = element.cloneNode(true) as HTMLElement;
  ghost.inert = true;
  ghost.style.cssText += `position: fixed; z-index: 9; opacity: 0.85; transition: none;
    left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
  (element.closest('main') ?? document.body).append(ghost);
  return ghost;
}

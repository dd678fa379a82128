import { onCleanup } from 'solid-js';

/**
 * When the focused button goes away or is disabled, moves the focus to the sheet, board or dock
 * that held it, so that Tab goes on from there. It gives the whole screen's `ref`.
 */
export function keepFocus(): (screen: HTMLElement) => void {
  let region: HTMLElement | null = null;
  const observer = new MutationObserver(() => {
    if (!document.activeElement?.matches('body, :disabled')) return;
    (region?.isConnected ? region : document.querySelector<HTMLElement>('[data-dock]'))?.focus();
  });

  onCleanup(() => observer.disconnect());

  return (screen) => {
    screen.addEventListener('focusin', ({ target }) => {
      if (target instanceof Element) region = target.closest('dialog > div, section[tabindex]');
    });
    // Only while a keyboard is in use, so that a tap pays nothing for it.
    screen.addEventListener('keydown', () =>
      observer.observe(screen, { subtree: true, childList: true, attributeFilter: ['disabled'] }),
    );
    screen.addEventListener('pointerdown', () => observer.disconnect());
  };
}

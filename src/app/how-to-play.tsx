import type { JSX } from '@solidjs/web';
import { For } from 'solid-js';
import { t } from '../ui/i18n/translate';
import { words } from '../ui/i18n/words';
import type { GameView } from '../ui/game-view';
import { Sheet } from '../ui/sheet';

export function HowToPlay(props: { view: GameView; onClose: () => void }): JSX.Element {
  return (
    <Sheet title={words.howToPlay} onClose={props.onClose}>
      <For each={props.view.howToPlay}>
        {({ heading, text }) => (
          <section style={{ 'font-size': '0.875rem' }}>
            <h3 style={{ color: 'var(--accent)' }}>{t(heading)}</h3>
            <p>{t(text)}</p>
          </section>
        )}
      </For>
    </Sheet>
  );
}

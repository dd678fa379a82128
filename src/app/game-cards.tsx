import { useNavigate } from '@solidjs/router';
import type { JSX } from '@solidjs/web';
import { For } from 'solid-js';
import { games } from '../games/registry';
import styles from './game-cards.module.css';
import { t } from '../ui/i18n/translate';
import { getAccent } from '../ui/accent';
import { Glyph } from '../ui/glyph';

/** Every game, to pick one. A tap leads to the game's id under this path. */
export function GameCards(props: { path: string; query?: string }): JSX.Element {
  const navigate = useNavigate();
  return (
    <div class={styles.games}>
      <For each={games}>
        {(game) => (
          <button
            type="button"
            class={styles.card}
            style={getAccent(game)}
            onClick={() => navigate(`${props.path}/${game.id}${props.query ?? ''}`)}
          >
            <Glyph path={game.emblem} />
            <Glyph path={game.emblem} />
            <strong style={{ '--letters': t(game.name).length }}>{t(game.name)}</strong>
            <span>{t(game.blurb)}</span>
          </button>
        )}
      </For>
    </div>
  );
}

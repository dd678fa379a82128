import type { JSX } from '@solidjs/web';
import type { Game } from '../../engine/game';
import type { Name } from '../../engine/text';
import { findGame } from '../../games/registry';
import { t } from '../../ui/i18n/translate';
import { words } from '../../ui/i18n/words';
import { getAccent } from '../../ui/accent';
import { Button } from '../../ui/button';
import type { Battle } from '../../ui/game-view';
import { Menu } from '../../ui/icons';
import { BackButton } from '../../ui/page';
import styles from './frame.module.css';
import { keepFocus } from './keep-focus';

interface FrameProps {
  game: Game;
  battle: Battle;
  subtitle: Name;
  /** Where the back button leads, if not home. */
  back?: string;
  /** Large, for a tablet in the middle of the table. */
  isDisplay?: boolean;
  class?: string;
  /** Lies over the title. */
  flash?: JSX.Element;
  /** The bar's main button. */
  action: JSX.Element;
  onMenu: () => void;
  children: JSX.Element;
}

/** The bar and the grid in which a battle, a replay and the lab set a game's board and dock. */
export function Frame(props: FrameProps): JSX.Element {
  return (
    <main
      ref={keepFocus()}
      class={[styles.screen, props.class]}
      style={getAccent(findGame(props.game.id))}
      data-display={props.isDisplay}
    >
      <header class={styles.bar}>
        <BackButton to={props.back} />
        <div class={styles.title}>
          <h1>
            <span class="clip">{t(props.game.progress(props.battle.state))}</span>
            <small class="clip hint">{t(props.subtitle)}</small>
          </h1>
          {props.flash}
        </div>
        {props.action}
        <Button label={words.menu} icon={<Menu />} iconOnly tone="quiet" onClick={props.onMenu} />
      </header>
      {props.children}
    </main>
  );
}

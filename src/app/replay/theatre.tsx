import { dynamic, type JSX } from '@solidjs/web';
import { createSignal, Match, Switch } from 'solid-js';
import { sentences } from '../../engine/phrasing';
import type { Name } from '../../engine/text';
import type { Action } from '../battle/actions';
import { Frame } from '../battle/frame';
import { Feed } from '../battle/journal';
import { HowToPlay } from '../how-to-play';
import { t } from '../../ui/i18n/translate';
import { words } from '../../ui/i18n/words';
import { SettingsSheet } from '../settings-sheet';
import type { Playable } from '../views';
import { Button } from '../../ui/button';
import type { Battle } from '../../ui/game-view';
import { CircleQuestionMark as CircleHelp, Settings } from '../../ui/icons';
import regions from '../../ui/regions.module.css';
import { Sheet } from '../../ui/sheet';
import { Tools } from '../../ui/tools';
import type { Reel, Stop } from './reel';
import styles from './theatre.module.css';

const say = {
  start: { en: 'The start.', ja: '開始時の局面。' },
  silent: { en: 'Play goes on.', ja: '進行中。' },
  refused: { en: 'Not allowed: ', ja: '不可：' },
};

/** What happened at a stop, in words. */
export function captionOf({ tip, lines, refusal }: Stop): string {
  if (refusal) return t(say.refused) + t(refusal);
  return t(sentences(...lines)) || t(tip ? say.silent : say.start);
}

interface TheatreProps {
  playable: Playable;
  battle: Battle;
  title: Name;
  /** Where the back button leads. */
  back: string;
  /** The bar's main button. */
  action: JSX.Element;
  /** Buttons at the head of the menu. */
  tools: JSX.Element;
  menu?: (close: () => void) => JSX.Element;
  children: JSX.Element;
}

/** A game's own board with no table round it: the frame of a replay and of the lab. */
export function Theatre(props: TheatreProps): JSX.Element {
  const [sheet, setSheet] = createSignal<'menu' | 'rules' | 'settings'>();
  const close = (): void => setSheet(undefined);
  const GameBattle = dynamic(() => props.playable.view.Battle);
  return (
    <Frame
      game={props.playable.game}
      battle={props.battle}
      subtitle={props.title}
      back={props.back}
      class={props.battle.isDisplay() ? styles.watching : undefined}
      action={props.action}
      onMenu={() => setSheet('menu')}
    >
      <GameBattle battle={props.battle} />
      {props.children}

      <Switch>
        <Match when={sheet() === 'menu'}>
          <Sheet title={words.menu} onClose={close}>
            <Tools>
              {props.tools}
              <Button
                label={words.howToPlay}
                icon={<CircleHelp />}
                onClick={() => setSheet('rules')}
              />
              <Button
                label={words.settings}
                icon={<Settings />}
                onClick={() => setSheet('settings')}
              />
            </Tools>
            {props.menu?.(close)}
          </Sheet>
        </Match>
        <Match when={sheet() === 'rules'}>
          <HowToPlay view={props.playable.view} onClose={close} />
        </Match>
        <Match when={sheet() === 'settings'}>
          <SettingsSheet onClose={close} />
        </Match>
      </Switch>
    </Frame>
  );
}

/** The words of the current stop, in the status line's place. */
export function Caption(props: { reel: Reel }): JSX.Element {
  const latest = (most: number): Action[] =>
    props.reel.stops
      .slice(Math.max(0, props.reel.at + 1 - most), props.reel.at + 1)
      .map(({ lines }) => lines.map((text) => ({ kind: 'game', text })));
  return (
    <>
      <Feed latest={latest} />
      <p class={styles.caption} role="status" tabindex="0">
        <span>{captionOf(props.reel.stop)}</span>
      </p>
    </>
  );
}

/** Takes the dock's place while a battle is only watched. */
export function Console(props: { children: JSX.Element }): JSX.Element {
  return <div class={regions.dock}>{props.children}</div>;
}

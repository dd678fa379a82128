import type { JSX } from '@solidjs/web';
import { createEffect, createMemo, createSignal, Show, untrack } from 'solid-js';
import { t } from '../../../ui/i18n/translate';
import { createKeyboardGuide } from '../../../ui/keyboard';
import { capitalise } from '../../../ui/cards/labels';
import type { BattleProps } from '../../../ui/game-view';
import { Board, Dock } from '../../../ui/regions';
import type { Name } from '../../../engine/text';
import { captionOf, prompts } from '../i18n/prompts';
import { terms } from '../i18n/terms';
import type { Card } from '../rules/cards';
import { damageTo } from '../rules/damage';
import { laidCard } from '../rules/players';
import { other, type Side } from '../rules/sides';
import type { Duel } from '../rules/state';
import type { Danmaku } from '../rules/types';
import { Areas } from './areas';
import { createArena, type SideProps } from './arena';
import styles from './duel.module.css';
import { cue } from './feedback';
import { Outcome } from './outcome';
import { Plate } from './plate';
import { createPlays } from './plays';
import { scheduleAutoActions } from './auto-actions';
import { CardsSheet, CharacterSheet } from './sheets';
import { Station } from './station';

/** These phases' captions tell a player what to do, so a spectator gets none. */
const FOR_PLAYERS: Duel['phase']['name'][] = ['ready', 'battle'];

export function DuelScreen(props: BattleProps<Danmaku> & { duel: Duel }): JSX.Element {
  const { battle, duel } = untrack(() => ({ ...props }));
  const arena = createArena(battle, duel);
  const plays = createPlays(arena);
  const [cards, setCards] = createSignal<{ title: Name; cards: Card[] }>();
  const [studied, setStudied] = createSignal<Side>();
  const far = (): Side => other(arena.near());
  const isOver = (): boolean => !!duel.result && !arena.check.isRunning();
  const isAdvised = (): boolean =>
    !isOver() && (arena.humans().length > 0 || !FOR_PLAYERS.includes(duel.phase.name));
  const isStopped = createMemo(() => !!arena.fight() && !!duel.field.halt);

  function closeSheets(): void {
    setCards(undefined);
    setStudied(undefined);
  }
  const inspect = (card: Card): unknown => setCards({ title: card.name, cards: [card] });
  const inspectArea = (area: number): unknown =>
    setCards({
      title: capitalise(terms.area(area)),
      cards: (duel.field.areas[area] ?? []).map((laid) => laidCard(duel, laid)).reverse(),
    });

  const step = createMemo(() =>
    [duel.phase.name, arena.isAwaited(arena.near()) || !!arena.fight(), isOver()].join(),
  );
  createKeyboardGuide(() => step(), closeSheets);
  scheduleAutoActions(arena);
  createEffect(arena.fight, (fight) => fight && closeSheets());
  createEffect(arena.countdown, (left) => cue(left > 0 ? 'count' : 'go'), { defer: true });
  createEffect(isStopped, (stopped) => {
    if (stopped) cue('halt');
  });
  battle.onEvents((events) => {
    if (events.some((one) => one.type === 'lost' && arena.humans().includes(one.who))) cue('hurt');
  });

  return (
    <>
      <Board wide class={styles.sky}>
        <div class={styles.scene} data-shared={arena.isShared()}>
          <Show when={arena.isShared() && !isOver()}>
            <div class={styles.opposite}>
              <Station arena={arena} plays={plays} side={far()} onInspect={inspect} />
            </div>
            <p class={styles.mirrored}>{t(captionOf(duel, far()))}</p>
          </Show>
          <PlayerPlate arena={arena} side={far()} onClick={setStudied} />
          <Areas arena={arena} plays={plays} onInspect={inspectArea} />
          <p class={styles.caption}>{isAdvised() ? t(captionOf(duel, arena.near())) : ''}</p>
          <PlayerPlate arena={arena} side={arena.near()} onClick={setStudied} />
          <Show when={arena.countdown()} keyed>
            {(left) => (
              <strong class={styles.countdown} role="timer" aria-live="assertive">
                {left}
              </strong>
            )}
          </Show>
          <Show when={arena.isLive(arena.near()) && arena.fight()?.taps.length === 0}>
            <strong class={styles.go}>{t(prompts.go)}</strong>
          </Show>
        </div>
      </Board>

      <Show when={isOver() || arena.humans().length > 0}>
        <Dock>
          <Show when={!isOver()} fallback={<Outcome battle={battle} />}>
            <Station arena={arena} plays={plays} side={arena.near()} onInspect={inspect} />
          </Show>
        </Dock>
      </Show>

      <Show when={cards()}>{(shown) => <CardsSheet {...shown()} onClose={closeSheets} />}</Show>
      <Show when={studied()} keyed>
        {(side) => (
          <CharacterSheet
            character={duel.players[side].character}
            player={duel.players[side]}
            onClose={closeSheets}
          />
        )}
      </Show>
    </>
  );
}

interface PlayerPlateProps extends SideProps {
  onClick: (side: Side) => void;
}

function PlayerPlate(props: PlayerPlateProps): JSX.Element {
  const threat = createMemo(() => damageTo(props.arena.plain(), props.side));
  const isDealt = (): boolean => props.arena.duel.phase.name === 'damage';
  const isMoot = (): boolean =>
    props.arena.check.isRunning() || (!!props.arena.duel.result && !isDealt());
  return (
    <button
      type="button"
      class={props.side === props.arena.near() ? styles.near : styles.far}
      disabled={!!props.arena.fight()}
      onClick={() => props.onClick(props.side)}
    >
      <Plate
        side={props.side}
        vitals={props.arena.check.vitalsOf(props.side)}
        deck={props.arena.duel.field.stocks[props.side].length}
        isNear={props.side === props.arena.near()}
        isFirst={props.side === props.arena.duel.first}
        threat={isMoot() ? 0 : threat()}
        isHit={isDealt() && threat() > 0}
      />
    </button>
  );
}

import type { JSX } from '@solidjs/web';
import { createEffect, createMemo, Show, untrack } from 'solid-js';
import { t } from '../../../ui/i18n/translate';
import { ariaState } from '../../../ui/aria';
import ground from '../../../ui/board/ground.module.css';
import { type Badge, Badges, HealthBar, Piece } from '../../../ui/board/piece';
import { Pops } from '../../../ui/board/pops';
import { sided, Token } from '../../../ui/board/token';
import { addGestures } from '../../../ui/gestures';
import { placeName, terms } from '../i18n/terms';
import { getDisplayName } from '../rules/names';
import { type Combatant, isIncapacitated } from '../rules/state';
import { statusGlyph } from './glyphs';
import type { Scene } from './scene';
import styles from './unit.module.css';

const target = { en: 'target', ja: '対象' };

interface UnitProps {
  scene: Scene;
  of: Combatant;
  /** In a lane or in a cell. */
  shape: 'plaque' | 'cell';
  style?: JSX.CSSProperties;
}

/** A character on the field, with its HP and tags. */
export function Unit(props: UnitProps): JSX.Element {
  const { turn, inspect, letterOf, pops } = untrack(() => props.scene);
  const { state } = turn.battle;
  const displayName = createMemo(() => t(getDisplayName(state, props.of)));
  const isTarget = createMemo(() => turn.targets().includes(props.of));
  const isActing = createMemo(() => turn.actor() === props.of);
  const isFaded = createMemo(() => turn.targets().length > 0 && !isTarget() && !isActing());
  const badges = (): Badge[] =>
    props.of.statuses
      .slice(props.shape === 'cell' ? -2 : -4)
      .map((status) => ({ path: statusGlyph(status), harmful: status.harmful }));

  const label = createMemo(() =>
    [
      displayName(),
      `HP ${props.of.hp}/${props.of.maxHp}`,
      placeName(state.space, props.of.place),
      ...(isIncapacitated(props.of) ? [terms.incapacitated] : []),
      ...props.of.statuses.map(({ name }) => name),
      ...(isTarget() ? [target] : []),
    ]
      .map(t)
      .join(', '),
  );

  // On a small screen the field scrolls, and the actor may be outside the visible part.
  let button: HTMLElement | undefined;
  createEffect(isActing, (isActor) => {
    if (!isActor) return;
    const frame = requestAnimationFrame(() =>
      button?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
    );
    return () => cancelAnimationFrame(frame);
  });

  const gestures = {
    onLongPress: () => inspect(props.of),
    onDragStart: () => isActing() && turn.chooseMove(),
  };

  return (
    <button
      ref={(element) => addGestures((button = element), gestures)}
      type="button"
      class={[styles.unit, styles[props.shape], ground.lights, sided]}
      style={{ ...props.style, '--digits': String(props.of.maxHp).length }}
      aria-current={ariaState(isActing())}
      data-side={props.of.side}
      data-light={isTarget() ? 'option' : undefined}
      data-next={isTarget() && turn.needsAim()}
      data-faded={isFaded()}
      onClick={() => (turn.card() ? turn.playOn(props.of) : inspect(props.of))}
    >
      <Show
        when={props.shape === 'plaque'}
        fallback={
          <Piece
            of={props.of}
            letter={letterOf(props.of)}
            now={props.of.hp}
            full={props.of.maxHp}
            badges={badges()}
            faded={isFaded()}
          />
        }
      >
        <Token of={props.of} letter={letterOf(props.of)} />
        <b class={styles.hp} aria-hidden="true">
          {props.of.hp}
        </b>
        <HealthBar now={props.of.hp} full={props.of.maxHp} />
        <Badges of={badges()} />
      </Show>
      <span class={`clip ${styles.name}`} aria-hidden="true">
        {displayName()}
      </span>
      <Pops of={pops()} over={state.combatants.indexOf(props.of)} />
      <span class="spoken">{label()}</span>
    </button>
  );
}

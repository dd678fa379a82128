import type { JSX } from '@solidjs/web';
import { createMemo, Show } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { ariaState } from '../../../../ui/aria';
import { addGestures } from '../../../../ui/gestures';
import { Glyph } from '../../../../ui/glyph';
import { joinNames, type Name, type Text } from '../../../../engine/text';
import { poseNames, seatNames, statNames } from '../../i18n/terms';
import { levelOf, powerOf, soulOf } from '../../rules/queries';
import { characterAt, faceOf, isSame, type State } from '../../rules/state';
import type { Seat } from '../../rules/vocabulary';
import { CardName, Token } from '../cards/card';
import { iconGlyph, MARKS } from '../cards/glyphs';
import type { SideProps } from './chair';
import styles from './stage.module.css';
import { canPickUp, heldCharacter, isHeld, nextAttacker, tapPosition, targetAt } from './taps';

const say = {
  target: { en: 'target', ja: '選択できます' },
  position: (seat: Seat, position: number): Text => ({
    en: `${seatNames[seat].en} position ${position + 1}`,
    ja: `${seatNames[seat].ja}の枠${position + 1}`,
  }),
};

/** A position on the stage, with the character that is there. */
export function Slot(props: SideProps & { position: number; area: string }): JSX.Element {
  const state = (): State => props.chair.state;
  const there = createMemo(() => characterAt(state().players[props.seat], props.position));
  const standing = createMemo(() => {
    const character = there();
    const card = character && faceOf(state(), character);
    if (!character || !card) return undefined;
    const [power, soul] = [powerOf(state(), character), soulOf(state(), character)];
    return { character, card, power, soul, level: levelOf(state(), character, card) };
  });
  const isTarget = createMemo(() => !!targetAt(props.chair, props.seat, props.position));
  const isPicked = createMemo(() => {
    const character = there();
    const next = character && nextAttacker(props.chair);
    return character && (next ? isSame(next, character) : isHeld(props.chair, character));
  });
  const isBattling = (): boolean =>
    !!there() &&
    state().attack?.[props.seat === state().active ? 'attacker' : 'defender'] === there()?.card;

  const label = createMemo(() => {
    const now = standing();
    const parts: Name[] = [say.position(props.seat, props.position)];
    if (now) {
      const figures = [`${t(statNames.power)} ${now.power}`, `${t(statNames.soul)} ${now.soul}`];
      parts.push(now.card.name, ...figures, poseNames[now.character.pose]);
    }
    return t(joinNames(isTarget() ? [...parts, say.target] : parts));
  });

  function study(): void {
    const character = there();
    if (character) props.chair.setPeek({ card: { seat: props.seat, card: character.card } });
  }

  function pickUp(): boolean {
    const character = there();
    if (!character || !canPickUp(props.chair, character)) return false;
    props.chair.setHeld([{ seat: props.seat, card: character.card }]);
    return true;
  }

  return (
    <button
      ref={(element) => addGestures(element, { onLongPress: study, onDragStart: pickUp })}
      type="button"
      class={styles.slot}
      style={{ 'grid-area': props.area }}
      aria-pressed={ariaState(isPicked())}
      data-pose={there()?.pose}
      data-target={isTarget()}
      data-next={
        isTarget() && (!!props.chair.question() || (!there() && !heldCharacter(props.chair)))
      }
      data-battling={isBattling()}
      onClick={() => tapPosition(props.chair, props.seat, props.position)}
      onContextMenu={study}
    >
      <Show when={standing()}>
        {(now) => (
          <>
            <Token card={now().card} level={now().level} />
            <span class={styles.about} aria-hidden="true">
              <CardName card={now().card} />
              <span class={styles.numbers}>
                <b data-change={Math.sign(now().power - now().card.power)}>{now().power}</b>
                <span data-change={Math.sign(now().soul - now().card.soul)}>
                  <Glyph path={iconGlyph('soul')} />
                  {now().soul}
                </span>
              </span>
            </span>
            <span class={styles.flags} aria-hidden="true">
              <Show when={now().card.abilities.some(({ script }) => !script)}>
                <Glyph path={MARKS.byHand} />
              </Show>
              <Show when={now().character.markers.length > 0}>
                <Glyph path={MARKS.markers} />
                {now().character.markers.length}
              </Show>
            </span>
          </>
        )}
      </Show>
      <span class="spoken">{label()}</span>
    </button>
  );
}

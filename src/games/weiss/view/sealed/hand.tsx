import type { JSX } from '@solidjs/web';
import { createMemo, For } from 'solid-js';
import { Tray } from '../../../../ui/cards/card';
import { stillLooked } from '../../rules/picking';
import type { Ref } from '../../rules/state';
import { WeissCard } from '../cards/card';
import type { Chair } from './chair';
import { isHeld, refusalFor, tapHand } from './taps';

/** The hand, or in its place the cards that an ability run by hand is looking at. */
export function Hand(props: { chair: Chair }): JSX.Element {
  const cards = (): number[] => {
    const { state, me, open } = props.chair;
    const effect = open();
    const looked = effect ? stillLooked(state, effect) : [];
    return looked.length > 0 ? looked : state.players[me()].zones.hand;
  };
  return (
    <Tray>
      <For each={cards()}>{(card) => <HandCard chair={props.chair} card={card} />}</For>
    </Tray>
  );
}

function HandCard(props: { chair: Chair; card: number }): JSX.Element {
  const ref = (): Ref => ({ seat: props.chair.me(), card: props.card });
  const face = createMemo(() => props.chair.faceOf(ref()));
  const isDim = createMemo(() => !!refusalFor(props.chair, ref(), face()));

  function pickUp(): boolean {
    const hasTargets = ['clock', 'main', 'climax'].includes(props.chair.task() ?? '');
    if (hasTargets) props.chair.setHeld([ref()]);
    return hasTargets;
  }

  return (
    <WeissCard
      card={face()}
      picked={isHeld(props.chair, ref())}
      dim={isDim()}
      onClick={() => tapHand(props.chair, ref())}
      onStudy={() => props.chair.setPeek({ card: ref() })}
      onDragStart={pickUp}
    />
  );
}

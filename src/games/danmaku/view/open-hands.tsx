import type { JSX } from '@solidjs/web';
import { OpenHands } from '../../../ui/cards/open-hands';
import type { BattleProps } from '../../../ui/game-view';
import type { Name } from '../../../engine/text';
import { terms } from '../i18n/terms';
import type { Card } from '../rules/cards';
import { knownCard } from '../rules/players';
import { type Side, SIDES } from '../rules/sides';
import type { Danmaku } from '../rules/types';
import { CardDetails, CardFace, spokenCard } from './card';

export function Hands(props: BattleProps<Danmaku>): JSX.Element {
  function handOf(side: Side): (Card | undefined)[] {
    const { current } = props.battle.state;
    if (current.mode !== 'duel') return [];
    const sight = props.battle.sight();
    return current.field.hands[side].map((card) => knownCard(current.players[side], card, sight));
  }
  function nameOf(side: Side): Name {
    const { current } = props.battle.state;
    return current.mode === 'duel' ? current.players[side].name : terms.sides[side];
  }
  return (
    <OpenHands
      hands={SIDES.toReversed().map((side) => ({ whose: nameOf(side), cards: handOf(side) }))}
      spoken={spokenCard}
      Face={CardFace}
      Details={CardDetails}
    />
  );
}

// The line and the buttons under the hand, for each thing that the game may be waiting on.
import type { Text } from '../../../../engine/text';
import { asks } from '../../i18n/asks';
import { attackNames } from '../../i18n/terms';
import type { Action } from '../../rules/actions';
import { attackKinds, soulChange } from '../../rules/attack';
import { playsOf } from '../../rules/legal';
import { stillLooked } from '../../rules/picking';
import { abilitiesOf, powerOf, soulOf } from '../../rules/queries';
import { battleOf, type Character } from '../../rules/state';
import type { Chair } from './chair';
import { heldCharacter, isReady, nextAttacker } from './taps';

export interface Offer {
  label: Text;
  isMain?: boolean;
  run: () => void;
}

export const noCounter = { en: 'No counter', ja: 'カウンターなし' };

const say = {
  mulligan: { en: 'Pick any cards to redraw.', ja: '引き直すカードを選んでください。' },
  keep: { en: 'Keep this hand', ja: 'この手札で始める' },
  redraw: (count: number): Text => ({ en: `Redraw ${count}`, ja: `${count}枚引き直す` }),
  clock: { en: 'You may clock a card to draw 2.', ja: '手札1枚をクロックに置くと2枚引けます。' },
  clockIt: { en: 'Clock it', ja: 'クロックに置く' },
  skip: { en: 'Skip', ja: '置かない' },
  main: {
    en: 'Play cards, or tap a character to attack.',
    ja: '手札をプレイするか、キャラを選んでアタック。',
  },
  place: { en: 'Tap a position for it.', ja: '置く枠をタップしてください。' },
  move: {
    en: 'Attack, or tap a position to move there.',
    ja: 'アタックするか、移動先の枠をタップ。',
  },
  climax: { en: 'You may play a climax.', ja: 'クライマックスをプレイできます。' },
  attack: {
    en: 'Attack with this one, or tap another.',
    ja: 'このキャラでアタック。別のキャラも選べます。',
  },
  play: { en: 'Play it', ja: 'プレイ' },
  ability: { en: 'Ability', ja: '能力' },
  toAttacks: { en: 'To attacks', ja: 'アタックへ' },
  end: { en: 'End turn', ja: 'ターン終了' },
  hold: { en: 'Stopped here, as you asked.', ja: '設定により、ここで止まっています。' },
  goOn: { en: 'Go on', ja: '進む' },
  open: { en: 'Tap a card to change or move it.', ja: 'カードをタップして変更や移動ができます。' },
  looking: { en: 'You are looking at the top of your deck.', ja: '山札の上を見ています。' },
  stopLooking: { en: 'Put back', ja: '山札に戻す' },
  close: { en: 'Finish', ja: '解決を終える' },
  counter: (powers: number[]): Text => ({
    en: `Counter step. ${powers.join(' against your ')}`,
    ja: `カウンターステップ。${powers.join('対')}`,
  }),
  strike: (kind: Text, soul: number): Text => ({
    en: `${kind.en}\n${soul} soul`,
    ja: `${kind.ja}\n${soul}点`,
  }),
};

const doing = (chair: Chair, label: Text, action: Action, isMain = false): Offer => ({
  ...{ label, isMain },
  run: () => chair.act(action),
});

function forCharacter(chair: Chair, character: Character): Offer[] {
  const { state } = chair;
  const { seat, card, position } = character;
  const attacks = (isReady(chair, character) ? attackKinds(state, character) : []).map((kind) => {
    const soul = Math.max(soulOf(state, character) + soulChange(state, character, kind), 0);
    return doing(
      chair,
      say.strike(attackNames[kind], soul),
      { type: 'attack', position, kind },
      true,
    );
  });
  const canAct =
    state.phase === 'main' && abilitiesOf(state, character).some(({ kind }) => kind === 'act');
  const ability = { label: say.ability, run: () => chair.setPeek({ card: { seat, card } }) };
  return canAct ? [...attacks, ability] : attacks;
}

export function offersFor(chair: Chair): { ask?: Text; offers: Offer[] } {
  const { state } = chair;
  const [task, held, character] = [chair.task(), chair.held(), heldCharacter(chair)];
  const [first] = held;
  const plays = first && !character ? playsOf(state, first.seat, first.card, chair.sight()) : [];
  const play =
    plays.length === 1 ? plays.map((action) => doing(chair, say.play, action, true)) : [];
  const pass = (label: Text, isMain = false): Offer =>
    doing(chair, label, { type: 'pass' }, isMain);

  switch (task) {
    case 'mulligan': {
      const label = first ? say.redraw(held.length) : say.keep;
      const cards = held.map(({ card }) => card);
      return {
        ask: say.mulligan,
        offers: [doing(chair, label, { type: 'mulligan', cards }, true)],
      };
    }
    case 'clock': {
      const clock = first
        ? [doing(chair, say.clockIt, { type: 'clock', card: first.card }, true)]
        : [];
      return { ask: say.clock, offers: [...clock, pass(say.skip)] };
    }
    case 'main':
    case 'climax':
    case 'attack': {
      const end = doing(chair, say.end, { type: 'end' });
      const attacker = character ?? nextAttacker(chair);
      if (attacker) {
        const offers = forCharacter(chair, attacker);
        if (task !== 'main') return { ask: say.attack, offers: [...offers, end] };
        return { ask: isReady(chair, attacker) ? say.move : say.place, offers };
      }
      if (plays.length > 0) return { ask: plays.length > 1 ? say.place : say[task], offers: play };
      return { ask: say[task], offers: task === 'climax' ? [pass(say.toAttacks), end] : [end] };
    }
    case 'counter': {
      const powers = battleOf(state)?.map((one) => powerOf(state, one)) ?? [];
      return { ask: say.counter(powers), offers: [...play, pass(noCounter, play.length === 0)] };
    }
    case 'hold':
      return { ask: say.hold, offers: [pass(say.goOn, true)] };
    case 'open': {
      const isLooking = !!state.open && stillLooked(state, state.open).length > 0;
      const putBack = doing(chair, say.stopLooking, {
        type: 'step',
        step: { do: 'look', count: 0 },
      });
      const steps = { label: asks.steps, run: () => chair.setPeek('steps') };
      return {
        ask: isLooking ? say.looking : say.open,
        offers: [steps, isLooking ? putBack : doing(chair, say.close, { type: 'close' }, true)],
      };
    }
    default:
      return { offers: [] };
  }
}

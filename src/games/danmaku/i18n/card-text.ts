// Card text is written from the data, so it cannot differ from what the rules do.
import { headed, sentences } from '../../../engine/phrasing';
import type { Text } from '../../../engine/text';
import type { Ability, Active, Card, Effect } from '../rules/cards';
import { terms } from './terms';

const REMOVALS = {
  this: { en: 'Remove this card from the game.', ja: 'このカードをゲームから取り除く。' },
  beneath: {
    en: 'Remove the card beneath this from the game.',
    ja: 'この下のカードをゲームから取り除く。',
  },
  opposing: {
    en: 'Remove an opposing top card from the game.',
    ja: '一番上にある相手のカード1枚をゲームから取り除く。',
  },
};

export const PHASES = {
  before: { en: 'Before the battle', ja: '戦闘前' },
  battleEnd: { en: 'At the battle’s end', ja: '弾幕戦終了時' },
  after: { en: 'After the battle', ja: '戦闘後' },
};

function effectText(effect: Effect): Text {
  if (effect.do === 'remove') return REMOVALS[effect.card];
  const n = effect.amount;
  const cards = n === 1 ? 'card' : `${n} cards`;
  switch (effect.do) {
    case 'damage':
      return { en: `Your opponent loses ${n} life.`, ja: `相手は気力を${n}失う。` };
    case 'pay':
      return { en: `Lose ${n} life.`, ja: `気力を${n}失う。` };
    case 'heal':
      return { en: `Recover ${n} life.`, ja: `気力を${n}回復する。` };
    case 'boost':
      return {
        en: `Your attacks deal +${n} each this round.`,
        ja: `このラウンド、自分の攻撃のダメージはそれぞれ+${n}。`,
      };
    case 'guard':
      return { en: `Take ${n} less damage this round.`, ja: `このラウンド、受けるダメージ−${n}。` };
    case 'hand':
      return { en: `Your hand holds ${n} more this round.`, ja: `このラウンド、手札の上限+${n}。` };
    case 'recall':
      return {
        en: `Return your last removed ${cards} to your deck.`,
        ja: `最後に取り除かれた自分のカード${n}枚を山札に戻す。`,
      };
    case 'erode':
      return {
        en: `Remove the top ${cards} of the opposing deck.${effect.forGood ? ' They cannot return.' : ''}`,
        ja: `相手の山札の上から${n}枚を取り除く。${effect.forGood ? 'それらは山札に戻せない。' : ''}`,
      };
  }
}

export const effectsText = (effects: readonly Effect[]): Text =>
  sentences(...effects.map(effectText));

function activeText(active: Active): Text {
  switch (active.holds) {
    case 'unevadable':
      return { en: 'Cannot be evaded.', ja: '回避不可。' };
    case 'anchor':
      return { en: 'Your cards cannot be removed.', ja: '自分のカードは取り除かれない。' };
    case 'blight':
      return { en: 'Your opponent cannot recover life.', ja: '相手は気力を回復できない。' };
    case 'guard':
      return { en: `Take ${active.amount} less damage.`, ja: `受けるダメージ−${active.amount}。` };
    case 'boost': {
      const kind = terms.kinds[active.kind];
      return {
        en: `Your ${kind.en}s deal +${active.amount}.`,
        ja: `自分の${kind.ja}のダメージ+${active.amount}。`,
      };
    }
  }
}

export function cardText({ evades, active, bang }: Card): Text {
  const colours = evades?.map((colour) => terms.colours[colour]);
  const parts = [
    colours && {
      en: `Can cancel ${colours.map(({ en }) => en).join(' or ')}.`,
      ja: `${colours.map(({ ja }) => ja).join('か')}のカードを打ち消せる。`,
    },
    active && headed({ en: 'Active', ja: '有効' }, activeText(active)),
    bang && headed({ en: '!', ja: '！' }, effectsText(bang)),
  ];
  return sentences(...parts);
}

export function skillText(skill: Pick<Ability, 'phase' | 'effects'> & Partial<Ability>): Text {
  const { en, ja } = PHASES[skill.phase];
  const head = skill.optional ? { en: `${en}, if you wish`, ja: `${ja}（任意）` } : { en, ja };
  return headed(head, effectsText(skill.effects));
}

/** All that a card's face shows, for a screen reader. */
export const cardFigures = ({ power, colour, kind, damage }: Card): Text => ({
  en: `Power ${power}, ${terms.colours[colour].en} ${terms.kinds[kind].en}, damage ${damage}.`,
  ja: `パワー${power}、${terms.colours[colour].ja}の${terms.kinds[kind].ja}、ダメージ${damage}。`,
});

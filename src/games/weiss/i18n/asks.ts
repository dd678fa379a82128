import { headed } from '../../../engine/phrasing';
import type { Text } from '../../../engine/text';
import type { Place } from '../rules/vocabulary';
import { placeNames } from './terms';

/** The questions that the rules put to a player. */
export const asks = {
  order: {
    en: 'Refresh and level-up are both due. Refreshing first keeps the clock out of the new deck.',
    ja: 'リフレッシュとレベルアップが同時です。先にリフレッシュすると、クロックは山札に戻りません。',
  },
  refreshFirst: { en: 'Refresh first', ja: 'リフレッシュが先' },
  levelUpFirst: { en: 'Level up first', ja: 'レベルアップが先' },
  levelUp: {
    en: 'Level up with which card?',
    ja: 'レベル置場に置くカードは？',
  },
  may: { en: 'Will you?', ja: '効果を使いますか？' },
  steps: { en: 'Steps', ja: '手順' },
  character: { en: 'Choose a character.', ja: 'キャラを選んでください。' },
  where: { en: 'Where does it go?', ja: 'どこに置きますか？' },
  retire: {
    en: 'Which reversed character leaves next?',
    ja: '次に控え室に置くリバースのキャラは？',
  },
  handLimit: { en: 'Discard down to 7 cards.', ja: '手札が7枚になるよう控え室に置いてください。' },
  restToPay: { en: 'Rest characters to pay the cost.', ja: 'コストとしてレストするキャラは？' },
  discardToPay: { en: 'Discard to pay the cost.', ja: 'コストとして控え室に置く手札は？' },
  howManyToDraw: { en: 'How many do you draw?', ja: '何枚引きますか？' },
  howManyToSee: { en: 'How many from the top?', ja: '山札の上から何枚にしますか？' },
  correct: { en: 'correct the position by hand.', ja: '盤面を手動で修正する。' },
  pry: {
    en: 'move or reveal cards of the other deck or stock.',
    ja: '相手の山札かストックのカードを動かす、または公開する。',
  },
  reseal: {
    en: 'load the deck list again, and deal its unseen cards anew.',
    ja: 'デッキリストを読み込み直し、非公開のカードを配り直す。',
  },
  cards: (count: number): Text => ({ en: String(count), ja: `${count}枚` }),
  icon: headed,
  unknownIcon: (icon: string): Text => ({
    en: `Resolve the icon “${icon}” by hand.`,
    ja: `アイコン「${icon}」を手動で解決します。`,
  }),
  pick: (from: Place | 'looked', to: Place): Text => ({
    en: `From the ${placeNames[from].en} to the ${placeNames[to].en}:`,
    ja: `${placeNames[from].ja}から${placeNames[to].ja}へ移すカードは？`,
  }),
};

export const answers = {
  yes: { en: 'Yes', ja: 'はい' },
  no: { en: 'No', ja: 'いいえ' },
  none: { en: 'None', ja: '選ばない' },
};

import type { Text } from '../../../engine/text';
import type { Count } from '../rules/actions';
import type { Phase, Result } from '../rules/state';
import {
  type AttackKind,
  type CardType,
  type Colour,
  type Icon,
  otherSeat,
  type Place,
  type Pose,
  type RefreshRule,
  type Seat,
} from '../rules/vocabulary';

export const terms = {
  aClimax: { en: 'a climax', ja: 'クライマックス' },
  notClimax: { en: 'a non-climax', ja: 'クライマックス以外' },
  firstPlayer: { en: 'First player: odd is White', ja: '先攻決め：奇数なら白' },
  sealed: { en: 'Weiss Schwarz', ja: 'ヴァイスシュヴァルツ' },
  paper: { en: 'Weiss Schwarz on paper', ja: 'ヴァイスシュヴァルツ（紙のカード）' },
} satisfies Record<string, Text>;

export const seatNames: Record<Seat, Text> = {
  white: { en: 'White', ja: '白' },
  black: { en: 'Black', ja: '黒' },
};

export const placeNames: Record<Place | 'looked', Text> = {
  deck: { en: 'deck', ja: '山札' },
  bottom: { en: 'bottom of the deck', ja: '山札の下' },
  looked: { en: 'top of the deck', ja: '見ているカード' },
  hand: { en: 'hand', ja: '手札' },
  stock: { en: 'stock', ja: 'ストック' },
  markers: { en: 'markers', ja: 'マーカー' },
  waiting: { en: 'waiting room', ja: '控え室' },
  clock: { en: 'clock', ja: 'クロック' },
  level: { en: 'level', ja: 'レベル' },
  stage: { en: 'stage', ja: '舞台' },
  climax: { en: 'climax area', ja: 'クライマックス置場' },
  resolution: { en: 'resolution zone', ja: '解決領域' },
  memory: { en: 'memory', ja: '思い出' },
};

export const countNames: Record<Count, Text> = {
  ...placeNames,
  climaxes: { en: 'climaxes left', ja: '残りクライマックス' },
  waitingClimaxes: { en: 'climaxes in the waiting room', ja: '控え室のクライマックス' },
  clockClimaxes: { en: 'climaxes in the clock', ja: 'クロックのクライマックス' },
};

export const typeNames: Record<CardType, Text> = {
  character: { en: 'Character', ja: 'キャラ' },
  event: { en: 'Event', ja: 'イベント' },
  climax: { en: 'Climax', ja: 'クライマックス' },
};

export const colourNames: Record<Colour, Text> = {
  yellow: { en: 'yellow', ja: '黄' },
  green: { en: 'green', ja: '緑' },
  red: { en: 'red', ja: '赤' },
  blue: { en: 'blue', ja: '青' },
  purple: { en: 'purple', ja: '紫' },
};

export const attackNames: Record<AttackKind, Text> = {
  frontal: { en: 'Frontal', ja: 'フロント' },
  side: { en: 'Side', ja: 'サイド' },
  direct: { en: 'Direct', ja: 'ダイレクト' },
};

export const ruleNames: Record<RefreshRule, Text> = {
  current: { en: 'Current rules', ja: '現行ルール' },
  '1.86': { en: 'Rules 1.86', ja: '総合ルール1.86' },
};

export const iconNames: Record<Icon, Text> = {
  soul: { en: 'Soul', ja: 'ソウル' },
  return: { en: 'Return', ja: 'リターン' },
  pool: { en: 'Pool', ja: 'プール' },
  comeback: { en: 'Comeback', ja: 'カムバック' },
  draw: { en: 'Draw', ja: 'ドロー' },
  shot: { en: 'Shot', ja: 'ショット' },
  treasure: { en: 'Treasure', ja: 'トレジャー' },
  gate: { en: 'Gate', ja: 'ゲート' },
  standby: { en: 'Standby', ja: 'スタンバイ' },
  choice: { en: 'Choice', ja: 'チョイス' },
  discovery: { en: 'Discovery', ja: 'ディスカバリー' },
  chance: { en: 'Chance', ja: 'チャンス' },
};

export const iconRules: Record<Icon, Text> = {
  soul: { en: '+1 soul.', ja: 'ソウルを＋1。' },
  return: {
    en: 'an opposing character may go back to its hand.',
    ja: '相手のキャラを1枚、手札に戻してよい。',
  },
  pool: { en: 'your top card may go to stock.', ja: '山札の上から1枚をストックに置いてよい。' },
  comeback: {
    en: 'you may take a character from your waiting room.',
    ja: '控え室のキャラを1枚、手札に戻してよい。',
  },
  draw: { en: 'you may draw a card.', ja: '1枚引いてよい。' },
  shot: {
    en: 'if this attacker’s next damage is cancelled, deal 1.',
    ja: 'このアタックキャラの次のダメージがキャンセルされたら、1ダメージ。',
  },
  treasure: {
    en: 'this card goes to your hand, and your top card may go to stock.',
    ja: 'このカードを手札に戻す。山札の上から1枚をストックに置いてよい。',
  },
  gate: {
    en: 'you may take a climax from your waiting room.',
    ja: '控え室のクライマックスを1枚、手札に戻してよい。',
  },
  standby: {
    en: 'a waiting-room character up to your level + 1 may enter the stage, rested.',
    ja: '控え室の、自分のレベル＋1以下のキャラを1枚、レストして舞台に置いてよい。',
  },
  choice: {
    en: 'a waiting-room character with a soul icon may go to your hand or stock.',
    ja: '控え室の、ソウルアイコンを持つキャラを1枚、手札かストックに置いてよい。',
  },
  discovery: {
    en: 'reveal up to 3, take up to 1 character, and the rest go to the waiting room.',
    ja: '3枚まで公開し、キャラを1枚まで手札に加え、残りを控え室に置く。',
  },
  chance: {
    en: 'this card goes to the waiting room; reveal up to 2, one to stock, the rest to hand.',
    ja: 'このカードを控え室に置く。2枚まで公開し、1枚をストックに、残りを手札に置く。',
  },
};

const attacking = { en: 'Attack', ja: 'アタック' };
const ending = { en: 'End', ja: 'エンド' };

export const phaseNames: Record<Phase, Text> = {
  decks: { en: 'Decks', ja: 'デッキ選択' },
  mulligan: { en: 'Mulligan', ja: '引き直し' },
  stand: { en: 'Stand', ja: 'スタンド' },
  draw: { en: 'Draw', ja: 'ドロー' },
  clock: { en: 'Clock', ja: 'クロック' },
  main: { en: 'Main', ja: 'メイン' },
  climax: { en: 'Climax', ja: 'クライマックス' },
  attack: attacking,
  trigger: { en: 'Trigger', ja: 'トリガー' },
  counter: { en: 'Counter', ja: 'カウンター' },
  damage: { en: 'Damage', ja: 'ダメージ' },
  battle: { en: 'Battle', ja: 'バトル' },
  attackEnd: attacking,
  encore: { en: 'Encore', ja: 'アンコール' },
  end: ending,
  expiry: ending,
};

export const verdictOf = ({ winner }: Result): Text =>
  winner
    ? { en: `${seatNames[winner].en} wins`, ja: `${seatNames[winner].ja}の勝利` }
    : { en: 'A draw', ja: '引き分け' };

export function causeOf({ winner, cause }: Result): Text {
  const loser = winner ? seatNames[otherSeat(winner)] : { en: 'Each player', ja: '両者' };
  return {
    level: { en: `${loser.en} reached level 4.`, ja: `${loser.ja}がレベル4に達した。` },
    deck: {
      en: `${loser.en} ran out of deck and waiting room.`,
      ja: `${loser.ja}の山札と控え室が尽きた。`,
    },
    concession: { en: `${loser.en} conceded.`, ja: `${loser.ja}が投了した。` },
  }[cause];
}

export const statNames = {
  level: { en: 'Level', ja: 'レベル' },
  cost: { en: 'Cost', ja: 'コスト' },
  power: { en: 'Power', ja: 'パワー' },
  soul: { en: 'Soul', ja: 'ソウル' },
} satisfies Record<string, Text>;

export const poseNames: Record<Pose, Text> = {
  stand: { en: 'Stand', ja: 'スタンド' },
  rest: { en: 'Rest', ja: 'レスト' },
  reverse: { en: 'Reverse', ja: 'リバース' },
};

/** Short enough to stand under a count. */
export const pileNames = {
  level: statNames.level,
  clock: { en: 'Clock', ja: 'クロック' },
  stock: { en: 'Stock', ja: 'ストック' },
  deck: { en: 'Deck', ja: '山札' },
  waiting: { en: 'Waiting', ja: '控え室' },
  hand: { en: 'Hand', ja: '手札' },
  stage: { en: 'Stage', ja: '舞台' },
  climax: { en: 'Climax', ja: 'CX置場' },
} satisfies Record<string, Text>;

export const pileLabel = (seat: Seat, place: Place, cards: number): Text => ({
  en: `${seatNames[seat].en} ${placeNames[place].en}: ${cards}`,
  ja: `${seatNames[seat].ja}の${placeNames[place].ja}：${cards}`,
});

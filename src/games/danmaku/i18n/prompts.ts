import type { Text } from '../../../engine/text';
import { isOffering } from '../rules/battle';
import { other, type Side } from '../rules/sides';
import { DECK_FLOOR, type Duel, type Gate } from '../rules/state';
import { terms } from './terms';

const carryOn = { label: { en: 'Continue', ja: '次へ' }, yes: true };

/** What a duel's screen asks of a player. */
export const prompts = {
  go: { en: 'Go!', ja: '開始！' },
  waiting: { en: 'Waiting for your opponent…', ja: '相手を待っています…' },
  skip: { en: 'Skip ahead', ja: 'スキップ' },
  pass: { en: 'Pass', ja: 'パス' },
  passReady: { en: 'Pass: I am ready', ja: 'パスして準備完了' },
  mandatory: { en: 'Mandatory: no passing', ja: '強制のためパス不可' },
  pledge: {
    en: 'Tap or flick a card. It stays face down until both have chosen.',
    ja: 'カードをタップかフリック。両者が選ぶまで伏せたままです。',
  },
  sitOut: { en: 'Go on with no card', ja: 'カードを出さずに再開' },
  secretLost: {
    en: 'This phone lacks this seat’s hidden cards.',
    ja: 'この端末には、この席の非公開カードがありません。',
  },
  redeal: { en: 'Deal anew', ja: '配り直す' },
  sources: {
    ability: { en: 'Ability', ja: '能力' },
    spell: { en: 'Spell card, once a match', ja: 'スペルカード（1回限り）' },
    card: { en: '! ability', ja: '！能力' },
  },
  answers: {
    ready: [{ label: { en: 'Ready', ja: '準備完了' }, yes: true }],
    paused: [
      { label: { en: 'End the battle', ja: '終了する' }, yes: true },
      { label: { en: 'Play on', ja: '続行する' }, yes: false },
    ],
    ended: [
      { label: { en: 'Let it stand', ja: '確認しない' }, yes: false },
      { label: { en: 'Check the areas', ja: '確認する' }, yes: true },
    ],
    check: [carryOn],
    damage: [carryOn],
  } satisfies Record<Gate['name'], { label: Text; yes: boolean }[]>,
  restore: (picked: number, needed: number): Text => ({
    en: `Return to the deck (${picked}/${needed})`,
    ja: `山札に戻す（${picked}/${needed}）`,
  }),
};

const CAPTIONS = {
  floor: {
    en: `Deck floor: a deck under ${DECK_FLOOR} takes removed cards back.`,
    ja: `山札の下限：${DECK_FLOOR}枚になるよう、取り除かれたカードを戻します。`,
  },
  ready: {
    en: 'Tap a card to play it, or flick it at an area. It needs equal or higher power.',
    ja: 'タップかフリックでカードを出します。下のカード以上のパワーが必要です。',
  },
  paused: {
    en: 'Paused. The battle ends only if both say so.',
    ja: '仕切り直し。両者が終了を選んだときだけ終わります。',
  },
  dropped: {
    en: 'The link dropped, so the battle is paused. It ends only if both say so.',
    ja: '接続が切れたため仕切り直し。両者が終了を選んだときだけ終わります。',
  },
  restart: {
    en: 'Restart: one card each, at once, to different areas.',
    ja: '再開：両者が異なるエリアに同時に1枚ずつ出します。',
  },
  ended: {
    en: 'The battle is over. Either player may ask for a check.',
    ja: '弾幕戦終了。どちらでも確認を求められます。',
  },
  check: {
    en: 'Accident check: the first costs 3, the second 6, the third the game.',
    ja: '事故1回目は気力−3、2回目は−6、3回目は敗北。',
  },
  damage: { en: 'The top cards deal their damage.', ja: '一番上のカードがダメージを与えます。' },
  linkLost: {
    en: 'The link dropped. The battle is paused until it is back.',
    ja: '接続が切れました。復帰するまで弾幕戦を止めています。',
  },
  stop: { en: 'Stop!', ja: 'そこまで！' },
  asked: { en: 'Your opponent asks for a restart.', ja: '相手が仕切り直しを提案しています。' },
  asking: { en: 'You have asked for a restart.', ja: '仕切り直しを提案しています。' },
  mayEnd: {
    en: 'Your deck is empty: you may end it.',
    ja: '山札が尽きました。終了宣言ができます。',
  },
  none: { en: '', ja: '' },
};

/** The rule that bites now, as this side sees it. */
export function captionOf({ phase, field }: Duel, side: Side): Text {
  const hasDropped = field.halt?.call === 'drop';
  switch (phase.name) {
    case 'effects':
      return terms.steps[phase.step];
    case 'paused':
      return hasDropped ? CAPTIONS.dropped : CAPTIONS.paused;
    case 'battle':
      if (field.halt) return hasDropped ? CAPTIONS.linkLost : CAPTIONS.stop;
      if (isOffering(phase.taps, other(side))) return CAPTIONS.asked;
      if (isOffering(phase.taps, side)) return CAPTIONS.asking;
      return field.stocks[side].length === 0 ? CAPTIONS.mayEnd : CAPTIONS.none;
    default:
      return CAPTIONS[phase.name];
  }
}

import type { Text } from '../../engine/text';

export const names = {
  gold: { en: 'Gold', ja: '金' },
  silver: { en: 'Silver', ja: '銀' },
};

export const say = {
  roll: { en: 'Roll', ja: '振る' },
  bank: { en: 'Bank', ja: '止める' },
  pot: { en: 'Pot', ja: '場の点' },
  start: { en: 'Start', ja: '始める' },
  notYourTurn: { en: 'It is not your turn.', ja: 'あなたの手番ではありません。' },
  emptyPot: { en: 'Roll first.', ja: '先にダイスを振ってください。' },
  turn: (who: Text): Text => ({ en: `${who.en}’s turn`, ja: `${who.ja}の手番` }),
  wins: (who: Text): Text => ({ en: `${who.en} wins`, ja: `${who.ja}の勝ち` }),
  rules: (goal: number): Text => ({
    en: `Each roll adds to the pot, but a 1 loses it. The first to bank ${goal} wins.`,
    ja: `出目は場の点になりますが、1が出ると失います。先に${goal}点を確定させた方の勝ちです。`,
  }),
};

/** A line for each type of event. */
export const journal = {
  rolled: (who: Text, points: number): Text => ({
    en: `${who.en} rolls ${points}`,
    ja: `${who.ja}の出目は${points}`,
  }),
  lost: (who: Text, points: number): Text => ({
    en: `${who.en} rolls 1 and loses ${points}`,
    ja: `${who.ja}は1を出して${points}点を失った`,
  }),
  banked: (who: Text, points: number): Text => ({
    en: `${who.en} banks ${points}`,
    ja: `${who.ja}は${points}点を確定`,
  }),
};

import type { Text } from '../../engine/text';

/** Where each game comes from, by its id. Both READMEs say the same. */
export const credits: Record<string, Text> = {
  count: {
    en: 'After the count-based combat rules (戦闘ルール) of a tabletop RPG, whose page names no author.',
    ja: 'あるTRPGの「戦闘ルール」（カウント制）に基づきます。原文に作者名の記載はありません。',
  },
  grid: {
    en: 'After 戦闘破壊学園ダンゲロス and its community’s rule guidelines.',
    ja: '『戦闘破壊学園ダンゲロス』と、そのコミュニティのルールガイドラインに基づきます。',
  },
  weiss: {
    en: 'Bushiroad’s card game. The order of refresh and level-up follows a player’s article on it.',
    ja: 'ブシロードのカードゲームです。リフレッシュとレベルアップの処理順は、プレイヤーによる解説記事を参考にしました。',
  },
  danmaku: {
    en: 'Built around a page of special rules (その他のルール) signed by BackFire in 2005.',
    ja: 'BackFire氏による2005年の「その他のルール」をもとに作りました。',
  },
};

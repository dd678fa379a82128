export const howToPlay = [
  {
    heading: { en: 'No turns', ja: '手番はない' },
    text: {
      en: 'After the countdown, both play onto three areas as fast as they can. Tap a card to send it where it fits, or flick it at an area. If both go for one area, the later card returns.',
      ja: '合図とともに、3つのエリアへ速さを競って出します。タップなら出せるエリアへ、フリックなら狙ったエリアへ。同じエリアを争ったら、遅れたカードは手札に戻ります。',
    },
  },
  {
    heading: { en: 'Cancelling', ja: '打ち消し' },
    text: {
      en: 'A card needs equal or higher power than the one beneath. An evasion has power 0 and cancels the colours that it shows, unless the card cannot be evaded (⊘).',
      ja: '下のカード以上のパワーが必要です。回避はパワー0で、示された色を打ち消せます。回避不可（⊘）には効きません。',
    },
  },
  {
    heading: { en: 'Accidents', ja: '弾幕事故' },
    text: {
      en: 'An illegal card stands, and is found at the end: it costs 3 life, then 6, then the game. Take it back before anything lands on it or you play again.',
      ja: '出せないカードもそのまま残り、終了時に見つかると、1回目は気力−3、2回目は−6、3回目は敗北です。重ねられる前、次を出す前なら弾幕回収できます。',
    },
  },
  {
    heading: { en: 'Winning', ja: '勝敗' },
    text: {
      en: 'With your deck empty you may end the battle. Then ! abilities fire, and each top card deals the damage in its star. An active ability (∞) holds while on top. Life 0 loses.',
      ja: '山札が尽きたら終了宣言ができます。！能力を解決し、一番上のカードが星の数字のダメージを与えます。有効能力（∞）は一番上にある間働きます。気力0で敗北です。',
    },
  },
];

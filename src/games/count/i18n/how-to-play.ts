export const howToPlay = [
  {
    heading: { en: 'The count', ja: 'カウント' },
    text: {
      en: 'Each round the count falls from the highest action value to 0. You act when it reaches your token. Of those tied, whoever arrived last goes first.',
      ja: 'カウントは最も高い行動値から0へ減っていきます。自分の駒に来たら手番です。同じ値なら、後から来た者が先に動きます。',
    },
  },
  {
    heading: { en: 'Cards cost time', ja: 'コストは時間' },
    text: {
      en: 'Tap a card, then a lit target. Its cost moves you down the track, and you act again there. Overspend, and the rest comes off your next round. Cards stay in your hand.',
      ja: 'カードを選び、光った対象をタップします。コストの分だけ行動値が減り、その値でまた動けます。足りない分は次のラウンドに持ち越します。カードは使っても手札に残ります。',
    },
  },
  {
    heading: { en: 'Range', ja: '射程' },
    text: {
      en: 'Range is counted in groups: lanes on the line, chains of neighbours on a grid. Your own group is always in range. Moving takes a card.',
      ja: '射程はグループ単位です。列ではその列、マス目では隣り合う者の塊がグループです。同じグループの相手には必ず届きます。移動にもカードを使います。',
    },
  },
  {
    heading: { en: 'Winning', ja: '決着' },
    text: {
      en: 'At HP 0 you are incapacitated until healed. A side loses when all of it is down or gone. Tap anyone for details and checks; there the GM can correct anything.',
      ja: 'HP0で戦闘不能になり、回復すれば復帰します。全滅か離脱で決着です。駒をタップすると詳細と判定が開き、GMはそこで何でも修正できます。',
    },
  },
];

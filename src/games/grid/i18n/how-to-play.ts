export const howToPlay = [
  {
    heading: { en: 'Win on DP', ja: 'DPで勝つ' },
    text: {
      en: 'Each death gives the other team 1 DP. A leader is worth 2, and a leader’s kills count double. Kill every enemy starter, or have more DP when the last turn ends.',
      ja: '1人死亡するごとに相手に1DP。リーダーは2DPで、リーダーが倒すと2倍です。敵のスタメンを全滅させるか、最終ターン終了時にDPが多ければ勝ちです。',
    },
  },
  {
    heading: { en: 'Your phase', ja: '自軍フェイズ' },
    text: {
      en: 'Each piece acts once, in any order: tap it, tap a cell up to two away, then attack, use its ability or just tap the next piece. Entering an enemy’s cell ends the move. Attacks are within the cell.',
      ja: '各駒は好きな順に1回行動します。駒をタップし、2マス以内の移動先を選んで、攻撃か能力を選びます。移動だけなら、続けて次の駒をタップします。敵のマスに入ると移動は終わり、攻撃は同マスの敵に行います。',
    },
  },
  {
    heading: { en: 'Abilities', ja: '特殊能力' },
    text: {
      en: 'An ability works on a D100 at or under its rate, and its user then rests through its next phase. A counter is armed, and fires by itself. A passive is rolled on entering the map.',
      ja: 'D100が発動率以下なら発動し、術者は次の自軍フェイズを休みます。カウンターは構えておくと自動で発動し、パッシブは登場時に判定します。',
    },
  },
  {
    heading: { en: 'Five types of effect', ja: '効果の5つのタイプ' },
    text: {
      en: 'Instant: once. Attached: follows its target. Field: stays on its cells, and hits on entry. Summon: brings a reserver or a summon-only character. Special: play stops for a ruling.',
      ja: '瞬間型はその場かぎり。付与型は対象について回ります。フィールド設置型はマスに残り、侵入時にも働きます。召喚型はリザーバーか召喚専用キャラクターを呼び、特殊型は裁定で処理します。',
    },
  },
  {
    heading: { en: 'Reading the map', ja: 'MAPの見方' },
    text: {
      en: 'The number on a piece is its stamina, and the one in a field’s corner its turns left. Hold a crowded cell to list it, or a piece to see what affects it and when that ends.',
      ja: '駒の数字は体力、フィールドの隅の数字は残りターンです。混んだマスは長押しで一覧になります。駒を長押しすると、受けている効果と終わる条件がわかります。',
    },
  },
];

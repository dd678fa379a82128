import { character, climax, deckOf, event } from './deck-builder';
import { assist, auto, backup, brainstorm, cont, effect, HEAL, onPlay, onVictory } from './phrases';
import { POWER_AND_SOUL, stock, TWO_SOUL } from './phrases';

/** Red and blue: runs through its deck, takes back what it needs and wins battles for damage. */
export const observatory = deckOf('S01', { en: 'Stars', ja: '星' }, [
  character(
    4,
    ['Night Porter', '夜番の門衛'],
    'red',
    [0, 0, 2500, 1],
    cont('During your turn, this card gets +1000 power.', 'あなたのターン中、パワー＋1000。'),
  ),
  character(
    3,
    ['Star Cataloguer', '星表の編み手'],
    'blue',
    [0, 0, 1000, 1],
    brainstorm(
      'Search your deck for up to X 《Stars》 characters, reveal them, put them into hand, and shuffle your deck. Discard X cards. X is equal to the number of climaxes among those cards.',
      '山札から《星》のキャラをX枚まで探して見せ、手札に加え、シャッフルする。手札をX枚捨てる。Xはめくったクライマックスの枚数。',
    ),
  ),
  character(
    3,
    ['Lens Grinder', 'レンズ磨き'],
    'red',
    [0, 0, 2500, 1],
    onPlay(
      'put the top 3 cards of your deck into waiting room.',
      '山札の上から3枚を控え室に置く。',
    ),
  ),
  character(
    3,
    ['Moth at the Eyepiece', '接眼鏡の蛾'],
    'blue',
    [0, 0, 2000, 1],
    auto(
      'When this card is put into waiting room from stage, reveal up to the top 3 cards of your deck, choose up to 1 character among them, put it into hand, put the rest into waiting room, and discard 1 card.',
      '舞台から控え室に置かれた時、山札の上から3枚まで公開し、キャラを1枚まで手札に加え、残りを控え室に置き、手札を1枚捨てる。',
    ),
  ),
  character(
    3,
    ['Dome Winder', '丸屋根の巻き手'],
    'red',
    [0, 0, 500, 1],
    assist(500),
    auto('Bond/"Comet Chaser" [(1)]', '絆／「彗星追い」 ［(1)］'),
  ),
  character(
    4,
    ['Comet Chaser', '彗星追い'],
    'red',
    [1, 0, 4500, 1],
    cont(
      'If you have 2 or more other 《Stars》 characters, this card gets +1500 power.',
      '他のあなたの《星》のキャラが2枚以上なら、パワー＋1500。',
    ),
  ),
  character(
    3,
    ['Shy Variable Star', '内気な変光星'],
    'blue',
    [1, 0, 4500, 1],
    auto(
      'When this card is frontal attacked, you may return this card to hand.',
      'フロントアタックされた時、このカードを手札に戻してよい。',
    ),
  ),
  character(3, ['Shutter Operator', 'シャッター係'], 'blue', [1, 1, 2000, 1], backup(2000, 1, 1)),
  character(
    2,
    ['Midnight Computer', '真夜中の計算手'],
    'blue',
    [1, 1, 6500, 1],
    onPlay(
      'you may put the top card of your deck into your clock, and draw 1 card.',
      '山札の上から1枚をクロックに置き、1枚引いてよい。',
    ),
  ),
  character(4, ['Meridian Guard', '子午線の番人'], 'red', [2, 2, 9000, 2]),
  event(
    2,
    ['Meteor Shower', '流星群'],
    'red',
    1,
    effect(
      "Put the top 3 cards of your deck into waiting room, put the top 3 cards of your opponent's deck into waiting room, choose up to 2 characters in your waiting room, and return them to hand.",
      'あなたの山札の上から3枚、相手の山札の上から3枚を控え室に置き、あなたの控え室のキャラを2枚まで手札に戻す。',
    ),
  ),
  character(
    4,
    ['Astronomer Royal', '天文博士'],
    'blue',
    [3, 2, 9500, 2],
    HEAL,
    onPlay('draw 2 cards, and discard 1 card.', '2枚引き、手札を1枚捨てる。'),
  ),
  character(
    4,
    ['Binary Nova', '連星の新星'],
    'red',
    [3, 2, 10000, 2],
    onVictory('deal 2 damage to your opponent.', '相手に2ダメージを与える。', stock(1)),
    onVictory('deal 5 damage to your opponent.', '相手に5ダメージを与える。', stock(3)),
  ),
  climax(2, ['Returning Comet', '回帰する彗星'], 'red', ['comeback'], POWER_AND_SOUL),
  climax(2, ['Open Dome', '開く丸屋根'], 'blue', ['soul', 'gate'], POWER_AND_SOUL),
  climax(
    1,
    ['Next Watch', '次の当直'],
    'red',
    ['soul', 'standby'],
    auto(
      'When this card is placed in your climax area from hand, perform the standby effect.',
      '手札からクライマックス置場に置かれた時、スタンバイの効果を行う。',
    ),
  ),
  climax(1, ['Old Almanac', '古い暦'], 'blue', ['draw'], POWER_AND_SOUL),
  climax(1, ['First Light', 'ファーストライト'], 'blue', ['discovery'], POWER_AND_SOUL),
  climax(1, ['Total Eclipse', '皆既日食'], 'red', ['soul', 'soul'], TWO_SOUL),
]);

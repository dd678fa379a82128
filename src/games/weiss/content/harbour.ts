import { character, climax, deckOf, event } from './deck-builder';
import { assist, auto, backup, brainstorm, cont, DISCARD, effect, ENCORE, HEAL } from './phrases';
import { onAttack, onPlay, PAY, POWER_AND_SOUL, stock } from './phrases';

/** Yellow and green: builds stock, checks twice and finishes with damage that cancels cannot stop. */
export const harbour = deckOf('W01', { en: 'Harbour', ja: '港' }, [
  character(4, ['Dawn Ferry Pilot', '暁の渡し守'], 'yellow', [0, 0, 3000, 1]),
  character(
    4,
    ['Net Mender', '網つくろい'],
    'green',
    [0, 0, 1000, 1],
    brainstorm(
      'For each climax among them, search your deck for up to 1 《Harbour》 character, reveal it, put it into hand, and shuffle your deck.',
      'その中のクライマックス1枚につき、山札から《港》のキャラを1枚まで探して見せ、手札に加え、シャッフルする。',
    ),
  ),
  character(
    3,
    ['Tide Reader', '潮読み'],
    'yellow',
    [0, 0, 2000, 1],
    onPlay(
      'look at the top 4 cards of your deck, choose up to 1 card among them, put it into hand, and put the rest into waiting room.',
      '山札の上から4枚を見て、1枚まで手札に加え、残りを控え室に置く。',
      DISCARD,
    ),
  ),
  character(
    3,
    ['Lamp Keeper', '灯台守'],
    'green',
    [0, 0, 500, 1],
    assist(500),
    auto(
      "When your character's trigger check reveals a climax, choose 1 of your characters, and it gets +1000 power until end of turn.",
      'あなたのキャラのトリガーチェックでクライマックスが出た時、あなたのキャラ1枚のパワーを、ターン中＋1000。',
    ),
  ),
  character(
    2,
    ['Pearl Diver', '真珠採り'],
    'green',
    [0, 0, 2000, 1],
    onPlay(
      'search your deck for up to 1 level 1 or higher character, reveal it, put it into hand, and shuffle your deck.',
      '山札からレベル1以上のキャラを1枚まで探して見せ、手札に加え、シャッフルする。',
      {
        en: '(1) Put the top card of your deck into your clock',
        ja: '(1) 山札の上から1枚をクロックに置く',
      },
    ),
  ),
  character(
    4,
    ['Twin-Oar Racer', '二挺櫓の漕ぎ手'],
    'yellow',
    [1, 0, 5000, 1],
    onAttack(
      'during this attack, perform a trigger check 2 times in the trigger step.',
      'このアタックではトリガーチェックを2回行う。',
      stock(1),
    ),
  ),
  character(4, ['Breakwater Mason', '防波堤の石工'], 'green', [1, 1, 6500, 1], ENCORE),
  character(3, ['Rope Thrower', 'もやい投げ'], 'green', [1, 0, 1500, 1], backup(1500, 1, 0)),
  character(
    3,
    ['Harbour Master', '港の元締め'],
    'yellow',
    [2, 1, 7000, 1],
    cont(
      'This card gets +500 power for each of your other 《Harbour》 characters.',
      '他のあなたの《港》のキャラ1枚につき、パワー＋500。',
    ),
  ),
  character(2, ['Fog Bell Ringer', '霧鐘の鳴らし手'], 'green', [2, 1, 2500, 1], backup(3000, 2, 1)),
  event(
    2,
    ['Ebb Tide', '引き潮'],
    'yellow',
    1,
    effect(
      "Choose 1 of your opponent's characters, and return it to hand.",
      '相手のキャラを1枚、手札に戻す。',
    ),
  ),
  character(4, ['Homecoming Captain', '帰港の船長'], 'green', [3, 2, 10000, 2], HEAL),
  character(
    4,
    ['Fireworks Admiral', '花火の提督'],
    'yellow',
    [3, 2, 9500, 2],
    auto(
      `[(2)] When this card attacks, if a climax is in your climax area, ${PAY.en} deal 1 damage to your opponent, and deal 1 damage to your opponent.`,
      `［(2)］ アタックした時、あなたのクライマックスがあるなら、${PAY.ja}相手に1ダメージを与え、さらに1ダメージを与える。`,
    ),
  ),
  climax(2, ['Sunken Strongbox', '沈んだ千両箱'], 'green', ['treasure'], POWER_AND_SOUL),
  climax(2, ['Signal Flare', '合図の火矢'], 'yellow', ['soul', 'shot'], POWER_AND_SOUL),
  climax(1, ['Offshore Wind', '沖への風'], 'yellow', ['soul', 'return'], POWER_AND_SOUL),
  climax(1, ['Full Nets', '大漁'], 'green', ['pool'], POWER_AND_SOUL),
  climax(1, ['Two Channels', '二つの水路'], 'yellow', ['choice'], POWER_AND_SOUL),
  climax(1, ['Message in a Bottle', '瓶の手紙'], 'green', ['chance'], POWER_AND_SOUL),
]);

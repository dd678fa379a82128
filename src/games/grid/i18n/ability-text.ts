// An ability's data in words, so that the two can never disagree.
import { counted, phrase, sentences, signed } from '../../../engine/phrasing';
import { joinNames, type Text } from '../../../engine/text';
import { type Ability, type Effect, FOREVER, STATS, type Stats, works } from '../rules/ability';
import type { Range } from '../rules/board';
import { terms } from './terms';

export const durationText = (turns: number): Text =>
  turns === FOREVER
    ? { en: 'the whole battle', ja: '永続' }
    : { en: counted(turns, 'turn'), ja: `${turns}ターン` };

function effectText(effect: Effect): Text {
  switch (effect.kind) {
    case 'damage': {
      const stat = terms.stats[effect.stat];
      return {
        en: `${effect.amount} ${stat.en} damage`,
        ja: `${stat.ja}に${effect.amount}ダメージ`,
      };
    }
    case 'heal': {
      const stat = terms.stats[effect.stat];
      return { en: `heal ${effect.amount} ${stat.en}`, ja: `${stat.ja}を${effect.amount}回復` };
    }
    case 'stat': {
      const [stat, amount] = [terms.stats[effect.stat], signed(effect.amount)];
      return { en: `${stat.en} ${amount}`, ja: `${stat.ja}${amount}` };
    }
    case 'rate':
      return {
        en: `activation rate ${signed(effect.amount)}%`,
        ja: `発動率${signed(effect.amount)}%`,
      };
    case 'push':
      return {
        en: `push ${counted(effect.amount, 'cell')} away`,
        ja: `${effect.amount}マス押し出す`,
      };
    case 'pull':
      return {
        en: `pull ${counted(effect.amount, 'cell')} in`,
        ja: `${effect.amount}マス引き寄せる`,
      };
    case 'withdraw': {
      const time = durationText(effect.turns);
      return { en: `withdrawal for ${time.en}`, ja: `${time.ja}戦線離脱` };
    }
    default: {
      const { en, ja } = terms.effects[effect.kind];
      return { en: en.toLowerCase(), ja };
    }
  }
}

export const effectsText = (effects: Effect[]): Text => joinNames(effects.map(effectText));

export const statsText = (stats: Partial<Stats>): Text =>
  joinNames(
    STATS.filter((stat) => stats[stat] !== undefined).map((stat) => {
      const [{ en, ja }, value = 0] = [terms.stats[stat], stats[stat]];
      return { en: `${en} ${value}`, ja: `${ja}${value}` };
    }),
  );

function rangeText({ shape, size }: Range): Text {
  if (shape === 'cell') return { en: 'in the same cell', ja: '同マスの' };
  if (shape === 'map') return { en: 'anywhere on the map', ja: 'MAP全体の' };
  const { en, ja } = terms.shapes[shape];
  return {
    en: `within ${counted(size, 'cell')} (${en.toLowerCase()})`,
    ja: `${ja}${size}マス内の`,
  };
}

const WHOM = {
  enemies: { one: 'one enemy', all: 'all enemies', ja: '敵', fields: 'enemy fields' },
  allies: { one: 'one ally', all: 'all allies', ja: '味方', fields: 'allied fields' },
  both: { one: 'any one character', all: 'everyone', ja: '敵味方', fields: 'any fields' },
};

function targetText(ability: Ability): Text {
  const [where, whom] = [rangeText(ability.range), WHOM[ability.affects]];
  const aimed = (english: string, japanese: string): Text => ({
    en: `${english} ${where.en}`,
    ja: `${where.ja}${japanese}`,
  });
  if (ability.type === 'summon' || works(ability, 'ground')) {
    return ability.targets === 'all' ? aimed('every cell', '全マス') : aimed('one cell', '1マス');
  }
  switch (ability.targets) {
    case 'self':
      return { en: 'the user', ja: '自分' };
    case 'one':
      return aimed(whom.one, `${whom.ja}1人`);
    case 'cell':
      return aimed(`${whom.all} in one cell`, `1マスにいる${whom.ja}全員`);
    case 'all':
      return aimed(whom.all, `${whom.ja}全員`);
  }
}

function workingText(ability: Ability): Text {
  const [target, time] = [targetText(ability), durationText(ability.turns)];
  const what = effectsText(ability.effects);
  const repeats = works(ability, 'once');
  switch (ability.type) {
    case 'instant':
      return { en: `To ${target.en}: ${what.en}.`, ja: `${target.ja}：${what.ja}。` };
    case 'attached':
      return sentences(
        {
          en: `Attaches to ${target.en} for ${time.en}: ${what.en}.`,
          ja: `${target.ja}に「${what.ja}」を付与する（${time.ja}）。`,
        },
        repeats && {
          en: 'It hits at once and at each own phase.',
          ja: '付与時と自軍フェイズ開始時に適用。',
        },
      );
    case 'field':
      return sentences(
        {
          en: `Lays a field for ${time.en} on ${target.en}: ${what.en}.`,
          ja: `${target.ja}に「${what.ja}」のフィールドを設置する（${time.ja}）。`,
        },
        repeats && {
          en: 'It hits at once, at each own phase and on entry.',
          ja: '展開時・自軍フェイズ開始時・侵入時に適用。',
        },
      );
    case 'summon': {
      const whom = ability.guest?.name ?? { en: 'a reserver', ja: 'リザーバー' };
      return phrase(
        (say) => `Summons ${say(whom)} to ${target.en}, to act for ${time.en}.`,
        (say) => `${target.ja}に${say(whom)}を召喚する（行動できるのは${time.ja}）。`,
      );
    }
    case 'special': {
      const { text = '' } = ability;
      const lasts = ability.turns > 0;
      return phrase(
        (say) => `By ruling, on ${target.en}${lasts ? ` for ${time.en}` : ''}: “${say(text)}”`,
        (say) => `${target.ja}に、裁定で${lasts ? `（${time.ja}）` : ''}「${say(text)}」`,
      );
    }
  }
}

function styleText({ style, counter }: Ability): Text | undefined {
  if (style === 'passive')
    return { en: 'Rolled once, on entering the map.', ja: '登場時に1度だけ判定する。' };
  if (!counter) return undefined;
  const [trigger, timing] = [terms.triggers[counter.trigger], terms.timings[counter.timing]];
  const time = durationText(counter.turns);
  return {
    en: `Armed for ${time.en}; fires ${timing.en} ${trigger.en}.`,
    ja: `${time.ja}待ち受け、${trigger.ja}に${timing.ja}で発動する。`,
  };
}

function ratesText({ rate, finalRate, success, cost }: Ability): Text {
  const parts = [
    finalRate
      ? { en: `Final rate ${rate}%`, ja: `最終発動率${rate}%` }
      : { en: `Base rate ${rate}%`, ja: `基本発動率${rate}%` },
    ...(success < 100 ? [{ en: `success ${success}%`, ja: `成功率${success}%` }] : []),
  ];
  if (cost) {
    const stat = terms.stats[cost.stat];
    parts.push({ en: `costs ${cost.amount} ${stat.en}`, ja: `${stat.ja}を${cost.amount}消費` });
  }
  const { en, ja } = joinNames(parts);
  return { en: `${en}.`, ja: `${ja}。` };
}

function fieldsText(ability: Ability): Text | undefined {
  if (!ability.effects.some(({ kind }) => kind === 'dispelField')) return undefined;
  const whom = WHOM[ability.affects];
  return {
    en: `It removes ${whom.fields} that cover the spot.`,
    ja: `そこを覆う${whom.ja}のフィールドが対象。`,
  };
}

/** What it does once it has been set off. */
export const describeWorking = (ability: Ability): Text =>
  sentences(
    workingText(ability),
    fieldsText(ability),
    ability.spiritAttack && { en: 'A spirit attack.', ja: '精神攻撃。' },
    ability.survives && { en: 'Survives the caster’s death.', ja: '死亡非解除。' },
  );

export const describeAbility = (ability: Ability): Text =>
  sentences(styleText(ability), describeWorking(ability), ratesText(ability));

import { phrase } from '../../../engine/phrasing';
import { joinNames, type Name, type Text } from '../../../engine/text';
import type { EffectKind, EffectType } from '../rules/ability';
import { terms } from './terms';

/** Why a character or an ability cannot be built so. */
export const faults = {
  noStamina: { en: 'Stamina must be at least 1.', ja: '体力は1以上必要です。' },
  noEffect: { en: 'Add at least one effect.', ja: '効果を1つ以上選んでください。' },
  instantLasts: {
    en: 'An instant effect has no duration.',
    ja: '瞬間型の持続時間は一瞬だけです。',
  },
  fieldNeedsAll: {
    en: 'A field targets all enemies, all allies or everyone in range, never a single target.',
    ja: 'フィールド設置型の対象は、敵全員・味方全員・敵味方全員のいずれかです。',
  },
  summonsAlone: {
    en: 'A summons takes no other effect.',
    ja: '召喚にほかの効果は付けられません。',
  },
  needsCell: { en: 'This effect is aimed at a cell.', ja: 'この効果の対象はマスです。' },
  groundAlone: {
    en: 'Effects on walls and fields cannot be mixed with effects on characters.',
    ja: '壁やフィールドへの効果と、キャラクターへの効果は組み合わせられません。',
  },
  spiritNeedsMind: {
    en: 'A spirit attack is aimed at characters.',
    ja: '精神攻撃の対象はキャラクターです。',
  },
  steadySpirit: {
    en: 'A field can be a spirit attack only if all its effects are one-shot.',
    ja: '精神攻撃にできるフィールドは、単発効果だけのものに限ります。',
  },
  counterNeedsTrigger: {
    en: 'A counter has a trigger, and no other style does.',
    ja: '発動条件を持つのはカウンターだけで、カウンターには必ず必要です。',
  },
  specialHasEffects: {
    en: 'A special effect is for what fits no other type: it has words in place of effects.',
    ja: '特殊型はほかの型に当てはまらない能力用です。効果は選ばず、文章で書いてください。',
  },
  specialNeedsText: {
    en: 'Write down what the special effect does.',
    ja: '特殊型の内容を書いてください。',
  },
  guestNeedsSummons: {
    en: 'Only a summons has a summon-only character.',
    ja: '召喚専用キャラクターを持てるのは召喚型だけです。',
  },
  tooHigh: (most: number): Text => ({
    en: `No stat may be over ${most} at creation.`,
    ja: `作成時のステータスはそれぞれ${most}までです。`,
  }),
  overBudget: (points: number, budget: number): Text => ({
    en: `The stats total ${points}, and the budget is ${budget}.`,
    ja: `ステータスの合計が${points}で、上限の${budget}を超えています。`,
  }),
  needsDuration: (type: EffectType): Text =>
    phrase(
      (say) => `The ${say(terms.types[type])} type needs a duration longer than an instant.`,
      (say) => `${say(terms.types[type])}の持続時間は一瞬にできません。`,
    ),
  wrongType: (kind: EffectKind, type: EffectType, allowed: readonly EffectType[]): Text => {
    const list = joinNames(allowed.map((one) => terms.types[one]));
    return phrase(
      (say) =>
        `“${say(terms.effects[kind])}” cannot be ${say(terms.types[type])}. It can be: ${say(list)}.`,
      (say) =>
        `「${say(terms.effects[kind])}」は${say(terms.types[type])}にできません。選べるのは${say(list)}です。`,
    );
  },
  of: (name: Name, fault: Text): Text =>
    phrase(
      (say) => `${say(name)}: ${say(fault)}`,
      (say) => `${say(name)}：${say(fault)}`,
    ),
};

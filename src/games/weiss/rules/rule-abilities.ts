import type { Ability } from './script';

/** The automatic abilities that the rules give, and no card prints. */
export const ruleAbilities = {
  encore: {
    kind: 'auto',
    text: {
      en: 'Encore: pay 3 to return this character, rested.',
      ja: 'アンコール：(3)を払い、このキャラをレストして戻す。',
    },
    script: { steps: [{ do: 'pay', cost: { stock: 3 }, steps: [{ do: 'encore' }] }] },
  },
  shot: {
    kind: 'auto',
    text: {
      en: 'Shot: the damage was cancelled, so deal 1.',
      ja: 'ショット：ダメージがキャンセルされたので、1ダメージを与える。',
    },
    script: { steps: [{ do: 'damage', amount: 1 }] },
  },
} satisfies Record<string, Ability>;

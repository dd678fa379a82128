// A character in Ccfolia's clipboard format, which import/ccfolia.ts reads back.
import type { Language, Name } from '../../engine/text';
import type { Character } from './cast';
import { describeCard } from './i18n/effects';
import { terms } from './i18n/terms';
import { ABILITIES } from './rules/state';

/** Its cards become the memo, and their dice the chat palette. */
export function makeCcfolia(character: Character, language: Language): string {
  const t = (name: Name): string => (typeof name === 'string' ? name : name[language]);
  const { name, hp, maxHp, actionValue, abilities, cards } = character;
  const rolls = cards.flatMap((card) => {
    const damage = card.damage && card.threshold ? `${card.damage}-${card.threshold}` : card.damage;
    return [damage, card.heal, card.revive].flatMap((amount) =>
      amount?.includes('D') ? `${amount} ${t(card.name)}` : [],
    );
  });
  const scores = ABILITIES.map((ability) => ({
    label: t(terms.abilities[ability]),
    value: String(abilities[ability]),
  }));
  const data = {
    name: t(name),
    initiative: actionValue,
    status: [{ label: 'HP', value: hp, max: maxHp }],
    params: scores,
    commands: [...rolls, ...scores.map(({ label }) => `2D6+{${label}} ${label}`)].join('\n'),
    memo: cards
      .map((card) => `[${card.cost}] ${t(card.name)}: ${t(describeCard(card))}`)
      .join('\n'),
  };
  return JSON.stringify({ kind: 'character', data });
}

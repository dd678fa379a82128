import type { Kind } from '../../content/kind';
import { joinNames, type Text } from '../../engine/text';
import { type Character, characterSchema, type Encounter, encounterSchema } from './cast';
import { cards } from './content/cards';
import { basicHand, enemies, heroes } from './content/characters';
import { samples } from './content/encounters';
import { statuses } from './content/statuses';
import { ENCOUNTER_KIND, parseCard, parseCharacter, parseEncounter } from './encounter';
import { describeCard, describeStatus, roundsLeft } from './i18n/effects';
import { terms } from './i18n/terms';
import {
  type Card,
  cardSchema,
  hasEffect,
  isHostile,
  type Status,
  statusSchema,
} from './rules/cards';
import { standApart } from './rules/space';

const say = {
  tag: { en: 'A tag: the table gives it its meaning.', ja: 'タグ。意味は卓で決めます。' },
  noEffect: {
    en: 'It has no effect but to take time.',
    ja: '時間を使うだけで、効果がありません。',
  },
  damagesOwnSide: {
    en: 'Its damage goes to your own side. Check the target.',
    ja: 'ダメージを自分の側に与えます。対象を確認してください。',
  },
  healsOpponent: {
    en: 'Its healing goes to the opponent. Check the target.',
    ja: '相手を回復します。対象を確認してください。',
  },
  revivesSelf: {
    en: 'It cannot revive its user, since the incapacitated play no cards.',
    ja: '戦闘不能ではカードを使えないため、自分は蘇生できません。',
  },
  noCards: {
    en: 'It has no cards, and can only pass.',
    ja: 'カードがないため、パスしかできません。',
  },
  noHero: {
    en: 'It has no hero, so it can only follow another encounter.',
    ja: '味方がいないため、「次の戦闘へ」でのみ使えます。',
  },
  noEnemy: { en: 'It needs an enemy.', ja: '敵が必要です。' },
  noRoom: {
    en: 'Each character needs a free cell of its own.',
    ja: '全員に別々の空きマスが必要です。',
  },
};

export const statusKind: Kind<Status> = {
  id: 'count-status',
  name: { en: 'Status', ja: '状態' },
  plural: { en: 'Statuses', ja: '状態' },
  schema: statusSchema,
  samples: Object.values(statuses),
  blank: { name: { en: 'New status', ja: '新しい状態' }, rounds: 2 },
  describe(status) {
    const effect = describeStatus(status);
    if (!effect.en) return say.tag;
    return joinNames([effect, ...(status.rounds ? [roundsLeft(status.rounds)] : [])]);
  },
};

export const cardKind: Kind<Card> = {
  id: 'count-card',
  name: { en: 'Card', ja: 'カード' },
  plural: { en: 'Cards', ja: 'カード' },
  schema: cardSchema,
  samples: Object.values(cards).map((card) => parseCard(card)),
  blank: {
    name: { en: 'New card', ja: '新しいカード' },
    cost: 3,
    target: 'enemy',
    range: 1,
  },
  describe(card) {
    const { en, ja } = describeCard(card);
    return { en: `Cost ${card.cost}. ${en}`, ja: `コスト${card.cost}。${ja}` };
  },
  faults: (card) =>
    [
      hasEffect(card) ? [] : say.noEffect,
      card.damage && !isHostile(card) ? say.damagesOwnSide : [],
      (card.heal ?? card.revive) && isHostile(card) ? say.healsOpponent : [],
      card.revive && card.target === 'self' ? say.revivesSelf : [],
    ].flat(),
};

export const characterKind: Kind<Character> = {
  id: 'count-character',
  name: { en: 'Character', ja: 'キャラクター' },
  plural: { en: 'Characters', ja: 'キャラクター' },
  schema: characterSchema,
  samples: Object.values({ ...heroes, ...enemies }).map((one) => parseCharacter({ cards }, one)),
  blank: parseCharacter(
    { cards },
    {
      name: { en: 'New character', ja: '新しいキャラクター' },
      side: 'party',
      hp: 15,
      actionValue: 10,
      cards: basicHand,
    },
  ),
  describe({ side, hp, maxHp, actionValue }) {
    const points = `HP ${hp < maxHp ? `${hp}/` : ''}${maxHp}`;
    return joinNames([
      terms.sides[side],
      points,
      { en: `action value ${actionValue}`, ja: `行動値${actionValue}` },
    ]);
  },
  faults: (character) => (character.cards.length > 0 ? [] : [say.noCards]),
  report: ({ hp, maxHp, actionValue, side, abilities }) => ({
    ...{ kind: 'character', hp, maxHp, actionValue, side, abilities },
  }),
};

export function encounterFaults({ space, characters }: Encounter): Text[] {
  const combatants = characters.map(({ place }) => ({ place, presence: 'present' }));
  return [
    characters.some(({ side }) => side === 'enemy') ? [] : say.noEnemy,
    standApart({ space, combatants }) ? [] : say.noRoom,
    characters.some(({ side }) => side === 'party') ? [] : say.noHero,
  ].flat();
}

export const encounterKind: Kind<Encounter> = {
  id: ENCOUNTER_KIND,
  name: { en: 'Encounter', ja: '遭遇戦' },
  plural: { en: 'Encounters', ja: '遭遇戦' },
  schema: encounterSchema,
  samples: samples.map(({ file, blurb }) => ({ ...parseEncounter(file), blurb })),
  blank: {
    name: { en: 'New encounter', ja: '新しい遭遇戦' },
    ...{ space: { kind: 'line' }, maxRounds: 99, stepping: false, characters: [] },
  },
  describe: ({ blurb, space }) =>
    blurb ??
    (space.kind === 'line'
      ? terms.spaces.line
      : joinNames([terms.spaces.grid, `${space.width}×${space.height}`])),
  contents: ({ characters }) =>
    characters.map((one) => joinNames([one.name, characterKind.describe(one)])),
  faults: encounterFaults,
};

import { expect, test } from 'vitest';
import { describeAbility } from '../i18n/ability-text';
import { NATURES, STYLES, TIMINGS, TRIGGERS, TYPES } from '../rules/ability';
import { budgetOf, characterFault, pointsIn } from '../rules/legality';
import { maps } from './maps';
import { sampleTeams } from './samples';

const teams = Object.values(sampleTeams);
const abilities = teams.flatMap(({ members }) => members.map(({ ability }) => ability));
const used = (pick) => new Set(abilities.flatMap((ability) => pick(ability) ?? []));

test('the sample teams are legal, spend their whole budget, and have reservers on any map', () => {
  for (const { members } of teams) {
    expect(members.length).toBeGreaterThan(maps.standard.starters.most);
    members.forEach((member, index) => {
      expect(characterFault(member, index === 0)).toBeUndefined();
      expect(pointsIn(member.stats)).toBe(budgetOf(index === 0));
    });
  }
});

test('between them they use every type, style, trigger, timing and effect', () => {
  expect(used(({ type }) => type)).toEqual(new Set(TYPES));
  expect(used(({ style }) => style)).toEqual(new Set(STYLES));
  expect(used(({ counter }) => counter?.trigger)).toEqual(new Set(TRIGGERS));
  expect(used(({ counter }) => counter?.timing)).toEqual(new Set(TIMINGS));
  // A marker does nothing by itself: it is for rulings.
  const kinds = Object.keys(NATURES).filter((kind) => kind !== 'mark');
  expect(used(({ effects }) => effects.map(({ kind }) => kind))).toEqual(new Set(kinds));
});

test('an ability is described in both languages from its data', () => {
  expect(describeAbility(sampleTeams.blue.members[1].ability)).toEqual({
    en: 'Attaches to one enemy within 2 cells (diamond) for 3 turns: 2 stamina damage. It hits at once and at each own phase. Survives the caster’s death. Base rate 40%.',
    ja: 'ひし形2マス内の敵1人に「体力に2ダメージ」を付与する（3ターン）。付与時と自軍フェイズ開始時に適用。死亡非解除。基本発動率40%。',
  });
});

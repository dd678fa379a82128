import { DRAWINGS } from '../../../ui/board/drawings';
import type { Badge } from '../../../ui/board/piece';
import { en, ja, joinNames, type Name, type Text } from '../../../engine/text';
import { terms, untilText } from '../i18n/terms';
import { cellName } from '../rules/board';
import { withinBattle } from '../rules/clock';
import { borneBy, isUnder, statOf } from '../rules/influence';
import { isActive, type State, type Unit } from '../rules/state';

export interface Condition extends Badge {
  name: Text;
  /** When it ends, where no attached effect or field says so. */
  lasts?: Text;
}

/** What stands out about a living character, the most pressing first. */
export function conditionsOf(state: State, unit: Unit): Condition[] {
  const { armed, restsThrough: turn } = unit;
  const all: (Condition | false | undefined)[] = [
    armed && {
      path: DRAWINGS.sight,
      name: { en: 'armed', ja: '待ち受け' },
      lasts: untilText(withinBattle(state, armed.until)),
    },
    isUnder(state, unit, 'seal') && {
      path: DRAWINGS.lock,
      harmful: true,
      name: { en: 'sealed', ja: '行動封印' },
    },
    turn !== undefined && {
      path: DRAWINGS.rest,
      name: { en: 'resting', ja: '能力休み' },
      lasts: {
        en: `through its phase of turn ${turn}`,
        ja: `第${turn}ターンの自軍フェイズ終了まで`,
      },
    },
    unit.stats.stamina === 1 && {
      path: DRAWINGS.alarm,
      harmful: true,
      name: { en: 'dying', ja: '瀕死' },
      lasts: { en: 'cannot move until healed', ja: '回復するまで移動不可' },
    },
    isUnder(state, unit, 'nullify') && {
      path: DRAWINGS.ban,
      harmful: true,
      name: { en: 'nullified', ja: '能力無効' },
    },
    borneBy(state, unit, 'attached').length > 0 && {
      path: DRAWINGS.spark,
      name: { en: 'attached effect', ja: '付与あり' },
    },
    borneBy(state, unit, 'summon').length > 0 && {
      path: DRAWINGS.hourglass,
      name: { en: 'summoned', ja: '被召喚' },
    },
  ];
  return unit.dead ? [] : all.filter((condition) => typeof condition === 'object');
}

export function whereabouts(unit: Unit): Text {
  const at = cellName(unit.cell);
  switch (unit.place) {
    case 'map':
      return unit.dead ? { en: `dead at ${at}`, ja: `${at}で死亡` } : { en: at, ja: at };
    case 'bench':
      return unit.dead
        ? { en: 'dead, on the bench', ja: '死亡（ベンチ）' }
        : { en: 'on the bench', ja: 'ベンチ' };
    case 'away': {
      const until = untilText(unit.returns);
      return { en: `withdrawn from ${at} ${until.en}`, ja: `${at}から戦線離脱中（${until.ja}）` };
    }
    case 'gone':
      return { en: 'withdrawn for good', ja: '永続戦線離脱' };
    case 'vanished':
      return { en: 'vanished', ja: '消滅' };
  }
}

/** A piece for a screen reader. */
export function spokenUnit(state: State, unit: Unit): Text {
  if (unit.dead) return { en: `${en(unit.name)}’s corpse`, ja: `${ja(unit.name)}の死体` };
  const { stamina } = unit.stats;
  const notes = joinNames([
    terms.sides[unit.side],
    { en: `stamina ${stamina}`, ja: `体力${stamina}` },
    ...(unit.place === 'away' ? [{ en: 'withdrawn', ja: '戦線離脱中' }] : []),
    ...conditionsOf(state, unit).map(({ name }) => name),
  ]);
  return { en: `${en(unit.name)} (${notes.en})`, ja: `${ja(unit.name)}（${notes.ja}）` };
}

export function unitSummary(state: State, unit: Unit): Name {
  if (!isActive(unit)) return whereabouts(unit);
  const [attack, defence] = [statOf(state, unit, 'attack'), statOf(state, unit, 'defence')];
  const { stamina } = unit.stats;
  return {
    en: `Atk ${attack} Def ${defence} ♥${stamina}`,
    ja: `攻${attack} 防${defence} 体${stamina}`,
  };
}

export const abilityName = ({ ability }: Unit): Name =>
  typeof ability === 'string' ? terms.secret : (ability?.name ?? terms.noAbility);

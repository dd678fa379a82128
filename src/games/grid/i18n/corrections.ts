import { phrase } from '../../../engine/phrasing';
import { joinNames, type Text } from '../../../engine/text';
import type { Changes, Correction } from '../rules/actions';
import { cellName } from '../rules/board';
import { type State, unitOf } from '../rules/state';
import { describeAbility, describeWorking, durationText, statsText } from './ability-text';
import { terms, verdictOf } from './terms';

export const PLACES = {
  map: { en: 'on the map', ja: 'MAP上へ' },
  bench: { en: 'on the bench', ja: 'ベンチへ' },
  gone: { en: 'withdrawn for good', ja: '永続戦線離脱' },
};

function changesText({ stats, cell, place, acted, resting, armed }: Changes): Text {
  const either = (flag: boolean | undefined, yes: Text, no: Text): Text[] =>
    flag === undefined ? [] : [flag ? yes : no];
  return joinNames([
    ...(stats ? [statsText(stats)] : []),
    ...(place ? [PLACES[place]] : []),
    ...(cell === undefined ? [] : [{ en: `to ${cellName(cell)}`, ja: `${cellName(cell)}へ` }]),
    ...either(acted, { en: 'has acted', ja: '行動済み' }, { en: 'may act', ja: '未行動' }),
    ...either(
      resting,
      { en: 'resting', ja: '能力休み' },
      { en: 'not resting', ja: '能力休み解除' },
    ),
    ...(armed === false ? [{ en: 'not armed', ja: '待ち受け解除' }] : []),
  ]);
}

/** What a correction would do: the words put to those who must agree, and then in the journal. */
export function describeCorrection(state: State, action: Correction): Text {
  const name = 'who' in action ? unitOf(state, action.who).name : '';
  switch (action.type) {
    case 'correct':
      return phrase(
        (say) => `${say(name)}: ${say(changesText(action.changes))}.`,
        (say) => `${say(name)}：${say(changesText(action.changes))}。`,
      );
    case 'rate':
      return phrase(
        (say) => `${say(name)}’s ${action.final ? 'final' : 'base'} rate is ${action.rate}%.`,
        (say) => `${say(name)}の${action.final ? '最終' : '基本'}発動率を${action.rate}%にする。`,
      );
    case 'rewrite':
      return phrase(
        (say) =>
          `${say(name)}’s ability is ${say(action.ability.name)}. ${say(describeAbility(action.ability))}`,
        (say) =>
          `${say(name)}の能力を「${say(action.ability.name)}」にする。${say(describeAbility(action.ability))}`,
      );
    case 'impose': {
      const { ability, target, cell } = action;
      const aimed = joinNames([
        ...(target === undefined ? [] : [state.units[target]?.name ?? '?']),
        ...(cell === undefined ? [] : [cellName(cell)]),
      ]);
      return phrase(
        (say) =>
          `${say(name)} casts ${say(ability.name)}${aimed.en && ` on ${aimed.en}`}, with no roll. ${say(describeWorking(ability))}`,
        (say) =>
          `${say(name)}が${aimed.ja && `${aimed.ja}に`}「${say(ability.name)}」を判定なしで適用する。${say(describeWorking(ability))}`,
      );
    }
    case 'lift':
    case 'retime': {
      const effect = state.lasting.find(({ id }) => id === action.lasting)?.ability.name ?? '';
      if (action.type === 'lift') {
        return phrase(
          (say) => `End ${say(effect)}.`,
          (say) => `「${say(effect)}」を解除する。`,
        );
      }
      return phrase(
        (say) => `${say(effect)} has ${say(durationText(action.turns))} left.`,
        (say) => `「${say(effect)}」の残り時間を${say(durationText(action.turns))}にする。`,
      );
    }
    case 'wall': {
      const at = cellName(action.cell);
      return action.stands
        ? { en: `Put a wall at ${at}.`, ja: `${at}に壁を置く。` }
        : { en: `Remove the wall at ${at}.`, ja: `${at}の壁を取り除く。` };
    }
    case 'add': {
      const { recruit, side, cell } = action;
      return phrase(
        (say) => `Add ${say(recruit.name)} (${say(terms.sides[side])}) at ${cellName(cell)}.`,
        (say) => `${say(recruit.name)}（${say(terms.sides[side])}）を${cellName(cell)}に加える。`,
      );
    }
    case 'score':
      return phrase(
        (say) => `${say(terms.sides[action.team])} has ${action.dp} DP.`,
        (say) => `${say(terms.sides[action.team])}のDPを${action.dp}にする。`,
      );
    case 'house': {
      const { leastDamage, spiritLoss } = action.house;
      const who = terms.spiritLosses[spiritLoss];
      return {
        en: `${action.turns} turns; least damage ${leastDamage}; a death costs spirit to: ${who.en.toLowerCase()}.`,
        ja: `全${action.turns}ターン、最低ダメージ${leastDamage}、死亡時の精神減少は「${who.ja}」とする。`,
      };
    }
    case 'end': {
      const verdict = verdictOf({ winner: action.winner, reason: 'called' });
      return { en: `End the battle: ${verdict.en}.`, ja: `戦闘を終了し、${verdict.ja}とする。` };
    }
  }
}

import { itemAt } from '../../../engine/lists';
import { joinNames, type Text } from '../../../engine/text';
import { columnOf, LANES, type Place, rowOf, type Space } from '../rules/space';
import type { Losses, Result } from '../rules/state';

export const terms = {
  gm: { en: 'GM', ja: 'GM' },
  driver: { en: 'Driver (whole party)', ja: 'ドライバー（全員を操作）' },
  hp: { en: 'HP', ja: 'HP' },
  maxHp: { en: 'Maximum HP', ja: '最大HP' },
  actionValue: { en: 'Base action value', ja: '基本行動値' },
  value: { en: 'Action value now', ja: '現在の行動値' },
  incapacitated: { en: 'Incapacitated', ja: '戦闘不能' },
  stepping: { en: 'The GM calls the count', ja: 'GMがカウントを進める' },
  untitled: { en: 'Encounter', ja: '遭遇戦' },
  moveTo: (place: Text): Text => ({ en: `Move to ${place.en}`, ja: `${place.ja}へ移動` }),
  round: (round: number): Text => ({ en: `Round ${round}`, ja: `第${round}ラウンド` }),
  sides: {
    party: { en: 'Party', ja: '味方' },
    enemy: { en: 'Enemy', ja: '敵' },
  },
  side: { en: 'Side', ja: '陣営' },
  spaces: {
    line: { en: 'Four lanes', ja: '前衛・後衛' },
    grid: { en: 'Grid', ja: 'マス目' },
  },
  targets: {
    enemy: { en: 'One opponent', ja: '相手1体' },
    ally: { en: 'One ally', ja: '仲間1体' },
    self: { en: 'Self', ja: '自分' },
    enemies: { en: 'All opponents', ja: '相手全員' },
    allies: { en: 'All allies', ja: '仲間全員' },
  },
  abilities: {
    body: { en: 'Body', ja: '体' },
    skill: { en: 'Skill', ja: '技' },
    mind: { en: 'Mind', ja: '心' },
  },
  lanes: {
    'enemy-back': { en: 'Enemy back', ja: '敵後衛' },
    'enemy-front': { en: 'Enemy front', ja: '敵前衛' },
    'party-front': { en: 'Party front', ja: '味方前衛' },
    'party-back': { en: 'Party back', ja: '味方後衛' },
  },
  presence: {
    present: { en: 'In the battle', ja: '参戦中' },
    fled: { en: 'Fled', ja: '逃走' },
    surrendered: { en: 'Surrendered', ja: '降伏' },
  },
  verdicts: {
    party: { en: 'The party wins', ja: '味方の勝利' },
    enemy: { en: 'The enemy wins', ja: '敵の勝利' },
    draw: { en: 'A draw', ja: '引き分け' },
  },
  endings: {
    called: { en: 'The GM ends the battle.', ja: 'GMが戦闘を終了した。' },
    rounds: { en: 'The last round is over.', ja: '最終ラウンドが終わった。' },
    both: { en: 'Neither side can fight on.', ja: '両陣営とも戦えなくなった。' },
  },
};

export const verdictOf = (result: Result): Text => terms.verdicts[result.winner ?? 'draw'];

function describeLosses({ incapacitated, fled, surrendered }: Losses): Text[] {
  return [
    incapacitated > 0 && { en: `${incapacitated} incapacitated`, ja: `戦闘不能${incapacitated}体` },
    fled > 0 && { en: `${fled} fled`, ja: `逃走${fled}体` },
    surrendered > 0 && { en: `${surrendered} surrendered`, ja: `降伏${surrendered}体` },
  ].filter((part) => part !== false);
}

/** Where `losses` has several causes, each is listed with its count. */
export function describeEnding({ winner, reason }: Result, losses?: Losses): Text {
  if (reason === 'called' || reason === 'rounds') return terms.endings[reason];
  if (!winner) return terms.endings.both;
  const loser =
    winner === 'party' ? { en: 'The enemy', ja: '敵' } : { en: 'The party', ja: '味方' };
  const causes = losses ? describeLosses(losses) : [];
  if (causes.length > 1) {
    const list = joinNames(causes);
    return {
      en: `${loser.en} can no longer fight: ${list.en}.`,
      ja: `${loser.ja}は戦えなくなった（${list.ja}）。`,
    };
  }
  return {
    wiped: { en: `${loser.en} has nobody left standing.`, ja: `${loser.ja}は全滅した。` },
    fled: { en: `${loser.en} has fled.`, ja: `${loser.ja}は逃走した。` },
    surrendered: { en: `${loser.en} has surrendered.`, ja: `${loser.ja}は降伏した。` },
  }[reason];
}

/** A lane's name, or a cell's as on a chessboard, with A1 at the top left. */
export function placeName(space: Space, place: Place): Text {
  if (space.kind === 'line') return terms.lanes[itemAt(LANES, place)];
  const cell = `${String.fromCharCode(65 + columnOf(space, place))}${rowOf(space, place) + 1}`;
  return { en: cell, ja: cell };
}

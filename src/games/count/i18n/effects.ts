import { sentences, signed } from '../../../engine/phrasing';
import { en, ja, joinNames, type Text } from '../../../engine/text';
import { type Card, hasEffect, isRevivalOnly, picksTarget, type Status } from '../rules/cards';

/** What a status does, from its data. A plain tag has nothing to say. */
export function describeStatus({ hpPerRound, speed, armour, binds }: Status): Text {
  return joinNames([
    ...(hpPerRound
      ? [{ en: `HP ${signed(hpPerRound)} a round`, ja: `毎ラウンドHP${signed(hpPerRound)}` }]
      : []),
    ...(speed ? [{ en: `action value ${signed(speed)}`, ja: `行動値${signed(speed)}` }] : []),
    ...(armour ? [{ en: `attacks deal ${armour} less`, ja: `攻撃のダメージ−${armour}` }] : []),
    ...(binds ? [{ en: 'cannot move or flee', ja: '移動・逃走不可' }] : []),
  ]);
}

export const roundsLeft = (rounds: number): Text => ({
  en: rounds === 1 ? '1 round' : `${rounds} rounds`,
  ja: `${rounds}ラウンド`,
});

function describeTarget(card: Card): Text | undefined {
  const { target, range, damage, heal, revive, status, cure } = card;
  const only = isRevivalOnly(card)
    ? { en: 'incapacitated ', ja: '戦闘不能の' }
    : { en: '', ja: '' };
  return {
    enemy: {
      en: `One ${only.en}opponent in range ${range}.`,
      ja: `射程${range}の${only.ja}相手1体。`,
    },
    ally: { en: `One ${only.en}ally in range ${range}.`, ja: `射程${range}の${only.ja}仲間1体。` },
    allies: {
      en: only.en ? 'Every incapacitated ally.' : 'Your whole side.',
      ja: `${only.ja}仲間全員。`,
    },
    enemies: { en: `Every ${only.en}opponent.`, ja: `${only.ja}相手全員。` },
    self: [damage, heal, revive, status, cure].some(Boolean)
      ? { en: 'Yourself.', ja: '自分。' }
      : undefined,
  }[target];
}

function describeRecovery(card: Card): Text {
  const { damage, heal, revive } = card;
  return sentences(
    heal !== undefined &&
      (damage === undefined
        ? { en: `Heals ${heal}.`, ja: `${heal}回復。` }
        : {
            en: `Then heals the target ${heal}, unless the damage incapacitated it.`,
            ja: `その後、このダメージで倒れなければ対象を${heal}回復。`,
          }),
    revive !== undefined &&
      (isRevivalOnly(card) && card.target !== 'self'
        ? { en: `Revives with ${revive} HP.`, ja: `HP${revive}で蘇生。` }
        : {
            en: `A target that was already incapacitated instead revives with ${revive} HP.`,
            ja: `すでに戦闘不能の対象は、代わりにHP${revive}で蘇生。`,
          }),
  );
}

function describeExit({ exit, target }: Card): Text | undefined {
  if (!exit) return undefined;
  const isSelf = target === 'self';
  if (exit === 'fled') {
    return isSelf
      ? { en: 'Flees the battle.', ja: '戦闘から逃走する。' }
      : { en: 'Each target flees, unless bound.', ja: '対象は逃走する（拘束中を除く）。' };
  }
  return isSelf
    ? { en: 'Surrenders.', ja: '降伏する。' }
    : { en: 'Each target surrenders.', ja: '対象は降伏する。' };
}

const NO_EFFECT = { en: 'No effect', ja: '効果なし' };

function describeGiven(status: Status): Text {
  const effect = describeStatus(status);
  const details = joinNames([
    ...(effect.en ? [effect] : []),
    ...(status.rounds ? [roundsLeft(status.rounds)] : []),
  ]);
  return details.en
    ? { en: `${en(status.name)} (${details.en}).`, ja: `${ja(status.name)}（${details.ja}）。` }
    : { en: `${en(status.name)}.`, ja: `${ja(status.name)}。` };
}

/** A card's full text, made from its data so that the two cannot differ. */
export function describeCard(card: Card): Text {
  const { damage, threshold, heal, revive, status, cure, move } = card;
  return sentences(
    describeTarget(card),
    !hasEffect(card) && { en: `${NO_EFFECT.en}.`, ja: `${NO_EFFECT.ja}。` },
    damage !== undefined &&
      (threshold
        ? {
            en: `Deals ${damage} − ${threshold}; 0 or less misses.`,
            ja: `${damage}−${threshold}ダメージ（0以下は外れ）。`,
          }
        : { en: `Deals ${damage}.`, ja: `${damage}ダメージ。` }),
    (heal ?? revive) !== undefined && describeRecovery(card),
    cure && { en: 'Ends harmful statuses.', ja: '悪い状態を解除。' },
    status && describeGiven(status),
    describeExit(card),
    move !== undefined &&
      (card.target === 'self'
        ? { en: `Move up to ${move}.`, ja: `距離${move}まで移動。` }
        : { en: `You move up to ${move}.`, ja: `自分は距離${move}まで移動。` }),
  );
}

/** The figure that a small card has room for, if it has one. */
export function figureOf({ damage, threshold, heal, revive, move }: Card): string | undefined {
  if (damage) return threshold ? `${damage}−${threshold}` : damage;
  return heal ?? revive ?? move?.toString();
}

/** A card's effect in a word. */
export function headlineOf(card: Card): Text {
  const gist = figureOf(card) ?? card.status?.name;
  if (gist) return joinNames([gist]);
  if (card.exit) return { en: 'Leave', ja: '離脱' };
  return card.cure ? { en: 'Cure', ja: '解除' } : NO_EFFECT;
}

export function reachOf(card: Card): Text {
  if (picksTarget(card)) return { en: `Range ${card.range}`, ja: `射程${card.range}` };
  if (card.target !== 'self') return { en: 'All', ja: '全員' };
  if (card.exit) return { en: 'Leave', ja: '離脱' };
  return card.move ? { en: 'Move', ja: '移動' } : { en: 'Self', ja: '自分' };
}

import type { Bot, BotTools } from '../../engine/game';
import { leastBy } from '../../engine/lists';
import { pick } from '../../engine/random';
import type { Action } from './rules/actions';
import { isOffering, refuseTap } from './rules/battle';
import { damageTo } from './rules/damage';
import { type Due, dueFor } from './rules/due';
import { topOf } from './rules/field';
import { choicesOf, entryOf } from './rules/lobby';
import { callBy, type Fit, fitsOf, movesIn, getAutoCall, seenBy } from './rules/moves';
import { topCard } from './rules/players';
import { bothPledged } from './rules/restart';
import { isSide, other, type Side } from './rules/sides';
import { type Battle, type Duel, STARTING_LIFE } from './rules/state';
import type { Danmaku } from './rules/types';

/** Takes areas from the opponent first, and wastes as little power as it can. */
export function bestFit(duel: Duel, side: Side, fits: readonly Fit[]): Fit | undefined {
  return leastBy(fits, ({ card, area }) => {
    const top = topCard(duel, area);
    const isOwn = topOf(duel.field, area)?.owner === side;
    const stake = top ? top.damage + 1 : 0;
    return card.power - (top?.power ?? 0) + (isOwn ? stake : -stake) * 2;
  });
}

const leadOf = (duel: Duel, side: Side): number =>
  damageTo(duel, other(side)) - damageTo(duel, side);

function inBattle(duel: Duel, battle: Battle, side: Side, tools: BotTools): Action | undefined {
  const fit = bestFit(duel, side, fitsOf(duel, side, tools.sight));
  const reflex = getAutoCall(duel, battle, side, tools.sight);
  const seen = seenBy(battle, side);
  const wishes = [
    isOffering(battle.taps, other(side)) && callBy(battle, side, 'agree'),
    leadOf(duel, side) > 0 && callBy(battle, side, 'declare'),
    reflex && callBy(battle, side, reflex),
    fit && ({ type: 'play', seen, card: fit.handle, area: fit.area } as const),
    fit && callBy(battle, side, 'declare'),
  ];
  return wishes.find((wish) => wish && !refuseTap(duel, battle, side, wish)) || undefined;
}

function isWorthIt(duel: Duel, side: Side, { effects, target }: Due, tools: BotTools): boolean {
  const { life, removed } = duel.players[side];
  const isBeforeBattle = duel.field.areas.every((pile) => pile.length === 0);
  return effects.every((effect) => {
    switch (effect.do) {
      case 'pay':
        return life > effect.amount + damageTo(duel, side) + 2;
      case 'heal':
        return life + effect.amount <= STARTING_LIFE;
      case 'recall':
        return removed.length > 0 || effects.length > 1;
      case 'guard':
        return isBeforeBattle || damageTo(duel, side) >= effect.amount;
      case 'boost':
        return isBeforeBattle ? tools.random(2) === 0 : damageTo(duel, other(side)) >= 4;
      case 'remove':
        return target === undefined || (topCard(duel, target)?.damage ?? 0) >= 3;
      default:
        return true;
    }
  });
}

function inDuel(duel: Duel, side: Side, tools: BotTools): Action | undefined {
  const { phase } = duel;
  switch (phase.name) {
    case 'battle':
      return inBattle(duel, phase, side, tools);
    case 'paused':
      return { type: 'say', gate: 'paused', yes: leadOf(duel, side) > 0 };
    case 'restart': {
      if (bothPledged(phase)) return movesIn(duel, side, tools.sight)[0];
      const fit = bestFit(duel, side, fitsOf(duel, side, tools.sight));
      return {
        type: 'pledge',
        play: fit && { area: fit.area, seal: tools.seal(side, fit.handle) },
      };
    }
    case 'effects': {
      const option = dueFor(duel, side, phase.step).findIndex(
        (due) => !due.optional || isWorthIt(duel, side, due, tools),
      );
      return option < 0 ? { type: 'pass' } : { type: 'resolve', option };
    }
    default:
      return movesIn(duel, side, tools.sight)[0];
  }
}

export const bot: Bot<Danmaku> = {
  act({ current }, side, tools) {
    if (!isSide(side) || current.mode === 'paper') return undefined;
    if (current.mode === 'duel') return inDuel(current, side, tools);
    return entryOf(current, side, pick(choicesOf(current, side), tools.random), tools.seal);
  },
};

import type { Level } from '../../engine/levels';
import type { Strategy } from '../../engine/strategy';
import { deckListOf } from './rules/players';
import { rules } from './rules/ruleset';
import { isSide, other, type Side } from './rules/sides';
import { type Player, STARTING_LIFE, type State } from './rules/state';
import type { Danmaku } from './rules/types';

/** From seeing the table to the tap: a newcomer, a regular, and a quick player. */
export const REACTION_MS: Record<Level, number> = { easy: 2200, normal: 1300, hard: 700 };

const sideOf = (side: string): Side => (isSide(side) ? side : 'sun');

const playerOf = ({ current }: State, side: string): Player | undefined =>
  current.mode === 'duel' ? current.players[sideOf(side)] : undefined;

const roundOf = ({ current }: State): number => (current.mode === 'lobby' ? 0 : current.round);

/** In points of life. A spell is worth keeping for when it gains more than this. */
const standingOf = (player: Player | undefined): number =>
  player ? player.life - 1.5 * player.spentSpells.length + 0.3 * player.cards.length : 0;

export const strategy: Strategy<Danmaku> = {
  playouts: 96,
  length: roundOf,
  health: (state, side) =>
    Math.max(0, Math.min(1, (playerOf(state, side)?.life ?? 0) / STARTING_LIFE)),
  entrant: (state, side) => playerOf(state, side)?.name,
  lead: (state, side) =>
    (standingOf(playerOf(state, side)) - standingOf(playerOf(state, other(sideOf(side))))) / 6,
  isFarEnough: (state, start) => roundOf(state) > roundOf(start),

  /** Cards and effects are weighed. Calls are reflexes, and the quick policy makes them. */
  candidates(state, seat, { sight }) {
    const legal = rules.legalActions(state, seat, sight);
    return legal.filter(({ type }) => type === 'play' || type === 'resolve' || type === 'pass');
  },
  guessDeck(state, { owner }) {
    const player = playerOf(state, owner);
    return player ? deckListOf(player.character) : [];
  },

  moveAt({ current }, action, now, level) {
    // The player picks a character first.
    if (current.mode === 'lobby') return current.entered.sun ? undefined : Infinity;
    if (current.mode === 'paper' || current.phase.name !== 'battle') return undefined;
    const isReflex = action.type === 'call' && ['follow', 'draw'].includes(action.call);
    return isReflex ? now : Math.max(now, current.phase.startsAt) + REACTION_MS[level];
  },
};

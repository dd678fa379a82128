// Refresh and level-up: the rule actions that break into whatever is resolving.
import { asks } from '../i18n/asks';
import { askOne, chooseCards } from './choices';
import { raise } from './cues';
import { inTurnOrder, type Player, refsTo } from './state';
import type { Rule, Table } from './types';
import { CLOCK_SIZE } from './vocabulary';
import { faceUp, put, reveal, shuffleZone, topOf } from './zones';

const needsRefresh = ({ zones }: Player): boolean =>
  zones.deck.length === 0 && zones.waiting.length > 0;

const needsLevelUp = ({ zones }: Player): boolean => zones.clock.length >= CLOCK_SIZE;

export function* interrupts(table: Table): Rule {
  for (;;) {
    const player = inTurnOrder(table.state).find((one) => needsRefresh(one) || needsLevelUp(one));
    if (!player) return;
    const due = [
      ...(needsRefresh(player) ? [refresh] : []),
      ...(needsLevelUp(player) ? [levelUp] : []),
    ];
    const options = [asks.refreshFirst, asks.levelUpFirst];
    const prompt = { kind: 'options', options, ask: asks.order } as const;
    yield* (due[yield* askOne(player.seat, prompt, due.length)] ?? refresh)(table, player);
  }
}

function* refresh(table: Table, player: Player): Rule {
  const { seat, zones } = player;
  const rule = table.state.refresh;
  const [count, without] = [zones.waiting.length, zones.resolution.length];
  zones.deck = zones.waiting.splice(0);
  shuffleZone(player, 'deck');
  table.emit({ type: 'refresh', seat, rule, count, without });
  if (rule === 'current') yield* takePenalty(table, player);
  else player.refreshPoints++;
}

/** Not damage: it cannot be cancelled. */
export function* takePenalty(table: Table, player: Player): Rule {
  for (const card of topOf(player, 'deck', 1)) {
    yield* reveal(table, player, [card], { purpose: 'penalty' });
    put(table, player, card, 'clock');
    table.emit({ type: 'penalty', seat: player.seat, card: faceUp(player, card) });
  }
}

function* levelUp(table: Table, player: Player): Rule {
  const { state } = table;
  const { seat, zones } = player;
  const seven = zones.clock.slice(0, CLOCK_SIZE);
  const choice = { from: refsTo(player, seven), count: 1, ask: asks.levelUp };
  for (const { card: kept } of yield* chooseCards(state, seat, choice)) {
    for (const card of seven) put(table, player, card, card === kept ? 'level' : 'waiting');
    table.emit({ type: 'levelUp', seat, card: faceUp(player, kept), level: zones.level.length });
  }
  raise(state, { cue: 'levelUp', seat });
}

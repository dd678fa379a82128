import type { Procedure } from '../../../engine/match/question';
import type { Handle } from '../../../engine/secrets/deck';
import type { Effect } from './cards';
import type { Due } from './due';
import { type Laid, topOf } from './field';
import { namesOf, refill, reveal, topCardsOf } from './players';
import { other, type Side } from './sides';
import { type Duel, type Player, STARTING_LIFE } from './state';
import { type Danmaku, type Stage, subject } from './types';
import { changeLife } from './vitals';

/** The cards that an effect's text points at, fixed as it begins to resolve. */
type Referents = Record<Extract<Effect, { do: 'remove' }>['card'], Laid | undefined>;

/** Resolves one ability or spell card whole: nothing comes between its effects. */
export function* resolve(stage: Stage, duel: Duel, side: Side, due: Due): Procedure<Danmaku> {
  const player = duel.players[side];
  const pile = due.from === 'card' ? duel.field.areas[due.area] : undefined;
  const referents = {
    this: pile?.at(-1),
    beneath: pile?.at(-2),
    opposing: due.target === undefined ? undefined : topOf(duel.field, due.target),
  };
  if (referents.this) referents.this.fired = true;
  if (due.from === 'spell') player.spentSpells.push(due.spell);
  if (due.from === 'ability') player.thisRound.abilityUsed = true;

  stage.emit({ type: 'resolved', ...subject(duel, side), source: due.name });
  for (const effect of due.effects) yield* carryOut(stage, duel, side, effect, referents);
}

function* carryOut(
  stage: Stage,
  duel: Duel,
  side: Side,
  effect: Effect,
  referents: Referents,
): Procedure<Danmaku> {
  const foe = other(side);
  const player = duel.players[side];
  switch (effect.do) {
    case 'damage':
      changeLife(stage, duel, foe, duel.players[foe].life - effect.amount);
      break;
    case 'pay':
      changeLife(stage, duel, side, player.life - effect.amount);
      break;
    case 'heal': {
      const life = Math.max(player.life, Math.min(STARTING_LIFE, player.life + effect.amount));
      if (!isPrevented(stage, duel, side, 'healing')) changeLife(stage, duel, side, life);
      break;
    }
    case 'boost':
    case 'guard':
      player.thisRound[effect.do] += effect.amount;
      stage.emit({ type: effect.do, ...subject(duel, side), amount: effect.amount });
      break;
    case 'hand':
      player.thisRound.handLimit += effect.amount;
      stage.emit({ type: 'hand', ...subject(duel, side), amount: player.thisRound.handLimit });
      refill(stage, duel, side);
      break;
    case 'recall': {
      const free = player.removed.filter(({ forGood }) => !forGood).slice(-effect.amount);
      const handles = free.map(({ handle }) => handle);
      bringBack(player, handles);
      stage.emit({ type: 'recalled', ...subject(duel, side), cards: namesOf(player, handles) });
      break;
    }
    case 'erode': {
      const handles = duel.field.stocks[foe].slice(0, effect.amount);
      yield* remove(stage, duel, foe, handles, effect.forGood);
      break;
    }
    case 'remove': {
      const laid = referents[effect.card];
      if (laid) yield* remove(stage, duel, laid.owner, [laid.handle]);
    }
  }
}

/** "Cannot" beats "can": an active ability on top of an area stops the effect. */
function isPrevented(stage: Stage, duel: Duel, side: Side, what: 'removal' | 'healing'): boolean {
  const [holder, holds] = what === 'removal' ? [side, 'anchor'] : [other(side), 'blight'];
  const card = topCardsOf(duel, holder).find(({ active }) => active?.holds === holds);
  if (card) stage.emit({ type: 'prevented', ...subject(duel, side), what, by: card.name });
  return card !== undefined;
}

function* remove(
  stage: Stage,
  duel: Duel,
  side: Side,
  wanted: Handle[],
  forGood = false,
): Procedure<Danmaku> {
  const { field } = duel;
  const player = duel.players[side];
  const handles = wanted.filter((handle) => player.cards.includes(handle));
  if (handles.length === 0 || isPrevented(stage, duel, side, 'removal')) return;
  yield* reveal(player, handles, false);

  const stays = (handle: Handle): boolean => !handles.includes(handle);
  player.cards = player.cards.filter(stays);
  field.stocks[side] = field.stocks[side].filter(stays);
  field.areas = field.areas.map((pile) =>
    pile.filter(({ owner, handle }) => owner !== side || stays(handle)),
  );
  player.removed.push(...handles.map((handle) => ({ handle, forGood })));
  stage.emit({ type: 'removed', ...subject(duel, side), cards: namesOf(player, handles) });
}

/** They join the deck when it is next rebuilt. */
export function bringBack(player: Player, handles: readonly Handle[]): void {
  player.removed = player.removed.filter(({ handle }) => !handles.includes(handle));
  player.cards.push(...handles);
}

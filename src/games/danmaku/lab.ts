import * as v from 'valibot';
import type { BotTools, Lab } from '../../engine/game';
import { itemAt } from '../../engine/lists';
import { listOf, parseInput, typedName, wholeNumber } from '../../engine/schemas';
import type { Sealer, Sight } from '../../engine/secrets/dealer';
import { type Handle, makeDeck, show } from '../../engine/secrets/deck';
import { en, type Name, Problem } from '../../engine/text';
import type { Action } from './rules/actions';
import { beginBattle } from './rules/battle';
import { abilitySchema, cardSchema, DECK_SIZE, MAX_SPELLS, spellSchema } from './rules/cards';
import { dueFor } from './rules/due';
import { awaitedIn } from './rules/duel';
import { AREAS, CALLS } from './rules/field';
import { newDuel } from './rules/lobby';
import { seenBy } from './rules/moves';
import { knownCard, laidCard, newPlayer } from './rules/players';
import { runOn, startRound } from './rules/rounds';
import { optionsSchema } from './rules/setup';
import { both, type Side, sideSchema } from './rules/sides';
import {
  type Duel,
  type Face,
  GATES,
  MAX_LIFE,
  type Player,
  STARTING_LIFE,
  type State,
} from './rules/state';
import type { Danmaku, Stage } from './rules/types';
import { LOSING_ACCIDENT } from './rules/vitals';

const cardNames = listOf(v.string(), DECK_SIZE);

const playerSchema = v.strictObject({
  deck: cardNames,
  removed: v.optional(cardNames, []),
  life: v.optional(wholeNumber(1, MAX_LIFE), STARTING_LIFE),
  accidents: v.optional(wholeNumber(0, LOSING_ACCIDENT - 1), 0),
  ability: v.optional(abilitySchema),
  spells: v.optional(listOf(spellSchema, MAX_SPELLS), []),
});

const positionSchema = v.strictObject({
  cards: v.record(v.string(), v.omit(cardSchema, ['name', 'copies'])),
  sun: playerSchema,
  moon: playerSchema,
  first: v.optional(sideSchema, 'sun'),
  options: v.optional(optionsSchema, {}),
  /** The Japanese for any name above. */
  ja: v.optional(v.record(v.string(), typedName), {}),
});
type Position = v.InferOutput<typeof positionSchema>;

/** Areas are numbered from 1, as players see them. */
const on = v.pipe(
  wholeNumber(1, AREAS),
  v.transform((area) => area - 1),
);
const by = sideSchema;
const stepSchema = v.union([
  v.strictObject({ by, play: v.string(), on, unseen: v.optional(wholeNumber(0, 99), 0) }),
  v.strictObject({ by, pledge: v.string(), on }),
  v.strictObject({ by, resolve: v.string(), on: v.optional(on) }),
  v.strictObject({ by, restore: cardNames }),
  v.strictObject({ by, call: v.picklist(CALLS) }),
  v.strictObject({ by, say: v.picklist(GATES), yes: v.optional(v.boolean(), true) }),
  v.strictObject({ by, move: v.picklist(['retrieve', 'pass', 'pledge', 'unveil', 'concede']) }),
]);

function indexIn(names: readonly string[], name: string): number {
  if (names.includes(name)) return names.indexOf(name);
  throw new Problem({
    en: `"${name}" is none of: ${names.join(', ')}.`,
    ja: `「${name}」が見つかりません。`,
  });
}

function stagePlayer(position: Position, side: Side, seal: Sealer): Player {
  const { deck: kept, removed, ability, spells, life, accidents } = position[side];
  const translated = <Named extends { name: Name }>(thing: Named): Named => {
    const ja = new Map(Object.entries(position.ja)).get(en(thing.name));
    return ja ? { ...thing, name: { en: en(thing.name), ja } } : thing;
  };
  const list = [...kept, ...removed];
  const faces = list.map((name) => ({ card: indexIn(Object.keys(position.cards), name) }));
  const cards = Object.entries(position.cards).map(([name, card]) => ({
    ...card,
    name,
    copies: list.filter((listed) => listed === name).length,
  }));
  const deck = makeDeck<Face>({
    owner: side,
    seal: seal(side, faces),
    nonce: '',
    size: list.length,
  });
  const player = newPlayer(
    translated({
      name: side,
      colour: 'white',
      ability: ability && translated(ability),
      spells: spells.map(translated),
      cards: cards.map(translated),
    }),
    deck,
  );
  for (const handle of player.cards.splice(kept.length)) {
    show(deck, handle, itemAt(faces, handle));
    player.removed.push({ handle, forGood: true });
  }
  return { ...player, life, accidents };
}

function duelIn({ current }: State): Duel {
  if (current.mode !== 'duel') throw new Error('A scenario is always a duel');
  return current;
}

const named = (player: Player, handles: readonly Handle[], sight: Sight): string[] =>
  handles.map((handle) => en(knownCard(player, handle, sight)?.name ?? ''));

function actionFor(
  step: v.InferOutput<typeof stepSchema>,
  duel: Duel,
  { sight, seal }: Omit<BotTools, 'random'>,
): Action {
  const { phase, field } = duel;
  const player = duel.players[step.by];
  const seen = phase.name === 'battle' ? seenBy(phase, step.by) : 0;
  const take = (from: Handle[], name: string): Handle =>
    itemAt(from.splice(indexIn(named(player, from, sight), name), 1), 0);
  const held = (name: string): Handle => take([...field.hands[step.by]], name);

  if ('play' in step) {
    return { type: 'play', seen: seen - step.unseen, card: held(step.play), area: step.on };
  }
  if ('pledge' in step) {
    return { type: 'pledge', play: { area: step.on, seal: seal(step.by, held(step.pledge)) } };
  }
  if ('restore' in step) {
    const removed = player.removed.map(({ handle }) => handle);
    return { type: 'restore', cards: step.restore.map((name) => take(removed, name)) };
  }
  if ('resolve' in step) {
    const due = phase.name === 'effects' ? dueFor(duel, step.by, phase.step) : [];
    const names = due.map(({ name, target }) => (target === step.on ? en(name) : ''));
    return { type: 'resolve', option: indexIn(names, step.resolve) };
  }
  if ('call' in step) return { type: 'call', seen, call: step.call };
  if ('say' in step) return { type: 'say', gate: step.say, yes: step.yes };
  if (step.move === 'unveil') {
    const pledge = phase.name === 'restart' ? phase.pledges[step.by] : undefined;
    return { type: 'unveil', opening: sight.opening(pledge?.seal ?? '') ?? { salt: '', value: 0 } };
  }
  return step.move === 'retrieve' ? { type: 'retrieve', seen } : { type: step.move };
}

export const lab: Lab<Danmaku> = {
  /** A position stands at its round's first decision, or in the battle if there is none. */
  stage(input, seal) {
    const position = parseInput(positionSchema, input);
    const players = both((side) => stagePlayer(position, side, seal));
    const duel = newDuel(position.options, players, position.first);
    const state = { current: duel };
    const ignore = (): void => undefined;
    const stamp = { id: 0, time: 0 };
    const stage: Stage = { state, stamp, diceRolled: 0, emit: ignore, markShown: ignore };
    startRound(stage, duel);
    runOn(stage, duel);
    if (duel.phase.name === 'ready') beginBattle(stage, duel, 0);
    return state;
  },

  interpret(input, { state }, tools) {
    const step = parseInput(stepSchema, input);
    return { kind: 'action', seat: step.by, action: actionFor(step, duelIn(state), tools) };
  },

  observe(state, sight) {
    const duel = duelIn(state);
    const { round, first, phase, field, result } = duel;
    const players = both((side) => {
      const player = duel.players[side];
      const hand = field.hands[side];
      return {
        life: player.life,
        accidents: player.accidents,
        hand: named(player, hand, sight),
        /** The cards in hand that the opponent has seen. */
        exposed: hand.filter((handle) => typeof player.deck.exposure[handle] === 'number').length,
        deck: field.stocks[side].length,
        removed: named(
          player,
          player.removed.map(({ handle }) => handle),
          sight,
        ),
      };
    });
    return {
      ...{ round, first, result, ...players, waiting: result ? [] : awaitedIn(duel) },
      phase: phase.name === 'effects' ? phase.step : phase.name,
      areas: field.areas.map((pile) => pile.map((laid) => en(laidCard(duel, laid).name))),
    };
  },
};

import { itemAt, range } from '../../../engine/lists';
import { type Handle, show } from '../../../engine/secrets/deck';
import { asks } from '../i18n/asks';
import { iconNames, iconRules, placeNames } from '../i18n/terms';
import { PAPER_TRIGGERS, paperCard } from './cards';
import { askOne, askWhether, chooseCards } from './choices';
import { addWaiting, raise } from './cues';
import { draw, sendFromDeck } from './deck-top';
import { interrupts } from './interrupts';
import { look, moveOthers, pick } from './picking';
import type { Filter, PickStep } from './script';
import { characterOf, type Effect, newEffect, type Player, refsTo } from './state';
import type { Rule, Table } from './types';
import { type Icon, isIcon, type Place } from './vocabulary';
import { faceUp, put, reveal, send, topOf } from './zones';

/** Stands for the attacker on paper, where the stage is only a count. */
export const PAPER_ATTACKER = -1;

function* iconsOn(
  table: Table,
  player: Player,
  card: Handle,
  nth: number,
  of: number,
): Rule<string[]> {
  if (!table.state.paper) return itemAt(yield* reveal(table, player, [card]), 0).triggers;
  const prompt = { kind: 'flip', purpose: 'trigger', from: 'deck', nth, of } as const;
  const answer = yield* askOne(player.seat, prompt, PAPER_TRIGGERS.length);
  const { climax, icons } = itemAt(PAPER_TRIGGERS, answer);
  show(player.deck, card, paperCard(climax));
  return icons;
}

/** Makes an attack's trigger checks, one whole check after another. Returns the soul gained. */
export function* triggerChecks(
  table: Table,
  player: Player,
  checks: number,
  attacker: Handle | undefined,
): Rule<number> {
  const { state } = table;
  const { seat } = player;
  let soul = 0;
  for (const check of range(checks)) {
    const [card] = topOf(player, 'deck', 1);
    if (card === undefined) break;
    const icons = yield* iconsOn(table, player, card, check + 1, checks);
    put(table, player, card, 'resolution');
    table.emit({ type: 'trigger', seat, card: faceUp(player, card), icons });
    raise(state, { cue: 'trigger', seat, card: attacker, revealed: { seat, card } });
    yield* interrupts(table);
    for (const icon of icons) {
      if (icon === 'soul') soul++;
      else if (isIcon(icon)) yield* resolveIcon(table, player, icon, { card, attacker });
      else if (!state.paper) leaveToHand(table, player, card, icon);
    }
    if (player.zones.resolution.includes(card)) yield* send(table, player, [card], 'stock');
  }
  return soul;
}

function leaveToHand({ state }: Table, { seat }: Player, source: Handle, icon: string): void {
  const ability = { kind: 'auto', text: asks.unknownIcon(icon) } as const;
  addWaiting(state, newEffect({ seat, source, ability }));
}

/** `card` is the climax that triggered; an ability that only borrows the effect has none. */
export function* resolveIcon(
  table: Table,
  player: Player,
  icon: Icon,
  { card, attacker }: { card?: Handle; attacker?: Handle } = {},
): Rule {
  const { state } = table;
  const { seat, zones } = player;
  const text = asks.icon(iconNames[icon], iconRules[icon]);
  const effect = newEffect({ seat, source: card, ability: { kind: 'auto', text } });
  const itself = card === undefined ? [] : [card];
  const take = (filter: Filter, more: Partial<PickStep> = {}): Rule =>
    pick(table, effect, {
      do: 'pick',
      from: 'waiting',
      to: 'hand',
      count: 1,
      upTo: true,
      filter,
      ...more,
    });
  const agrees = function* (): Rule<boolean> {
    return zones.deck.length > 0 && (yield* askWhether(seat, { effect }));
  };
  table.emit({ type: 'icon', seat, icon });

  switch (icon) {
    case 'soul':
      break;
    case 'shot':
      if (attacker !== undefined && (state.paper || characterOf(state, seat, attacker))) {
        player.shots.push(attacker);
      }
      break;
    case 'return':
      yield* take({ type: 'character' }, { from: 'stage', foe: true });
      break;
    case 'comeback':
      yield* take({ type: 'character' });
      break;
    case 'gate':
      yield* take({ type: 'climax' });
      break;
    case 'standby':
      yield* take({ type: 'character', within: 1 }, { to: 'stage', pose: 'rest' });
      break;
    case 'draw':
      if (yield* agrees()) yield* draw(table, player, 1);
      break;
    case 'treasure':
    case 'pool':
      if (icon === 'treasure') yield* send(table, player, itself, 'hand');
      if (yield* agrees()) yield* sendFromDeck(table, player, { count: 1, to: 'stock' });
      break;
    case 'choice':
      yield* choiceIcon(table, player, effect);
      break;
    case 'discovery':
      yield* look(table, effect, { do: 'look', count: 3, show: true, upTo: true });
      yield* take({ type: 'character' }, { from: 'looked' });
      yield* moveOthers(table, effect, 'waiting');
      break;
    case 'chance':
      yield* send(table, player, itself, 'waiting');
      yield* interrupts(table);
      yield* look(table, effect, { do: 'look', count: 2, show: true, upTo: true });
      yield* pick(table, effect, { do: 'pick', from: 'looked', to: 'stock', count: 1 });
      yield* moveOthers(table, effect, 'hand');
  }
  yield* interrupts(table);
}

function* choiceIcon(table: Table, player: Player, effect: Effect): Rule {
  const { seat, zones } = player;
  const filter = { type: 'character', icon: 'soul' } as const;
  const choice = { from: refsTo(player, zones.waiting), count: 1, upTo: true, filter, effect };
  const cards = yield* chooseCards(table.state, seat, { ...choice, ask: asks.character });
  const places: Place[] = ['hand', 'stock'];
  for (const { card } of cards) {
    const options = places.map((place) => placeNames[place]);
    const answer = yield* askOne(seat, { kind: 'options', options, ask: asks.where, cards }, 2);
    yield* send(table, player, [card], itemAt(places, answer));
  }
}

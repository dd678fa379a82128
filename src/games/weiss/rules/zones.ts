// Showing cards and moving them. Nothing here runs an interrupt: the callers know when one may.
import { itemAt } from '../../../engine/lists';
import { letOwnerSee, revealCards } from '../../../engine/match/ask';
import { type Handle, show, shownFace, shuffle } from '../../../engine/secrets/deck';
import { type Card, cardSchema, paperCard } from './cards';
import { askOne, askPosition } from './choices';
import { raise } from './cues';
import { characterOf, isSame, type Player, type State, zoneOf } from './state';
import type { Purpose, Rule, Table } from './types';
import { isPublic, type Place, type Pose, POSITIONS, type Seat, type Zone } from './vocabulary';

export interface Showing {
  /** The owner picked these, and no rule did. */
  chosen?: boolean;
  purpose?: Purpose;
  /** Where one is of several, as in damage: how many came before, and how many there are. */
  among?: [before: number, total: number];
}

/** Turns cards face up: the dealer says what they are or, on paper, their owner does. */
export function* reveal(
  { state }: Table,
  player: Player,
  cards: readonly Handle[],
  { chosen = false, purpose = 'move', among = [0, cards.length] }: Showing = {},
): Rule<Card[]> {
  const { deck, seat } = player;
  if (!state.paper) return yield* revealCards(deck, cards, { schema: cardSchema, chosen });
  for (const [index, card] of cards.entries()) {
    if (shownFace(deck, card)) continue;
    const from = zoneOf(player, card) ?? 'deck';
    const prompt = {
      kind: 'flip',
      purpose,
      from,
      nth: among[0] + index + 1,
      of: among[1],
    } as const;
    show(deck, card, paperCard((yield* askOne(seat, prompt, 2)) === 1));
  }
  return facesOf(player, cards);
}

export const facesOf = ({ deck }: Player, cards: readonly Handle[]): Card[] =>
  cards.flatMap((card) => shownFace(deck, card) ?? []);

export const faceUp = (player: Player, card: Handle): Card => itemAt(facesOf(player, [card]), 0);

/** The top cards of a zone, topmost first. */
export const topOf = ({ zones }: Player, zone: Zone, count: number): Handle[] =>
  (zone === 'deck' ? zones.deck : zones[zone].toReversed()).slice(0, Math.max(count, 0));

/** A character that leaves its position is no longer attacking or defending. */
export function leaveAttack({ attack, active }: State, seat: Seat, card: Handle): void {
  const role = seat === active ? 'attacker' : 'defender';
  if (attack?.[role] === card) attack[role] = undefined;
}

/** Moves a card, which the caller has shown if the place is public. */
export function put(table: Table, player: Player, card: Handle, to: Place): void {
  const { state } = table;
  const { seat, zones } = player;
  const from = zoneOf(player, card);
  if (!from) return;
  if (from === 'stage') {
    // Raised first, since what fires depends on the stage as the character knew it.
    if (to === 'waiting') raise(state, { cue: 'left', seat, card });
    player.characters = player.characters.filter((character) => character.card !== card);
    player.shots = player.shots.filter((attacker) => attacker !== card);
    leaveAttack(state, seat, card);
  }
  if (from === 'markers') {
    for (const host of player.characters) host.markers = host.markers.filter((one) => one !== card);
  }
  zones[from].splice(zones[from].indexOf(card), 1);
  if (to === 'deck') zones.deck.unshift(card);
  else zones[to === 'bottom' ? 'deck' : to].push(card);
  if (to === 'hand' && !state.paper) letOwnerSee(table, player.deck, [card]);
}

export interface Arrival {
  position?: number;
  pose?: Pose;
}

export function enterStage(table: Table, player: Player, card: Handle, arrival: Arrival): void {
  const { seat } = player;
  const { position = 0, pose = 'stand' } = arrival;
  const fresh = player.zones.hand.includes(card);
  put(table, player, card, 'stage');
  if (table.state.paper) return;
  for (const effect of table.state.waiting) {
    if (effect.opponent && isSame(effect.opponent, { seat, card })) effect.opponentReplaced = true;
  }
  player.characters.push({ seat, card, position, pose, fresh, boosts: [], markers: [], used: [] });
  raise(table.state, { cue: fresh ? 'played' : 'placed', seat, card });
}

export interface Sending extends Showing, Arrival {
  /** Who picks a stage position, if not the owner. */
  by?: Seat;
  /** The character that markers go under. */
  host?: Handle;
}

/** Moves cards of one zone together, showing them where the place is public, and tells the table. */
export function* send(
  table: Table,
  player: Player,
  cards: readonly Handle[],
  to: Place,
  how: Sending = {},
): Rule {
  const { state } = table;
  const { seat } = player;
  const from = cards[0] === undefined ? undefined : zoneOf(player, cards[0]);
  if (!from) return;
  if (isPublic(to)) yield* reveal(table, player, cards, how);
  const needs = to === 'stage' ? 'character' : to === 'climax' ? 'climax' : undefined;
  const moving = cards.filter((card) => !needs || faceUp(player, card).type === needs);
  if (moving.length === 0) return;
  table.emit({
    type: 'move',
    seat,
    from,
    to,
    count: moving.length,
    cards: facesOf(player, moving),
  });

  for (const card of moving) {
    if (to === 'stage' && !state.paper) {
      const position = yield* askPosition(how.by ?? seat, { seat, card }, POSITIONS);
      enterStage(table, player, card, { position, pose: how.pose });
      continue;
    }
    put(table, player, card, to);
    if (to === 'markers') characterOf(state, seat, how.host)?.markers.push(card);
    if (to === 'climax') raise(state, { cue: 'climax', seat, card });
  }
}

export function shuffleZone(player: Player, zone: Zone): void {
  player.deals.push({ first: player.deck.exposure.length, climaxes: 0 });
  player.zones[zone] = shuffle(player.deck, player.zones[zone]);
}

import { range } from '../../../engine/lists';
import { type Deck, type Handle, makeDeck, shownFace } from '../../../engine/secrets/deck';
import type { Seal } from '../../../engine/secrets/seal';
import type { Card } from './cards';
import type { Ability } from './script';
import { type AttackKind, DECK_SIZE, MAX_CLIMAXES, otherSeat, ZONES } from './vocabulary';
import type { Pose, RefreshRule, Seat, Zone } from './vocabulary';

/** One card of one player. */
export interface Ref {
  seat: Seat;
  card: Handle;
}

export interface Boost {
  power?: number;
  soul?: number;
  level?: number;
  ability?: Ability;
  /** The turn at whose end it wears off. */
  until: number;
}

/** What a card has while it stays on the stage. */
export interface Character extends Ref {
  position: number;
  pose: Pose;
  boosts: Boost[];
  markers: Handle[];
  /** It came from the hand this turn. */
  fresh: boolean;
  /** The once-a-turn abilities that it has used, by their English text. */
  used: string[];
}

export interface Player {
  seat: Seat;
  /** The deck list, sealed, from when it is chosen. */
  seal?: Seal;
  deck: Deck<Card>;
  /** The deck lies top first; every other zone has its newest card last. */
  zones: Record<Zone, Handle[]>;
  /** In the order that they arrived. The paper companion keeps none. */
  characters: Character[];
  refreshPoints: number;
  /** The attackers whose next damage has a shot behind it, once for each. */
  shots: Handle[];
  /** For the odds: each deal's first handle, and its climaxes beyond those shuffled into it. */
  deals: { first: Handle; climaxes: number }[];
  /** The player has asked the game to stop at every check timing. */
  holds: boolean;
}

/** An ability that waits or is resolving, with what its steps have picked up so far. */
export interface Effect {
  seat: Seat;
  source?: Handle;
  /** Absent for a correction, and for whatever else belongs to no printed ability. */
  ability?: Ability;
  /** Where the source stood when the ability fired, and whom it was battling. */
  position?: number;
  opponent?: Ref;
  /** `opponent` has left the stage and come back since, so it is a different character. */
  opponentReplaced?: boolean;
  chosen: Ref[];
  /** Cards of the deck that are being looked at. */
  looked: Handle[];
  seen: Ref[];
}

export interface Attack {
  kind: AttackKind;
  /** Each of these is dropped when it leaves its position. */
  attacker?: Handle;
  defender?: Handle;
  checks: number;
}

export const PHASES = [
  ...['decks', 'mulligan', 'stand', 'draw', 'clock', 'main', 'climax', 'attack'],
  ...['trigger', 'counter', 'damage', 'battle', 'attackEnd', 'encore', 'end', 'expiry'],
] as const;
export type Phase = (typeof PHASES)[number];

export interface Result {
  winner?: Seat;
  cause: 'level' | 'deck' | 'concession';
}

export interface State {
  /** Real cards: only counts are kept, and people say what they flip. */
  paper: boolean;
  refresh: RefreshRule;
  players: Record<Seat, Player>;
  turn: number;
  active: Seat;
  phase: Phase;
  /** The abilities that fire as the phase begins have fired. */
  begun: boolean;
  attacks: number;
  attack?: Attack;
  waiting: Effect[];
  /** The effect that a person is carrying out by hand. */
  open?: Effect;
  /** Those who hold and have let this check timing go by. */
  passed: Seat[];
  /** A procedure is under way, so an interruption must not run the game on. */
  busy: boolean;
  result?: Result;
}

export function newPlayer(seat: Seat, climaxes: number = MAX_CLIMAXES): Player {
  const zones = Object.fromEntries(ZONES.map((zone) => [zone, [] as Handle[]])) as Player['zones'];
  return {
    seat,
    deck: makeDeck({ owner: seat, seal: '', nonce: '', size: DECK_SIZE }),
    zones: { ...zones, deck: range(DECK_SIZE) },
    deals: [{ first: 0, climaxes }],
    ...{ characters: [], refreshPoints: 0, shots: [], holds: false },
  };
}

export const newEffect = (fields: Pick<Effect, 'seat'> & Partial<Effect>): Effect => ({
  ...{ chosen: [], looked: [], seen: [] },
  ...fields,
});

export const foeOf = (state: State, seat: Seat): Player => state.players[otherSeat(seat)];

/** The turn player, and then the other. */
export const inTurnOrder = (state: State): Player[] => [
  state.players[state.active],
  foeOf(state, state.active),
];

export const faceOf = (state: State, { seat, card }: Ref): Card | undefined =>
  shownFace(state.players[seat].deck, card);

export const zoneOf = (player: Player, card: Handle): Zone | undefined =>
  ZONES.find((zone) => player.zones[zone].includes(card));

export const characterOf = (state: State, seat: Seat, card?: Handle): Character | undefined =>
  state.players[seat].characters.find((character) => character.card === card);

export const characterAt = (player: Player, position?: number): Character | undefined =>
  player.characters.findLast((character) => character.position === position);

export const sourceOf = (state: State, effect: Effect): Character | undefined =>
  characterOf(state, effect.seat, effect.source);

export const refsTo = ({ seat }: Player, cards: readonly Handle[]): Ref[] =>
  cards.map((card) => ({ seat, card }));

export const isSame = (a: Ref, b: Ref): boolean => a.seat === b.seat && a.card === b.card;

/** The attacker and the defender, while both are in a battle. */
export function battleOf(state: State): [Character, Character] | undefined {
  const attacker = characterOf(state, state.active, state.attack?.attacker);
  const defender = characterOf(state, otherSeat(state.active), state.attack?.defender);
  return attacker && defender && [attacker, defender];
}

export function battleOpponent(state: State, ref: Ref): Character | undefined {
  const battle = battleOf(state);
  return battle?.some((one) => isSame(one, ref))
    ? battle.find((one) => !isSame(one, ref))
    : undefined;
}

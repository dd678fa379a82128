// Abilities as data. A person who runs an ability by hand uses the same steps.
import type { Name } from '../../../engine/text';
import type { CardType, Colour, Cue, Icon, Place, Pose, Zone } from './vocabulary';

export interface Filter {
  type?: CardType;
  colour?: Colour;
  /** Any one of these traits. */
  traits?: string[];
  names?: string[];
  icon?: Icon;
  minLevel?: number;
  maxLevel?: number;
  maxCost?: number;
  /** At most its owner's level plus this. */
  within?: number;
  /** Higher than its owner's level. */
  early?: boolean;
}

/** Some cards of one zone, which is the stage unless said. */
export interface Group {
  zone?: Zone;
  foe?: boolean;
  other?: boolean;
  row?: 'centre' | 'back' | 'battle' | 'front';
  filter?: Filter;
}

export type Amount =
  | number
  | { per: 'card'; of: Group; times: number }
  /** Counts the cards that the effect last turned over, or adds up their levels. */
  | { per: 'seen'; filter?: Filter; times: number }
  | { per: 'seenLevel'; plus: number }
  /** The level of the character that is being given power. */
  | { per: 'level'; times: number };

export type Condition =
  | { is: 'count'; of: Group; least?: number; most?: number }
  | { is: 'every' | 'seen' | 'facing' | 'opponent'; filter: Filter }
  | { is: 'yourTurn' | 'theirTurn' | 'marked' | 'centre' | 'fresh' | 'battling' };

/** `opponent` is this card's battle opponent. */
export type Target = 'self' | 'chosen' | 'all' | 'opponent';

export interface Cost {
  stock?: number;
  discard?: number;
  discardFilter?: Filter;
  /** Cards from the top of the deck to the clock. */
  clock?: number;
  /** Characters to rest, besides this one where `restSelf` is set. */
  rest?: number;
  restSelf?: boolean;
  sendSelf?: Place;
}

export interface Bonus {
  power?: Amount;
  soul?: number;
  level?: number;
  ability?: Ability;
}

export type Step =
  | { do: 'draw'; count: Amount; upTo?: boolean }
  | { do: 'top'; from: TopZone; to: Place; count: Amount; foe?: boolean; bottom?: boolean }
  | { do: 'flip'; count: Amount }
  /** The opponent's cards can be seen only by showing them to both players. */
  | { do: 'look'; count: Amount; show?: boolean; upTo?: boolean; foe?: boolean }
  | PickStep
  /** Moves the cards still being looked at. */
  | { do: 'others'; to: Place }
  | { do: 'shuffle'; zone: 'deck' | 'stock'; foe?: boolean }
  | { do: 'damage'; amount: Amount; own?: boolean }
  | { do: 'choose'; of: Group; count: number; upTo?: boolean }
  | { do: 'boost'; on: Target; bonus: Bonus; nextTurn?: boolean }
  | { do: 'pose'; on: Target; pose: Pose }
  | { do: 'send'; on: Target; to: Place; pose?: Pose }
  | { do: 'show'; on: Target }
  /** Moves this character to an open position of a row. */
  | { do: 'shift'; row: 'centre' | 'back' }
  | { do: 'encore' }
  | { do: 'checks'; count: number }
  | { do: 'icon'; icon: Icon }
  | { do: 'may'; steps: Step[] }
  | { do: 'if'; condition: Condition; steps: Step[] }
  | { do: 'repeat'; times: Amount; steps: Step[] }
  | { do: 'pay'; cost: Cost; steps: Step[]; forced?: boolean }
  /** "You may put that character there. If you do, ...": `steps` run only if a card moved. */
  | { do: 'maySend'; on: Target; to: Place; steps: Step[] };

export const TOP_ZONES = ['deck', 'clock', 'stock', 'waiting'] as const;
export type TopZone = (typeof TOP_ZONES)[number];

/** From the deck or the stock, this is a search: the player sees the whole zone. */
export interface PickStep {
  do: 'pick';
  from: Zone | 'looked';
  to: Place;
  count: Amount;
  upTo?: boolean;
  filter?: Filter;
  show?: boolean;
  foe?: boolean;
  pose?: Pose;
}

export type StepOf<Do extends Step['do']> = Extract<Step, { do: Do }>;

/** A continuous effect: on this card, unless it names a group. */
export interface Aura {
  on?: Group;
  bonus: Bonus;
  inHand?: boolean;
  noSideAttack?: boolean;
}

export interface Script {
  conditions?: Condition[];
  /** Of an activated ability. An automatic one pays in a step, since it may decline. */
  cost?: Cost;
  steps?: Step[];
  aura?: Aura;
  oncePerTurn?: boolean;
  /** The level that a Backup needs. */
  backup?: number;
}

export interface Trigger {
  on: Cue;
  of: 'self' | 'own' | 'other' | 'foe' | 'any';
  /** What the card concerned must be: for a trigger check, the card that it revealed. */
  filter?: Filter;
  /** Here the script cannot tell whether the ability fires, so it is left to its owner. */
  byHand?: boolean;
}

export interface Ability {
  text: Name;
  kind: 'auto' | 'act' | 'cont' | 'event';
  /** When it fires; without a script, where it might, so that the game pauses there. */
  when?: Trigger[];
  /** It works from the top of the clock, and not from the stage. */
  alarm?: boolean;
  /** Absent where the ability is run by hand. */
  script?: Script;
  /** The names and traits in its text that no known card has, where they made it manual. */
  unresolved?: References;
}

export type References = Record<'names' | 'traits', string[]>;

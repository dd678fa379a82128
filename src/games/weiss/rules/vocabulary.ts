export const SEATS = ['white', 'black'] as const;
export const CARD_TYPES = ['character', 'event', 'climax'] as const;
export const COLOURS = ['yellow', 'green', 'red', 'blue', 'purple'] as const;
export const POSES = ['stand', 'rest', 'reverse'] as const;
export const ATTACK_KINDS = ['frontal', 'side', 'direct'] as const;
export const REFRESH_RULES = ['current', '1.86'] as const;

export const ICONS = [
  ...['soul', 'return', 'pool', 'comeback', 'draw', 'shot'],
  ...['treasure', 'gate', 'standby', 'choice', 'discovery', 'chance'],
] as const;

const HIDDEN_ZONES = ['deck', 'hand', 'stock', 'markers'] as const;
export const ZONES = [
  ...HIDDEN_ZONES,
  ...['waiting', 'clock', 'level', 'stage', 'climax', 'resolution', 'memory'],
] as const;

/** Where a card can be put. `deck` is its top. */
export const PLACES = [...ZONES, 'bottom'] as const;

/** The moments at which automatic abilities fire. */
export const CUES = [
  ...['played', 'placed', 'left', 'climax', 'act', 'backup', 'levelUp'],
  ...['attack', 'attacked', 'trigger', 'cancelled', 'dealt', 'reversed', 'victory', 'attackEnd'],
  ...['drawPhase', 'mainPhase', 'climaxPhase', 'attackPhase', 'encoreStep', 'turnEnd'],
  ...['damageStep', 'battleStep'],
] as const;

export type Seat = (typeof SEATS)[number];
export type CardType = (typeof CARD_TYPES)[number];
export type Colour = (typeof COLOURS)[number];
export type Pose = (typeof POSES)[number];
export type AttackKind = (typeof ATTACK_KINDS)[number];
export type RefreshRule = (typeof REFRESH_RULES)[number];
export type Icon = (typeof ICONS)[number];
export type Zone = (typeof ZONES)[number];
export type Place = (typeof PLACES)[number];
export type Cue = (typeof CUES)[number];

export const DECK_SIZE = 50;
export const MAX_CLIMAXES = 8;
export const MAX_COPIES = 4;
export const OPENING_HAND = 5;
export const HAND_LIMIT = 7;
export const CLOCK_SIZE = 7;
export const LOSING_LEVEL = 4;

/** Positions count from 0: the rulebook's 1 to 3 are the centre stage, and 4 and 5 the back. */
export const CENTRE = [0, 1, 2];
export const BACK = [3, 4];
export const POSITIONS = [...CENTRE, ...BACK];

export const facing = (position: number): number | undefined =>
  CENTRE.includes(position) ? 2 - position : undefined;

export const isBehind = (back: number, front: number): boolean =>
  BACK.includes(back) && (front === back - 3 || front === back - 2);

export const otherSeat = (seat: Seat): Seat => (seat === 'white' ? 'black' : 'white');
export const isIcon = (name: string): name is Icon => ICONS.some((icon) => icon === name);
export const isSeat = (id: string): id is Seat => SEATS.some((seat) => seat === id);

export const isPublic = (place: Place): boolean =>
  place !== 'bottom' && !HIDDEN_ZONES.some((zone) => zone === place);

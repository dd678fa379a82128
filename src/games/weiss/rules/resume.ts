// A game with sealed hands as a set-up: the whole state between two moves.
import * as v from 'valibot';
import { listOf, wholeNumber } from '../../../engine/schemas';
import { liveHandles } from '../../../engine/secrets/deck';
import { sameData } from '../../../engine/secrets/hash';
import { saltSchema, sealSchema } from '../../../engine/secrets/seal';
import { cardSchema } from './cards';
import { abilitySchema } from './script-schema';
import { PHASES, type Player, type State } from './state';
import { ATTACK_KINDS, DECK_SIZE, POSES, SEATS, ZONES } from './vocabulary';

/** Far above what a game reaches. Each shuffle issues new handles. */
const MOST = 100_000;

const count = wholeNumber(0, MOST);
const change = v.optional(v.pipe(v.number(), v.safeInteger()));
const cards = listOf(count, DECK_SIZE);
const seat = v.picklist(SEATS);
const position = wholeNumber(0, 4);
const ability = v.optional(abilitySchema);
const ref = v.object({ seat, card: count });

const deckSchema = v.object({
  owner: seat,
  seal: sealSchema,
  nonce: saltSchema,
  size: v.literal(DECK_SIZE),
  shuffles: v.array(cards),
  faces: listOf(cardSchema, DECK_SIZE),
  exposure: listOf(v.union([count, v.picklist(['owner', 'nobody'])]), MOST),
  takeover: v.optional(v.object({ shuffles: count, issued: count, shown: cards, unseen: cards })),
});

const characterSchema = v.object({
  ...ref.entries,
  position,
  pose: v.picklist(POSES),
  boosts: v.array(v.object({ power: change, soul: change, level: change, ability, until: count })),
  markers: cards,
  fresh: v.boolean(),
  used: v.array(v.string()),
});

function holdsEachCardOnce({ zones, deck }: Player): boolean {
  const held = Object.values(zones).flat();
  return sameData(
    held.sort((a, b) => a - b),
    liveHandles(deck),
  );
}

const playerEntries = {
  seat,
  seal: v.optional(sealSchema),
  deck: deckSchema,
  zones: v.object(v.entriesFromList(ZONES, cards)),
  characters: listOf(characterSchema, DECK_SIZE),
  refreshPoints: count,
  shots: v.array(count),
  deals: v.array(v.object({ first: count, climaxes: wholeNumber(-DECK_SIZE, DECK_SIZE) })),
  holds: v.boolean(),
};

const playerSchema = v.pipe(
  v.object(playerEntries),
  v.check((player) => holdsEachCardOnce(player), 'Each card lies in exactly one zone.'),
);

/** Also fits a deck that is on paper or not yet dealt, whose seal and nonce are empty. */
export const anyPlayerSchema = v.object({
  ...playerEntries,
  deck: v.object({ ...deckSchema.entries, seal: v.string(), nonce: v.string() }),
});

const effectSchema = v.object({
  seat,
  source: v.optional(count),
  ability,
  position: v.optional(position),
  opponent: v.optional(ref),
  chosen: v.array(ref),
  looked: cards,
  seen: v.array(ref),
  opponentReplaced: v.optional(v.boolean()),
});

export const resumeSchema: v.GenericSchema<
  unknown,
  Omit<State, 'paper' | 'refresh' | 'busy' | 'result'>
> = v.object({
  players: v.object({ white: playerSchema, black: playerSchema }),
  turn: count,
  active: seat,
  phase: v.picklist(PHASES),
  begun: v.boolean(),
  attacks: count,
  attack: v.optional(
    v.object({
      kind: v.picklist(ATTACK_KINDS),
      attacker: v.optional(count),
      defender: v.optional(count),
      checks: count,
    }),
  ),
  waiting: v.array(effectSchema),
  open: v.optional(effectSchema),
  passed: v.array(seat),
});

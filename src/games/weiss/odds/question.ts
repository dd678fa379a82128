// The file that `entaku odds` reads.
import * as v from 'valibot';
import { listOf, wholeNumber } from '../../../engine/schemas';
import { parseTyped } from '../../../engine/tidy';
import { CLOCK_SIZE, DECK_SIZE, LOSING_LEVEL, REFRESH_RULES } from '../rules/vocabulary';
import { type Attacker, type Defender, type Hit, MAX_HITS } from './odds';

const MAX_DAMAGE = 30;
const NONE = { cards: 0, climaxes: 0 };

const few = wholeNumber(0, DECK_SIZE);
const damage = wholeNumber(-MAX_DAMAGE, MAX_DAMAGE);

const pile = (most: number): v.GenericSchema<unknown, typeof NONE> =>
  v.pipe(
    v.strictObject({ cards: wholeNumber(0, most), climaxes: v.optional(few, 0) }),
    v.check(({ cards, climaxes }) => climaxes <= cards, 'It has more climaxes than cards'),
  );

const questionSchema = v.pipe(
  v.strictObject({
    deck: pile(DECK_SIZE),
    waitingRoom: v.optional(pile(DECK_SIZE), NONE),
    level: v.optional(wholeNumber(0, LOSING_LEVEL - 1), 0),
    clock: v.optional(pile(CLOCK_SIZE - 1), NONE),
    attacker: v.optional(
      v.pipe(
        v.strictObject({ cards: few, soulTriggers: few, doubleSouls: v.optional(few, 0) }),
        v.check(
          ({ cards, soulTriggers, doubleSouls }) => soulTriggers + doubleSouls <= cards,
          'It has more soul triggers than cards',
        ),
      ),
    ),
    damage: listOf(v.union([damage, v.strictObject({ soul: damage })]), MAX_HITS),
    rules: v.optional(
      v.pipe(
        v.union([v.string(), v.number()]),
        v.toString(),
        v.trim(),
        v.toLowerCase(),
        v.picklist(REFRESH_RULES),
      ),
      'current',
    ),
  }),
  v.check(
    ({ deck, waitingRoom, clock }) => deck.cards + waitingRoom.cards + clock.cards <= DECK_SIZE,
    `deck, waitingRoom and clock hold more than ${DECK_SIZE} cards together`,
  ),
  v.check(
    ({ attacker, damage }) =>
      damage.filter((hit) => typeof hit !== 'number').length <= (attacker?.cards ?? 0),
    'attacker: It needs a card for the trigger check of each {"soul": n}',
  ),
);

export function readQuestion(file: unknown): {
  defender: Defender;
  attacker?: Attacker;
  hits: Hit[];
} {
  const { deck, attacker, damage: hits, ...zones } = parseTyped(questionSchema, file);
  const unknown = Array<undefined>(deck.cards).fill(undefined);
  return { defender: { ...zones, deck: unknown, unseen: deck }, attacker, hits };
}

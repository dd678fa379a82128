import * as v from 'valibot';
import { listOf, wholeNumber } from '../../../engine/schemas';
import { characterSchema, DECK_SIZE, MAX_SPELLS } from './cards';
import { SIDES, sideSchema } from './sides';
import { MAX_LIFE, MAX_ROUNDS } from './state';
import { LOSING_ACCIDENT } from './vitals';

export const MAX_ROSTER = 16;

export const optionsSchema = v.object({
  /** For learning: an illegal play is refused, so there are no accidents. */
  assisted: v.optional(v.boolean(), false),
  check: v.optional(v.picklist(['automatic', 'request']), 'automatic'),
});

export const rosterSchema = v.pipe(
  listOf(characterSchema, MAX_ROSTER),
  v.minLength(2, 'A duel takes at least 2 characters'),
);

const standingSchema = v.object({
  life: wholeNumber(0, MAX_LIFE),
  accidents: wholeNumber(0, LOSING_ACCIDENT),
});

const duellistSchema = v.object({
  ...standingSchema.entries,
  spentSpells: listOf(wholeNumber(0, MAX_SPELLS - 1), MAX_SPELLS),
  removed: listOf(
    v.object({ card: wholeNumber(0, DECK_SIZE - 1), forGood: v.boolean() }),
    DECK_SIZE,
  ),
});
const scoreSchema = v.object({ ...standingSchema.entries, deck: wholeNumber(0, MAX_LIFE) });

const when = { round: wholeNumber(1, 10 * MAX_ROUNDS), first: sideSchema };

export const duelSetupSchema = v.object({
  mode: v.literal('duel'),
  options: v.optional(optionsSchema, {}),
  roster: rosterSchema,
  /** Where an earlier duel stood. The roster then begins with the sun's and the moon's characters. */
  resume: v.optional(
    v.object({ ...when, players: v.object({ sun: duellistSchema, moon: duellistSchema }) }),
  ),
});

const paperSetupSchema = v.object({
  mode: v.literal('paper'),
  resume: v.optional(
    v.object({ ...when, players: v.object({ sun: scoreSchema, moon: scoreSchema }) }),
  ),
});

export type DuelSetup = v.InferOutput<typeof duelSetupSchema>;
export type PaperSetup = v.InferOutput<typeof paperSetupSchema>;
export type Setup = DuelSetup | PaperSetup;
export type Options = v.InferOutput<typeof optionsSchema>;

function removalsFit({ roster, resume }: DuelSetup): boolean {
  return SIDES.every((side, index) => {
    const cards = resume?.players[side].removed.map(({ card }) => card) ?? [];
    const copiesOf = (card: number): number => roster[index]?.cards[card]?.copies ?? 0;
    return cards.every((card) => cards.filter((one) => one === card).length <= copiesOf(card));
  });
}

export const setupSchema = v.pipe(
  v.variant('mode', [duelSetupSchema, paperSetupSchema]),
  v.check(
    (setup) => setup.mode === 'paper' || removalsFit(setup),
    'A removed card is not in its deck',
  ),
);

import * as v from 'valibot';
import { listOf, nameSchema, typedName, wholeNumber } from '../../../engine/schemas';
import { terms } from '../i18n/terms';
import { abilitySchema, MAX_POWER } from './script-schema';
import { CARD_TYPES, COLOURS, DECK_SIZE } from './vocabulary';

export const MAX_ABILITIES = 12;

/** The face of a card. It travels whole with its first reveal, so no other phone needs its set. */
export const cardSchema = v.object({
  code: typedName,
  name: nameSchema,
  type: v.picklist(CARD_TYPES),
  colour: v.picklist(COLOURS),
  level: wholeNumber(0, 9),
  cost: wholeNumber(0, DECK_SIZE),
  power: wholeNumber(0, MAX_POWER),
  soul: wholeNumber(0, 9),
  /** The icons that the rules know by name; any other is resolved by hand. */
  triggers: listOf(typedName, 4),
  traits: listOf(nameSchema, 8),
  /** It can be played in the counter step. */
  counter: v.optional(v.boolean()),
  abilities: listOf(abilitySchema, MAX_ABILITIES),
});

export type Card = v.InferOutput<typeof cardSchema>;

export const isClimax = (card: Card | undefined): boolean => card?.type === 'climax';

/** All that the companion knows of a paper card. */
export const paperCard = (climax: boolean): Card => ({
  code: climax ? 'climax' : 'other',
  name: climax ? terms.aClimax : terms.notClimax,
  type: climax ? 'climax' : 'character',
  colour: 'yellow',
  ...{ level: 0, cost: 0, power: 0, soul: 0, triggers: [], traits: [], abilities: [] },
});

/** What a paper trigger check can turn up, as the icons are printed together. */
export const PAPER_TRIGGERS: readonly { climax: boolean; icons: string[] }[] = [
  ...[[], ['soul']].map((icons) => ({ climax: false, icons })),
  ...[
    ...[['soul', 'soul'], ['soul', 'return'], ['pool'], ['comeback'], ['draw'], ['soul', 'shot']],
    ...[['treasure'], ['soul', 'gate'], ['soul', 'standby'], ['choice'], ['discovery'], ['chance']],
    ...[['soul'], ['other']],
  ].map((icons) => ({ climax: true, icons })),
];

import type { Text } from '../../engine/text';

/** A word from within a sentence, as a label of its own. */
export const capitalise = ({ en, ja }: Text): Text => ({
  en: en.charAt(0).toUpperCase() + en.slice(1),
  ja,
});

/** The options of a `Choice`: these values, each under its name. */
export const addLabel = <const Value extends string>(
  values: readonly Value[],
  names: Record<NoInfer<Value>, Text>,
): { value: Value; label: Text }[] =>
  values.map((value) => ({ value, label: capitalise(names[value]) }));

/** Words that the card games' editors share. */
export const cardWords = {
  add: { en: 'Add a card', ja: 'カードを追加' },
  copies: { en: 'Copies', ja: '枚数' },
  colour: { en: 'Colour', ja: '色' },
};

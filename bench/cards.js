import { itemAt, range } from '../src/engine/lists';
import { sampleDecks } from '../src/games/weiss/content/samples';

/** A Weiss Schwarz card set as JSON: the sample cards over and over, under new codes and names. */
export function cardSet(size) {
  const samples = sampleDecks.flatMap(({ cards }) => cards);
  const cards = range(size).map((index) => {
    const { name, traits, abilities, ...figures } = itemAt(samples, index % samples.length);
    return {
      ...figures,
      code: `ETK/W${10 + Math.floor(index / 500)}-${String(index % 500).padStart(3, '0')}`,
      name: `${name.en} ${index}`,
      traits: traits.map(({ en }) => en),
      abilities: abilities.map(({ text }) => text.en),
    };
  });
  return JSON.stringify(cards);
}

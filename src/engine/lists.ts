/** The item at an index that the caller knows to exist. */
export function itemAt<Item>(list: readonly Item[], index: number): Item {
  const item = list.at(index);
  if (item === undefined) throw new RangeError(`No item ${index} among ${list.length}`);
  return item;
}

/** Several times quicker than `Array.from`, which the bots' playouts feel. */
export function range(length: number): number[] {
  const numbers = [];
  for (let number = 0; number < length; number++) numbers.push(number);
  return numbers;
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

/** The first item with the lowest score. */
export function leastBy<Item>(
  items: Iterable<Item>,
  score: (item: Item) => number,
): Item | undefined {
  let best: Item | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const value = score(item);
    if (value < lowest) [best, lowest] = [item, value];
  }
  return best;
}

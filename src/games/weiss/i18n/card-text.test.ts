import { expect, test } from 'vitest';
import { shortName } from './card-text';

test.each([
  ['Keeper of the Last Lamp, Mina', 'Mina'],
  ['"Ready for the Storm" Mina Aoki', 'Mina Aoki'],
  ['最後の灯を守りつづける者 ミナ', 'ミナ'],
  ['Calm, Mina', 'Calm, Mina'],
  ['A Very Long Name with No Title', 'A Very Long Name with No Title'],
])('on a small card, %s is called %s', (name, short) => {
  expect(shortName(name)).toBe(short);
});

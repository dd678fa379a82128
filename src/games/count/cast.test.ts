import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { makePack } from '../../content/pack';
import { gmAndHero, stateOf } from '../../client/testing/count';
import { characterOf, encounterSchema, withoutCard } from './cast';
import { readEncounter } from './encounter';
import { samples } from './content/encounters';
import { characterKind, encounterKind } from './kinds';
import { withCharacter, withHeroes, withPlace, withSpace } from './placement';
import * as v from 'valibot';

const [line, grid] = encounterKind.samples;
const [kaede] = characterKind.samples;
const placesOf = ({ characters }) => characters.map(({ place }) => place);

test('an enemy that a player keeps has none of the cards that are still sealed', () => {
  const [gm, hero] = gmAndHero();
  const ogreAt = (table) => characterOf(stateOf(table).combatants[1], table.sight(table.seats));
  expect(ogreAt(hero)).toMatchObject({ name: 'Ogre', cards: [], tactics: [] });
  expect(ogreAt(gm)).toMatchObject({ cards: [{ name: 'Hidden Maul' }], tactics: [{ slot: 0 }] });
});

test('removing a card removes its tactics, and the others keep their cards', () => {
  const { cards, tactics } = withoutCard(kaede, 0);
  expect(tactics.map(({ slot }) => cards[slot].name.en)).toEqual(['Gate Breaker']);
});

test('an encounter saved from the library starts the same battle as its file', () => {
  const seal = () => 'a'.repeat(64);
  const pack = JSON.parse(makePack([{ kind: encounterKind.id, value: grid }]));
  expect(readEncounter(pack, seal)).toEqual(readEncounter(samples[1].file, seal));
});

test('heroes who go on stand where the encounter’s own would, and any more at the front', () => {
  expect(placesOf(withHeroes(line, Array(5).fill(kaede))).slice(0, 5)).toEqual([2, 3, 3, 2, 2]);
});

test('on a grid, moving onto someone changes places with them', () => {
  const [first, second] = placesOf(grid);
  expect(placesOf(withPlace(grid, grid.characters[0], second)).slice(0, 2)).toEqual([
    second,
    first,
  ]);
});

test('no change of battlefield or cast leaves an encounter that cannot be kept, or two in a cell where there is room', async () => {
  const side = fc.integer({ min: 1, max: 12 });
  const space = fc.oneof(
    fc.constant({ kind: 'line' }),
    fc.record({
      kind: fc.constant('grid'),
      width: side,
      height: side,
      obstacles: fc.subarray([0]),
    }),
  );
  await fc.assert(
    fc.property(fc.array(space, { minLength: 1, maxLength: 4 }), (spaces) => {
      const last = spaces.reduce((one, next) => withCharacter(withSpace(one, next), kaede), grid);
      const { kind, width, height, obstacles } = last.space;
      const hasRoom =
        kind === 'line' || width * height - obstacles.length >= last.characters.length;
      expect(v.is(encounterSchema, last)).toBe(true);
      expect(encounterKind.faults(last).length === 0).toBe(hasRoom);
    }),
  );
});

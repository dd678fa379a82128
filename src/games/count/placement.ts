// Changes to an encounter that leave each character with a place.
import { itemAt } from '../../engine/lists';
import type { Character, Encounter, Placed } from './cast';
import { freePlaces, frontPlace, type Place, sameCell, type Space } from './rules/space';
import type { Side } from './rules/state';

/**
 * Each at its own place where that is free, and else at its side's front. One for whom there is no
 * room is put on the first cell, which the set-up's schema then refuses.
 */
function placed<One extends { side: Side; place?: Place }>(
  space: Space,
  characters: readonly One[],
): (One & { place: Place })[] {
  const field = { space, combatants: [] as { place: Place; presence: string }[] };
  const take = (place: Place): Place => (
    field.combatants.push({ place, presence: 'present' }),
    place
  );
  return characters
    .map(({ place }) =>
      place !== undefined && freePlaces(field).includes(place) ? take(place) : undefined,
    )
    .map((place, index) => {
      const one = itemAt(characters, index);
      return { ...one, place: place ?? take(frontPlace(field, one.side) ?? 0) };
    });
}

/** The encounter with these heroes instead of its own, in whose places they stand. */
export function withHeroes(encounter: Encounter, heroes: readonly Character[]): Encounter {
  const listed = encounter.characters.filter(({ side }) => side === 'party');
  const enemies = encounter.characters.filter(({ side }) => side === 'enemy');
  const party = heroes.map((hero, index) => ({ ...hero, place: listed[index]?.place }));
  return { ...encounter, characters: placed(encounter.space, [...party, ...enemies]) };
}

export const withCharacter = (encounter: Encounter, character: Character): Encounter => ({
  ...encounter,
  characters: placed(encounter.space, [...encounter.characters, character]),
});

/** From grid to grid, everyone keeps their column and row if they can. */
export function withSpace(encounter: Encounter, space: Space): Encounter {
  const from = encounter.space;
  const characters = encounter.characters.map((one) => ({
    ...one,
    place:
      from.kind === 'grid' && space.kind === 'grid' ? sameCell(from, one.place, space) : undefined,
  }));
  return { ...encounter, space, characters: placed(space, characters) };
}

/** On a grid, the mover changes places with whoever is there, and keeps off obstacles. */
export function withPlace(encounter: Encounter, mover: Placed, place: Place): Encounter {
  const { space } = encounter;
  if (space.kind === 'grid' && space.obstacles.includes(place)) return encounter;
  const characters = encounter.characters.map((one) => {
    if (one === mover) return { ...one, place };
    return space.kind === 'grid' && one.place === place ? { ...one, place: mover.place } : one;
  });
  return { ...encounter, characters };
}

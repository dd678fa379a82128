import type { CollectionDefinition } from '../../../ui/library/editor';
import { cardShelf } from './editors/card';
import { characterShelf } from './editors/character';
import { encounterShelf } from './editors/encounter';
import { statusShelf } from './editors/status';

export const shelves: CollectionDefinition[] = [
  encounterShelf,
  characterShelf,
  cardShelf,
  statusShelf,
];

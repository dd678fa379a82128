import type { CollectionDefinition } from '../../../ui/library/editor';
import { deckShelf } from './decks/deck';
import { setShelf } from './decks/set';

export const shelves: CollectionDefinition[] = [deckShelf, setShelf];

import type { CollectionDefinition } from '../../../ui/library/editor';
import { deckShelf } from './editor/deck';

export const shelves: CollectionDefinition[] = [deckShelf];

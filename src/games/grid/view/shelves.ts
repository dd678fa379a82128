import type { CollectionDefinition } from '../../../ui/library/editor';
import { mapShelf } from './editor/map';
import { teamShelf } from './editor/team';

export const shelves: CollectionDefinition[] = [teamShelf, mapShelf];

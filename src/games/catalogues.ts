import type { Catalogue } from '../content/kind';
import { games } from './registry';

const loaders = import.meta.glob<Catalogue>('./*/catalogue.ts', { import: 'catalogue' });

/** Every game's kinds of content and importers. */
export const loadCatalogues = (): Promise<Catalogue[]> =>
  Promise.all(games.flatMap(({ id }) => loaders[`./${id}/catalogue.ts`]?.() ?? []));

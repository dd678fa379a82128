import { expose } from 'comlink';
import { importFile, importText } from '../../content/import';
import type { Found } from '../../content/kind';
import { Problem, type Text } from '../../engine/text';
import { loadCatalogues } from '../../games/catalogues';
import type { FileInput } from '../files/file-input';

/** A kind has functions, so it crosses to the page as its id. */
type Reply = { found: (Omit<Found, 'kind'> & { kind: string })[] } | { problem: Text };

async function readInput(given: FileInput): Promise<Reply> {
  const games = await loadCatalogues();
  try {
    const found =
      'text' in given ? importText(given.text, games) : importFile(given.bytes, given.name, games);
    return { found: found.map((one) => ({ ...one, kind: one.kind.id })) };
  } catch (error) {
    if (error instanceof Problem) return { problem: error.text };
    throw error;
  }
}

export type ReadInput = typeof readInput;

expose(readInput);

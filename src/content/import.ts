// The one import, behind the app's preview and `entaku inspect`.
import { decodeText, fileTooLarge, MAX_FILE_BYTES } from '../engine/files';
import { MAX_NAME_LENGTH, parseInput } from '../engine/schemas';
import { Problem, type Text } from '../engine/text';
import { detectFileFormat } from './file-format';
import type { Catalogue, Found, Kept } from './kind';
import { isPack, parsePack } from './pack';
import { problems, within } from './problems';
import { type Source, sourceOf } from './source';
import { readTable } from './table';
import { isZip, xmlFilesIn } from './zip';

const MAX_ITEMS = 5000;

/** All that a file holds, each thing checked by its schema, or else a Problem that says where. */
export function importFile(bytes: Uint8Array, name: string, games: readonly Catalogue[]): Found[] {
  if (!isZip(bytes)) {
    const title = name
      .replace(/(?:\.\w{1,4})+$/, '')
      .slice(0, MAX_NAME_LENGTH)
      .trim();
    return importText(decodeText(bytes), games, title || undefined);
  }
  // A saved room has its chat and settings beside its characters.
  const found = xmlFilesIn(bytes).flatMap((file) =>
    within(file.name, () => recognise(sourceOf(decodeText(file.bytes)), games) ?? []),
  );
  return checked(found);
}

export function importText(text: string, games: readonly Catalogue[], title?: string): Found[] {
  if (text.length > MAX_FILE_BYTES) throw fileTooLarge(MAX_FILE_BYTES);
  const format = detectFileFormat(text);
  if (format === 'battle') throw new Problem(problems.savedBattle);
  if (format === 'backup') throw new Problem(problems.backup);
  const found = text.trim() ? recognise(sourceOf(text, title), games) : [];
  if (!found) throw new Problem(problems.unknownFormat);
  return checked(found);
}

function recognise(source: Source, games: readonly Catalogue[]): Found[] | undefined {
  const { json, xml } = source;
  if (isPack(json))
    return parsePack(
      json,
      games.flatMap(({ kinds }) => kinds),
    );
  const isPlain = json === undefined && !xml;
  let found = isPlain
    ? readTable(
        source,
        games.flatMap(({ layouts }) => layouts),
      )
    : undefined;
  for (const importer of games.flatMap(({ importers }) => importers)) found ??= importer(source);
  // A pack has no such limit, so that a whole library can be imported.
  if (found && found.length > MAX_ITEMS) throw new Problem(problems.tooMany(MAX_ITEMS));
  return found;
}

function checked(found: Found[]): Found[] {
  if (found.length === 0) throw new Problem(problems.empty);
  return found.map((one, index) => ({
    ...one,
    value: within(problems.item(index + 1), () => parseInput(one.kind.schema, one.value)),
  }));
}

/** What a person should know before keeping it. Its queries are asked apart. */
export function doubtsAbout({ kind, value, notes = [] }: Found, kept: Kept): Text[] {
  const doubts = [...(kind.faults?.(value, kept) ?? []), ...notes];
  return [...new Map(doubts.map((text) => [text.en, text])).values()];
}

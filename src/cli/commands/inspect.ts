import { basename } from 'node:path';
import { Command } from 'commander';
import { doubtsAbout, importFile } from '../../content/import';
import { type Found, type Kept, keptWith, type Query } from '../../content/kind';
import { en } from '../../engine/text';
import { loadCatalogues } from '../../games/catalogues';
import { type Output, report, withBytes } from '../io';
import { JSON_OPTION } from '../options';

interface Options extends Output {
  cards?: string[];
}

export const inspect = new Command('inspect')
  .description('read a file as the app’s import does, and list its problems')
  .argument('<file>')
  .option(
    '--cards <file>',
    'a card set for a deck list; give it once for each',
    (file, earlier?: string[]) => [...(earlier ?? []), file],
  )
  .option(...JSON_OPTION)
  .action(async (file: string, options: Options) => {
    const games = await loadCatalogues();
    const read = (path: string): Promise<Found[]> =>
      withBytes(path, (bytes) => importFile(bytes, basename(path), games));
    const found = await read(file);
    const kept = keptWith([
      ...(await Promise.all((options.cards ?? []).map(read))).flat(),
      ...found,
    ]);
    const items = found.map((one) => itemOf(one, kept));
    const problems = items.flatMap((item) => item.problems.map((text) => `${item.name}: ${text}`));
    report(
      options,
      items.length === 1 ? items[0] : { kind: 'pack', items, problems },
      found.flatMap((one) => linesOf(one, kept)),
    );
  });

const asked = ({ text, options }: Query): string =>
  [text.en, options.map(({ label }) => label).join(', ')].join(' ').trim();

const problemsOf = (found: Found, kept: Kept): string[] => [
  ...doubtsAbout(found, kept).map(en),
  ...(found.queries ?? []).map(asked),
];

/** A number that the app would ask for is null. */
function itemOf(found: Found, kept: Kept): { kind: string; name: string; problems: string[] } {
  const { kind, value, queries = [] } = found;
  return {
    kind: kind.id,
    ...(kind.report?.(value, kept) ?? value),
    ...Object.fromEntries(queries.flatMap(({ fields }) => fields.map((field) => [field, null]))),
    name: en(value.name),
    problems: problemsOf(found, kept),
  };
}

function linesOf(found: Found, kept: Kept): string[] {
  const { kind, value, queries = [] } = found;
  const problems = problemsOf(found, kept).map((problem) => `problem: ${problem}`);
  const details = [
    ...(queries.length > 0 ? [] : [kind.describe(value)]),
    ...(kind.contents?.(value, kept) ?? []),
    ...(problems.length > 0 ? problems : ['no problems']),
  ];
  return [`${kind.name.en}: ${en(value.name)}`, ...details.map((line) => `  ${en(line)}`)];
}

import { Command } from 'commander';
import { detectFileFormat } from '../../content/file-format';
import { problems } from '../../content/problems';
import { Problem } from '../../engine/text';
import { loadGame } from '../../games/registry';
import { fileProblems, parseBattleFile } from '../../sync/battle-file';
import { type Checkpoint, createCheckpoint } from '../../engine/timeline/checkpoint';
import { spectate } from '../../client/battle-client';
import { createDoc } from '../../sync/doc';
import { type Output, report, withFile } from '../io';
import { JSON_OPTION } from '../options';

export const replay = new Command('replay')
  .description('verify a saved battle and print its journal')
  .argument('<file>')
  .option(...JSON_OPTION)
  .action(async (file: string, options: Output) => {
    const { game, entries, fingerprint, journal, replayed } = await withFile(file, verify);
    const verdict = replayed ? 'replayed and verified' : 'kept from earlier rules, not replayed';
    report(options, { game, entries, fingerprint, replayed }, [
      ...journal.map(({ kind, text }) => (kind === 'undone' ? `(undone) ${text.en}` : text.en)),
      `${game}: ${entries} entries, ${verdict}, fingerprint ${fingerprint}`,
    ]);
  });

async function verify(text: string): Promise<Checkpoint & { replayed: boolean }> {
  if (detectFileFormat(text) === 'backup') throw new Problem(problems.backup);
  const { update, checkpoint: saved } = parseBattleFile(text);
  const game = await loadGame(saved.game);
  if (saved.rules > game.rules.version) throw new Problem(fileProblems.newer);

  const doc = createDoc(update);
  const table = spectate(doc, game, saved);
  if (!table && saved.rules < game.rules.version) return { ...saved, replayed: false };
  if (!table) throw new Problem(fileProblems.altered);
  if (table.fingerprint !== saved.fingerprint) {
    throw new Error(
      `The log replays to ${table.fingerprint}, not to ${saved.fingerprint} as saved.`,
    );
  }
  return { ...createCheckpoint(table), replayed: true };
}

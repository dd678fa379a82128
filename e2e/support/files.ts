import { readFileSync } from 'node:fs';
import * as Y from 'yjs';
import { BattleDoc } from '../../src/sync/battle-doc';
import { makeBattleFile, parseBattleFile } from '../../src/sync/battle-file';

/** Gives this text, as a file, to the screen that is showing. */
export function chooseText(page, text, name) {
  const file = { name, mimeType: 'text/plain', buffer: Buffer.from(text) };
  return page.locator('input[type=file]').first().setInputFiles(file);
}

/** Opens this text from the home screen, as a saved file. */
export async function openText(page, text, name = 'battle.entaku.json') {
  await page.goto('./');
  await chooseText(page, text, name);
}

/** A count battle as a release with earlier rules would have saved it, in round 3. */
export function olderBattle() {
  const { update, checkpoint } = parseBattleFile(
    readFileSync('src/games/count/golden/v1.entaku.json', 'utf8'),
  );
  const doc = new Y.Doc();
  Y.applyUpdate(doc, update);
  const earlier = new BattleDoc(new Y.Doc(), 'oldphone');
  earlier.append({ ...new BattleDoc(doc, '').setup, rules: 0 }, 0);
  const state = { ...earlier.setup.setup, round: 3, count: 0 };
  const text = makeBattleFile({
    id: 'an-older-battle-',
    update: Y.encodeStateAsUpdate(earlier.doc),
    checkpoint: { ...checkpoint, rules: 0, state },
  });

  return { text, journal: checkpoint.journal };
}

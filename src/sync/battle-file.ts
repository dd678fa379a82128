import { base64 } from '@scure/base';
import * as v from 'valibot';
import * as Y from 'yjs';
import { hash } from '../engine/secrets/hash';
import { Problem } from '../engine/text';
import { FORMAT_VERSION } from '../engine/timeline/body';
import { type Checkpoint, checkpointSchema } from '../engine/timeline/checkpoint';

export const BATTLE_FILE_SUFFIX = '.entaku.json';

const FORMAT = 'entaku-battle';

/** A battle as it is saved: all that the table shares, and none of a phone's secrets. */
export interface SavedBattle {
  id: string;
  /** The Yjs document, as one update. */
  update: Uint8Array;
  checkpoint: Checkpoint;
}

export const fileProblems = {
  foreign: { en: 'This is not a saved Entaku battle.', ja: '円卓の戦闘ファイルではありません。' },
  cutOff: {
    en: 'The file is cut off or damaged.',
    ja: 'ファイルが途中で切れているか壊れています。',
  },
  altered: {
    en: 'The file was changed after it was saved.',
    ja: 'ファイルが保存後に変更されています。',
  },
  newer: {
    en: 'A newer version of Entaku saved this battle. Update the app to open it.',
    ja: '新しいバージョンの円卓で保存された戦闘です。アプリを更新してください。',
  },
};

const headerSchema = v.object({ format: v.literal(FORMAT), version: v.number() });

const contentSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w-]{16}$/)),
  log: v.pipe(v.string(), v.base64()),
  checkpoint: checkpointSchema,
});

export function makeBattleFile({ id, update, checkpoint }: SavedBattle): string {
  const content = { id, log: base64.encode(Y.convertUpdateFormatV1ToV2(update)), checkpoint };
  return JSON.stringify({
    format: FORMAT,
    version: FORMAT_VERSION,
    sha256: hash(content),
    content,
  });
}

/** Reads a saved battle, or throws a Problem that says what is wrong with the file. */
export function parseBattleFile(text: string): SavedBattle {
  const file = orElse(
    (): unknown => JSON.parse(text),
    text.includes(FORMAT) ? 'cutOff' : 'foreign',
  );
  if (!v.is(headerSchema, file)) throw new Problem(fileProblems.foreign);
  if (file.version > FORMAT_VERSION) throw new Problem(fileProblems.newer);
  return orElse(() => {
    const { sha256, content } = v.parse(
      v.object({ sha256: v.string(), content: v.unknown() }),
      file,
    );
    if (hash(content) !== sha256) throw new Error('The checksum differs');
    const { id, log, checkpoint } = v.parse(contentSchema, content);
    return { id, checkpoint, update: Y.convertUpdateFormatV2ToV1(base64.decode(log)) };
  }, 'altered');
}

/**
 * What a file's `update` adds to `doc`, without the entries that follow a gap which neither fills.
 * A file has such a gap if it was saved while a stored chunk was missing. `doc` is not changed.
 */
export function getApplicableUpdate(doc: Y.Doc, update: Uint8Array): Uint8Array {
  return orElse(() => {
    const mergedDoc = new Y.Doc();
    Y.applyUpdate(mergedDoc, Y.encodeStateAsUpdate(doc));
    Y.applyUpdate(mergedDoc, update);
    mergedDoc.store.pendingStructs = null;
    return Y.encodeStateAsUpdate(mergedDoc, Y.encodeStateVector(doc));
  }, 'altered');
}

function orElse<Result>(read: () => Result, problem: keyof typeof fileProblems): Result {
  try {
    return read();
  } catch {
    throw new Problem(fileProblems[problem]);
  }
}

// The file that holds a whole phone, secrets included. See docs/backup.md.
import { base64 } from '@scure/base';
import * as v from 'valibot';
import { fileTooLarge, MAX_FILE_BYTES } from '../engine/files';
import { openingSchema } from '../engine/secrets/seal';
import { Problem } from '../engine/text';
import { checkpointSchema } from '../engine/timeline/checkpoint';
import { getApplicableUpdate } from '../sync/battle-file';
import { createDoc } from '../sync/doc';
import { isAppendOnly } from '../sync/update-guard';
import { groupRecordSchema } from './group-store';
import { battleRecordSchema } from './records';

export const BACKUP_SUFFIX = '.entaku-backup.json';
/** Of the content as JSON, before compression. The file itself is limited to `MAX_FILE_BYTES`. */
export const MAX_CONTENT_BYTES = 256_000_000;

const FORMAT = 'entaku-backup';
const VERSION = 1;

export const privacyWarning = {
  en: 'A backup is private. Whoever has it can read your hidden cards and join your tables as you. Do not share it.',
  ja: 'バックアップは非公開のファイルです。持っている人は、あなたの非公開のカードを読め、あなたとして卓に入れます。人に渡さないでください。',
};

const problems = {
  truncated: {
    en: 'The backup is cut off or damaged. Copy it from the old phone again.',
    ja: 'バックアップが途中で切れているか壊れています。元の端末からもう一度コピーしてください。',
  },
  altered: {
    en: 'The backup was damaged or changed after it was made. Copy it from the old phone again.',
    ja: 'バックアップが作成後に壊れたか、変更されています。元の端末からもう一度コピーしてください。',
  },
  newer: {
    en: 'A newer version of Entaku made this backup. Update the app to restore it.',
    ja: '新しいバージョンの円卓で作られたバックアップです。アプリを更新してください。',
  },
  tooLarge: {
    en: `The backup is over the limit of ${MAX_FILE_BYTES / 1e6} MB, or ${MAX_CONTENT_BYTES / 1e6} MB uncompressed. Delete some battles or card sets, and make it again.`,
    ja: `バックアップが上限（${MAX_FILE_BYTES / 1e6}MB、展開後${MAX_CONTENT_BYTES / 1e6}MB）を超えています。戦闘やカードデータを減らして、作り直してください。`,
  },
};

const secretsSchema = v.object({
  key: v.string(),
  openings: v.record(v.string(), v.object({ ...openingSchema.entries, seat: v.string() })),
  confirmedAt: v.optional(v.number()),
  releasedTo: v.optional(v.array(v.string())),
  requestedSeats: v.optional(v.array(v.string())),
  deletedCount: v.optional(v.number()),
});

const battleSchema = v.object({
  id: v.string(),
  record: v.object({ ...battleRecordSchema.entries, device: v.string() }),
  secrets: secretsSchema,
  /** The Yjs document as one update, in base64. */
  log: v.pipe(
    v.string(),
    v.check((log) => isAppendOnly(getApplicableUpdate(createDoc(), base64.decode(log)))),
  ),
  checkpoint: v.optional(checkpointSchema),
});

const backupSchema = v.object({
  createdAt: v.number(),
  battles: v.array(battleSchema),
  groups: v.array(v.object({ id: v.string(), record: groupRecordSchema })),
  /** Each kind's schema checks its values before a restore. */
  library: v.array(v.object({ kind: v.string(), value: v.unknown() })),
  settings: v.record(v.string(), v.record(v.string(), v.unknown())),
});

const headerSchema = v.looseObject({ format: v.literal(FORMAT), version: v.number() });

export type BattleBackup = v.InferOutput<typeof battleSchema>;
export type Backup = v.InferOutput<typeof backupSchema>;

/** False for damaged stored data, which would make `parseBackupFile` refuse the whole backup. */
export function isValidBattle(battle: BattleBackup): boolean {
  try {
    return v.is(battleSchema, battle);
  } catch {
    return false;
  }
}

/** Throws a Problem if `parseBackupFile` would refuse the result for its size. */
export async function createBackupFile(backup: Backup): Promise<string> {
  const json = new Blob([JSON.stringify(backup)]);
  if (json.size > MAX_CONTENT_BYTES) throw new Problem(problems.tooLarge);
  const compressed = new Response(json.stream().pipeThrough(new CompressionStream('gzip')));
  const content = base64.encode(new Uint8Array(await compressed.arrayBuffer()));
  const file = { format: FORMAT, version: VERSION, warning: privacyWarning, content };
  const text = JSON.stringify(file, null, 1);
  if (new Blob([text]).size > MAX_FILE_BYTES) throw new Problem(problems.tooLarge);
  return text;
}

/** Validates all of a backup but its library values, or throws a Problem that names the fault. */
export async function parseBackupFile(text: string): Promise<Backup> {
  if (text.length > MAX_FILE_BYTES) throw fileTooLarge(MAX_FILE_BYTES);
  const file = v.safeParse(v.pipe(v.string(), v.parseJson(), headerSchema), text);
  if (!file.success) throw new Problem(problems.truncated);
  if (file.output.version > VERSION) throw new Problem(problems.newer);
  try {
    const compressed = base64.decode(v.parse(v.string(), file.output.content));
    return v.parse(backupSchema, JSON.parse(await decompressText(compressed)));
  } catch (error) {
    throw new Problem(error instanceof ContentTooLargeError ? problems.tooLarge : problems.altered);
  }
}

class ContentTooLargeError extends Error {}

/** Rejects if gzip's CRC-32 or length differs, which is the backup's integrity check. */
async function decompressText(compressed: Uint8Array): Promise<string> {
  const source = new Blob([new Uint8Array(compressed)]).stream();
  const reader = source.pipeThrough(new DecompressionStream('gzip')).getReader();
  const decoder = new TextDecoder();
  let [text, byteCount] = ['', 0];
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    byteCount += chunk.value.length;
    if (byteCount > MAX_CONTENT_BYTES) {
      await reader.cancel();
      throw new ContentTooLargeError();
    }
    text += decoder.decode(chunk.value, { stream: true });
  }
  return text;
}

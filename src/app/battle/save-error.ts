import type { Problem, Text } from '../../engine/text';
import { storageFailingMessage, StorageUnavailableError } from '../../storage/object-store';

/** The cause of a battle's failed save, and what the player can do. */
export function describeSaveError(error: Problem | undefined): Text {
  const cause = error?.text ?? storageFailingMessage;
  return error instanceof StorageUnavailableError
    ? {
        en: `${cause.en} A battle lasts until this page closes: save a file to keep it.`,
        ja: `${cause.ja}戦闘はこのページを閉じると消えます。残すにはファイルに保存してください。`,
      }
    : {
        en: `${cause.en} Play can go on, and saving is tried again.`,
        ja: `${cause.ja}プレイは続けられ、保存は自動で再試行します。`,
      };
}

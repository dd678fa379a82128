// Sends each of Entaku's own files to the screen that opens it, from any open button.
import { createSignal } from 'solid-js';
import { detectFileFormat, FILE_FORMATS, type FileFormat } from '../../content/file-format';
import type { BackupPreview } from '../backup/backups';
import type { FileInput } from './file-input';

/** The pack that the library is to preview. Each screen clears its own signal when it is left. */
export const [pendingPack, setPendingPack] = createSignal<FileInput | undefined>(undefined, {
  ownedWrite: true,
});

/** The valid backup that the backup screen is to offer for restoring. */
export const [pendingBackup, setPendingBackup] = createSignal<BackupPreview | undefined>(
  undefined,
  {
    ownedWrite: true,
  },
);

/** Opens the library's import preview on `input`, whatever its format. Returns the route. */
export function routeToImport(input: FileInput): string {
  setPendingPack(input);
  return '/library';
}

/**
 * Returns the route that shows `input`, or undefined if it has none of `formats`. The content
 * decides, never the file name. Throws a Problem for a damaged battle or backup.
 */
export async function routeFile(
  input: FileInput,
  formats: readonly FileFormat[] = FILE_FORMATS,
): Promise<string | undefined> {
  const text = 'text' in input ? input.text : new TextDecoder().decode(input.bytes);
  const format = detectFileFormat(text);
  if (format === undefined || !formats.includes(format)) return undefined;
  switch (format) {
    case 'battle':
      return `/battle/${await (await import('../battle/files')).openBattleFile(text)}`;
    case 'backup':
      setPendingBackup(await (await import('../backup/backups')).previewBackup(text));
      return '/backup';
    case 'pack':
      return routeToImport(input);
  }
}

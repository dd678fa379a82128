import { useNavigate } from '@solidjs/router';
import type { JSX } from '@solidjs/web';
import { MAX_FILE_BYTES } from '../../engine/files';
import type { Text } from '../../engine/text';
import { FileButton } from '../../ui/file-button';
import { routeFile, routeToImport } from './route-file';

/** Opens any of Entaku's files, and passes every other file to the library's import. */
export function OpenFileButton(props: { label: Text }): JSX.Element {
  const navigate = useNavigate();

  async function openFile(bytes: Uint8Array, name: string): Promise<void> {
    const input = { bytes, name };
    navigate((await routeFile(input)) ?? routeToImport(input));
  }

  return <FileButton label={props.label} maxBytes={MAX_FILE_BYTES} onBytes={openFile} />;
}

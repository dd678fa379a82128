import type { JSX } from '@solidjs/web';
import { createSignal } from 'solid-js';
import { decodeText, fileTooLarge } from '../engine/files';
import type { Name } from '../engine/text';
import { explain } from './i18n/translate';
import { ariaState } from './aria';
import { Button } from './button';
import { FolderOpen } from './icons';
import { toast } from './toast';

export const readingLabel = { en: 'Reading…', ja: '読み込んでいます…' };

export interface FileButtonProps {
  label: Name;
  maxBytes: number;
  /** Whatever this throws is told to the player, under the file's name. */
  onText?: (text: string) => void | Promise<void>;
  /** The same, for a file that may not be text. */
  onBytes?: (bytes: Uint8Array, name: string) => void | Promise<void>;
}

export function FileButton(props: FileButtonProps): JSX.Element {
  let picker: HTMLInputElement | undefined;
  const [isReading, setReading] = createSignal(false);

  async function read(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    setReading(true);
    try {
      if (file.size > props.maxBytes) throw fileTooLarge(props.maxBytes);
      const bytes = new Uint8Array(await file.arrayBuffer());
      await props.onText?.(decodeText(bytes));
      await props.onBytes?.(bytes, file.name);
    } catch (error) {
      const cause = explain(error);
      toast({ en: `${file.name}: ${cause.en}`, ja: `${file.name}：${cause.ja}` });
    }
    // So that the same file, once mended, can be picked again.
    input.value = '';
    setReading(false);
  }

  return (
    <>
      <Button
        label={isReading() ? readingLabel : props.label}
        aria-busy={ariaState(isReading())}
        icon={<FolderOpen />}
        onClick={() => picker?.click()}
      />
      <input
        ref={(element) => (picker = element)}
        type="file"
        hidden
        onChange={(event) => void read(event.currentTarget)}
      />
    </>
  );
}

import encodeQR from 'qr';
import type { JSX } from '@solidjs/web';
import { createSignal, Show } from 'solid-js';
import type { Text } from '../../engine/text';
import { t } from '../../ui/i18n/translate';
import { words } from '../../ui/i18n/words';
import { Button } from '../../ui/button';
import { copyText } from '../../ui/clipboard';
import { Copy, Share2 as Share } from '../../ui/icons';
import styles from './code.module.css';

const say = {
  qr: { en: 'QR code', ja: 'QRコード' },
  copy: { en: 'Copy', ja: 'コピー' },
  share: { en: 'Share', ja: '共有' },
  paste: { en: 'Paste their code', ja: '相手のコードを貼り付け' },
};

/** Black on white in either theme, which is what scanners expect. Blank while there is no text. */
export function QrCode(props: { text: string | undefined }): JSX.Element {
  const source = (text: string): string =>
    `data:image/svg+xml,${encodeURIComponent(encodeQR(text, 'svg', { border: 3 }))}`;
  return (
    <div class={styles.qr}>
      <Show when={props.text}>{(text) => <img alt={t(say.qr)} src={source(text())} />}</Show>
    </div>
  );
}

export function CopyField(props: { label: Text; text: string }): JSX.Element {
  // Closing the share sheet rejects, and is no error.
  const share = (): void => void navigator.share({ text: props.text }).catch(() => undefined);
  return (
    <div class="row">
      <input
        class={`grow ${styles.text}`}
        readonly
        aria-label={t(props.label)}
        value={props.text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button label={say.copy} icon={<Copy />} onClick={() => copyText(props.text)} />
      <Show when={'share' in navigator}>
        <Button label={say.share} icon={<Share />} iconOnly onClick={share} />
      </Show>
    </div>
  );
}

/** Pasting needs no further tap. */
export function PasteField(props: { onCode: (text: string) => void }): JSX.Element {
  const [text, setText] = createSignal('');
  function submit(code: string): void {
    if (code.trim()) props.onCode(code);
    setText('');
  }
  return (
    <form
      class="row"
      onSubmit={(event) => {
        event.preventDefault();
        submit(text());
      }}
    >
      <input
        class="grow"
        aria-label={t(say.paste)}
        placeholder={t(say.paste)}
        autocomplete="off"
        value={text()}
        onInput={(event) => {
          setText(event.currentTarget.value);
          if (event.inputType === 'insertFromPaste') submit(event.currentTarget.value);
        }}
      />
      <Button label={words.ok} type="submit" />
    </form>
  );
}

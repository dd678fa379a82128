import type { Text } from '../engine/text';
import { toast } from './toast';

const messages = {
  copied: { en: 'Copied.', ja: 'コピーしました。' },
  refused: {
    en: 'The browser did not allow copying. Allow the clipboard for this site.',
    ja: 'ブラウザーがコピーを許可しませんでした。このサイトにクリップボードを許可してください。',
  },
};

/** Puts text on the clipboard, and tells the player how that went. */
export function copyText(text: string, done: Text = messages.copied): void {
  navigator.clipboard.writeText(text).then(
    () => toast(done),
    () => toast(messages.refused),
  );
}

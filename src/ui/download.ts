import type { Text } from '../engine/text';
import { toast } from './toast';

const UNFIT_FOR_A_FILE_NAME = /^\.+|[\\/:*?"<>|\p{Cc}]/gu;

/** A page never learns whether a shared or downloaded file was kept, so no message says so. */
const messages = {
  shared: (fileName: string): Text => ({
    en: `Passed ${fileName} to the app that you chose. Check that it is there.`,
    ja: `${fileName}を選んだアプリに渡しました。保存されたか確認してください。`,
  }),
  downloadRequested: (fileName: string): Text => ({
    en: `Asked the browser to download ${fileName}. Check your downloads.`,
    ja: `${fileName}のダウンロードをブラウザーに要求しました。保存されたか確認してください。`,
  }),
  cancelled: {
    en: 'Sharing was cancelled. No file was saved.',
    ja: '共有をキャンセルしました。ファイルは保存されていません。',
  },
};

let isShareSheetOpen = false;

/**
 * Hands the player a file, through a phone's share sheet or else as a download, and shows how far
 * that got. Resolves to whether the file left the app.
 */
export async function downloadJson(title: string, suffix: string, json: string): Promise<boolean> {
  // A second `share` would reject, and a double tap would then download the file as well.
  if (isShareSheetOpen) return false;
  const fileName = title.slice(0, 60).replace(UNFIT_FOR_A_FILE_NAME, '_') + suffix;
  // Chromium shares only the file types on its list, which has plain text but not JSON.
  const file = new File([json], `${fileName}.txt`, { type: 'text/plain' });
  const result = await shareFile(file);
  if (result === 'unsupported') {
    requestDownload(fileName, json);
    toast(messages.downloadRequested(fileName));
  } else {
    toast(result === 'shared' ? messages.shared(file.name) : messages.cancelled);
  }
  return result !== 'cancelled';
}

async function shareFile(file: File): Promise<'shared' | 'cancelled' | 'unsupported'> {
  const files = [file];
  // A computer's share sheet may have no way to keep a file.
  const isPhone = matchMedia('(pointer: coarse)').matches;
  if (!(isPhone && 'canShare' in navigator && navigator.canShare({ files }))) return 'unsupported';
  isShareSheetOpen = true;
  try {
    await navigator.share({ files });
    return 'shared';
  } catch (error) {
    const wasCancelled = error instanceof DOMException && error.name === 'AbortError';
    return wasCancelled ? 'cancelled' : 'unsupported';
  } finally {
    isShareSheetOpen = false;
  }
}

function requestDownload(fileName: string, json: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

import stripJsonComments from 'strip-json-comments';
import { Problem } from './text';

export const MAX_FILE_BYTES = 64_000_000;

export const fileTooLarge = (maxBytes: number): Problem =>
  new Problem({
    en: `The file is over the limit of ${maxBytes / 1e6} MB.`,
    ja: `ファイルが上限の${maxBytes / 1e6}MBを超えています。`,
  });

export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Problem({
      en: 'The file is not UTF-8 text. Save it as UTF-8 and try again.',
      ja: 'UTF-8のテキストではありません。文字コードをUTF-8にして保存し直してください。',
    });
  }
}

/** Reads JSON as people type it, with comments and trailing commas. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(stripJsonComments(text, { trailingCommas: true }));
  } catch (error) {
    const cause = error instanceof Error ? error.message : '';
    throw new Problem({
      en: `This is not valid JSON: ${cause}`,
      ja: `JSONとして読めません（${cause}）`,
    });
  }
}

import { readFile, stat } from 'node:fs/promises';
import { decodeText, fileTooLarge, MAX_FILE_BYTES } from '../engine/files';

export interface Output {
  json?: boolean;
}

/** Prints one JSON value for programs, or lines for people. */
export function report({ json }: Output, value: unknown, lines: readonly string[]): void {
  console.log(json ? JSON.stringify(value) : lines.map(oneLine).join('\n'));
}

/** Names come from files and other phones, and must not steer the terminal. */
export const oneLine = (text: string): string => text.replace(/\p{Cc}+/gu, ' ');

export const withFile = <Result>(
  path: string,
  work: (text: string) => Result | Promise<Result>,
): Promise<Result> => withBytes(path, (bytes) => work(decodeText(bytes)));

/** Works on a file. Whatever goes wrong is reported under the file's name. */
export async function withBytes<Result>(
  path: string,
  work: (bytes: Uint8Array) => Result | Promise<Result>,
): Promise<Result> {
  try {
    if ((await stat(path)).size > MAX_FILE_BYTES) throw fileTooLarge(MAX_FILE_BYTES);
    return await work(await readFile(path));
  } catch (error) {
    throw faultIn(path, error);
  }
}

/** The same error, under the name of the input that caused it. */
export const faultIn = (input: string, cause: unknown): Error =>
  new Error(`${input}: ${messageOf(cause)}`, { cause });

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

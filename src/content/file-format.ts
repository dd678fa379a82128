export const FILE_FORMATS = ['battle', 'pack', 'backup'] as const;

export type FileFormat = (typeof FILE_FORMATS)[number];

/** Which of Entaku's own files `text` is. It is not parsed, so a truncated file is detected too. */
export function detectFileFormat(text: string): FileFormat | undefined {
  const name = /"format"\s*:\s*"entaku-(\w+)"/.exec(text)?.[1];
  return FILE_FORMATS.find((format) => format === name);
}

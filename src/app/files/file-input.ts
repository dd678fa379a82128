/** Pasted text, or a chosen file. */
export type FileInput = { text: string } | { bytes: Uint8Array; name: string };

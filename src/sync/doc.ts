// The Yjs operations that other layers need, so that only this directory imports the library.
import * as Y from 'yjs';

export type Doc = Y.Doc;

/** An empty document, or one that holds `update`. */
export function createDoc(update?: Uint8Array): Doc {
  const doc = new Y.Doc();
  if (update) Y.applyUpdate(doc, update);
  return doc;
}

export const encodeDoc = (doc: Doc): Uint8Array => Y.encodeStateAsUpdate(doc);

export const applyUpdate = (doc: Doc, update: Uint8Array): void => Y.applyUpdate(doc, update);

export const isEmptyUpdate = (update: Uint8Array): boolean =>
  Y.decodeUpdate(update).structs.length === 0;

// Stored chunks use Yjs's second update format, which is smaller. Links and events use the first.
export const encodeChunk = (doc: Doc): Uint8Array => Y.encodeStateAsUpdateV2(doc);

export const applyChunk = (doc: Doc, chunk: Uint8Array): void => Y.applyUpdateV2(doc, chunk);

export const mergeIntoChunk = (chunks: Uint8Array[], updates: Uint8Array[]): Uint8Array =>
  Y.mergeUpdatesV2([...chunks, Y.convertUpdateFormatV1ToV2(Y.mergeUpdates(updates))]);

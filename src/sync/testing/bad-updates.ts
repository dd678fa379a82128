import * as Y from 'yjs';
import { MAX_ENTRY_BYTES } from '../../engine/log/log';

const entry = new Uint8Array([1, 2, 3]);

/** The update that a change makes to a copy of a document. */
export function updateFrom(change, original = new Y.Doc()) {
  const doc = new Y.Doc();
  Y.applyUpdate(doc, Y.encodeStateAsUpdate(original));
  change(doc);
  return Y.encodeStateAsUpdate(doc, Y.encodeStateVector(original));
}

const list = (doc) => doc.getArray('aaaaaaaa');

/** Changes that no honest phone makes, to a document in which phone a has an entry. */
export const forbiddenChanges = {
  'a deletion': (doc) => list(doc).delete(0),
  'an insertion before an entry': (doc) => list(doc).unshift([entry]),
  'an entry that is no bytes': (doc) => list(doc).push(['text']),
  'an oversized entry': (doc) => list(doc).push([new Uint8Array(MAX_ENTRY_BYTES + 1)]),
  'a client id beyond 32 bits': (doc) => {
    doc.clientID = 2 ** 32;
    list(doc).push([entry]);
  },
  'a nested type': (doc) => list(doc).push([new Y.Array()]),
  'a map': (doc) => doc.getMap('xxxxxxxx').set('key', entry),
  'an array that is no device’s': (doc) => doc.getArray('notes').push([entry]),
};

import * as Y from 'yjs';
import { type DeviceId, type EntryId, Log, MAX_ENTRY_BYTES } from '../engine/log/log';
import { Problem } from '../engine/text';
import type { BattleEntry, Body, BodyOf } from '../engine/timeline/body';
import { decodeEntry, encodeEntry, MAX_PARENTS } from './entry-codec';

/** With Yjs's 32-bit client ids, this keeps an entry's id an exact number. */
const ENTRIES_PER_CLIENT = 2 ** 21;

const tooLarge = {
  en: `That is too much for one action: the limit is ${MAX_ENTRY_BYTES / 1e6} MB.`,
  ja: `1回の操作としては大きすぎます（上限${MAX_ENTRY_BYTES / 1e6}MB）。`,
};

/**
 * A Yjs document read as a log: one append-only array of entries per device. An entry's id is its
 * Yjs id, which stays unique even where a phone lost writes that it had already sent.
 */
export class BattleDoc {
  readonly log = new Log<Body | undefined>();
  private readonly readUpTo = new Map<number, number>();
  private unchanged = 0;

  constructor(
    readonly doc: Y.Doc,
    readonly device: DeviceId,
  ) {
    this.read();
  }

  /** The entry that began the battle. A phone that has only just joined has none yet. */
  get setup(): BodyOf<'setup'> | undefined {
    this.read();
    const body = this.log.entries.find((entry) => entry.body?.type === 'setup')?.body;
    return body?.type === 'setup' ? body : undefined;
  }

  /** The latest format and rules that any phone has played this battle under. */
  get versions(): { format: number; rules: number } {
    let { format = 0, rules = 0 } = this.setup ?? {};
    for (const { body } of this.log.entries) {
      if (body?.type !== 'upgrade') continue;
      format = Math.max(format, body.format);
      rules = Math.max(rules, body.rules);
    }
    return { format, rules };
  }

  /** Reads what has arrived, and returns how much of the order stands as at the last call. */
  catchUp(): number {
    this.read();
    const { unchanged } = this;
    this.unchanged = this.log.entries.length;
    return unchanged;
  }

  append(body: Body, time: number): EntryId {
    const { doc, device } = this;
    const id = doc.clientID * ENTRIES_PER_CLIENT + Y.getState(doc.store, doc.clientID);
    const parents = this.log.heads.slice(0, MAX_PARENTS);
    const bytes = encodeEntry({ id, device, time, parents, body });
    if (bytes.length > MAX_ENTRY_BYTES) throw new Problem(tooLarge);
    doc.getArray(device).push([bytes]);
    this.read();
    return id;
  }

  private read(): void {
    const entries: BattleEntry[] = [];
    for (const [client, structs] of this.doc.store.clients) {
      for (const item of structs.slice(this.readUpTo.get(client))) {
        if (!(item instanceof Y.Item && item.content instanceof Y.ContentBinary)) continue;
        const device = Y.findRootTypeKey(item.parent as Y.AbstractType<unknown>);
        const id = client * ENTRIES_PER_CLIENT + item.id.clock;
        entries.push(decodeEntry(id, device, item.content.content));
      }
      this.readUpTo.set(client, structs.length);
    }
    if (entries.length > 0) this.unchanged = Math.min(this.unchanged, this.log.add(entries));
  }
}

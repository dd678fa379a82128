import { itemAt } from '../lists';
import { rankHeads } from './rank-heads';

export type EntryId = number;
export type DeviceId = string;

/** A larger entry is refused: by its author's table, and by any link that it is sent over. */
export const MAX_ENTRY_BYTES = 2_000_000;

export interface Entry<Body = unknown> {
  id: EntryId;
  device: DeviceId;
  /** Table time, in milliseconds. */
  time: number;
  /** The heads that its author saw, in the author's order. */
  parents: readonly EntryId[];
  body: Body;
}

export interface Node<Body = unknown> {
  entry: Entry<Body>;
  parents: Node<Body>[];
  /** The length of the longest chain of parents. */
  depth: number;
  /** Its place in the order, or -1 while it has none. */
  position: number;
  /** Whether the order up to here is exactly this entry's own history, and so can be kept. */
  onSpine: boolean;
}

/**
 * Puts entries in one order that every phone agrees on, whatever order they arrive in: a
 * depth-first post-order walk from the ranked heads, parents in listed order.
 */
export class Log<Body = unknown> {
  readonly entries: Entry<Body>[] = [];
  /** The greatest table time of any entry. */
  latestTime = 0;
  private readonly ordered: Node<Body>[] = [];
  private readonly nodes = new Map<EntryId, Node<Body>>();
  private readonly tips = new Set<Node<Body>>();
  private readonly waitingOn = new Map<EntryId, Entry<Body>[]>();
  private ranked: Node<Body>[] = [];

  /** The parents for the next entry written here. */
  get heads(): EntryId[] {
    return this.ranked.map((head) => head.entry.id);
  }

  get headEntries(): Entry<Body>[] {
    return this.ranked.map((head) => head.entry);
  }

  /** Takes in entries, and returns how much of the old order still stands. */
  add(entries: Iterable<Entry<Body>>): number {
    for (const entry of entries) this.admit(entry);
    this.ranked = rankHeads([...this.tips]);

    const spine: Node<Body>[] = [];
    let base = this.ranked[0];
    for (; base && !base.onSpine; base = base.parents[0]) spine.push(base);
    const trunk = base ? base.position + 1 : 0;

    const before = this.entries.splice(trunk);
    for (const node of this.ordered.splice(trunk)) {
      node.position = -1;
      node.onSpine = false;
    }
    for (const head of this.ranked) this.walk(head);
    for (const node of spine) node.onSpine = true;

    const firstMoved = before.findIndex((entry, index) => this.entries[trunk + index] !== entry);
    return trunk + (firstMoved < 0 ? before.length : firstMoved);
  }

  /** Links an entry to its parents, or has it wait for one that is missing. */
  private admit(first: Entry<Body>): void {
    const ready = [first];
    for (let entry = ready.pop(); entry; entry = ready.pop()) {
      if (this.nodes.has(entry.id)) continue;
      const parents = entry.parents.map((id) => this.nodes.get(id));
      if (!parents.every((parent) => parent !== undefined)) {
        const missing = itemAt(entry.parents, parents.indexOf(undefined));
        const queue = this.waitingOn.get(missing) ?? [];
        queue.push(entry);
        this.waitingOn.set(missing, queue);
        continue;
      }
      const depth = parents.reduce((deepest, parent) => Math.max(deepest, parent.depth + 1), 0);
      const node = { entry, parents, depth, position: -1, onSpine: false };
      this.nodes.set(entry.id, node);
      this.latestTime = Math.max(this.latestTime, entry.time);
      for (const parent of parents) this.tips.delete(parent);
      this.tips.add(node);
      if (this.waitingOn.size === 0) continue;
      for (const child of this.waitingOn.get(entry.id) ?? []) ready.push(child);
      this.waitingOn.delete(entry.id);
    }
  }

  private walk(head: Node<Body>): void {
    const path = head.position < 0 ? [head] : [];
    for (let node = path.at(-1); node; node = path.at(-1)) {
      const unplaced = node.parents.find((parent) => parent.position < 0);
      if (unplaced) {
        path.push(unplaced);
      } else {
        path.pop();
        node.position = this.ordered.push(node) - 1;
        this.entries.push(node.entry);
      }
    }
  }
}

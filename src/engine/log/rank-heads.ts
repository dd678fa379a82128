import { sum } from '../lists';
import type { DeviceId, Node } from './log';

/** A table has at most one head a phone. Any beyond this many rank last, by ancestor count. */
const MAX_COMPARED_HEADS = 32;

/** The entries that one subset of the heads reaches, and no other head does. */
interface Segment {
  headMask: bigint;
  devices: Set<DeviceId>;
  entryCount: number;
  earliestTime: number;
}

interface Branch<Head extends Node = Node> {
  head: Head;
  bit: bigint;
  segments: Segment[];
  /** Without the ancestors that all heads share. */
  ancestorCount: number;
}

/**
 * Ranks heads by the fewest pairwise comparisons lost, then by the most ancestors, then by id.
 * Measuring against all heads at once would credit a cut-off phone with the table's entries that
 * some third head lacks.
 */
export function rankHeads<Head extends Node>(heads: Head[]): Head[] {
  if (heads.length < 2) return heads;
  const segments = findSegments(heads);
  const branches = heads
    .map((head, index): Branch<Head> => {
      const bit = 1n << BigInt(index);
      const own = segments.filter(({ headMask }) => headMask & bit);
      return { head, bit, segments: own, ancestorCount: sum(own.map((one) => one.entryCount)) };
    })
    .sort((a, b) => b.ancestorCount - a.ancestorCount || a.head.entry.id - b.head.entry.id);

  const compared = branches.slice(0, MAX_COMPARED_HEADS);
  const ranked = compared
    .map((branch) => ({
      head: branch.head,
      lossCount: compared.filter((other) => compareBranches(branch, other) > 0).length,
    }))
    .sort((a, b) => a.lossCount - b.lossCount);
  return [...ranked, ...branches.slice(MAX_COMPARED_HEADS)].map(({ head }) => head);
}

/** Negative if `a` wins, on the entries that one has and the other lacks. */
function compareBranches(a: Branch, b: Branch): number {
  if (a === b) return 0;
  const [ownOfA, ownOfB] = [measureDifference(a, b), measureDifference(b, a)];
  return (
    ownOfB.devices.size - ownOfA.devices.size ||
    ownOfB.entryCount - ownOfA.entryCount ||
    ownOfA.earliestTime - ownOfB.earliestTime ||
    a.head.entry.id - b.head.entry.id
  );
}

function measureDifference(branch: Branch, other: Branch): Omit<Segment, 'headMask'> {
  const own = branch.segments.filter(({ headMask }) => !(headMask & other.bit));
  return {
    devices: new Set(own.flatMap(({ devices }) => [...devices])),
    entryCount: sum(own.map(({ entryCount }) => entryCount)),
    earliestTime: Math.min(...own.map(({ earliestTime }) => earliestTime)),
  };
}

/** Walks back, deepest first, marking which heads reach each entry, until all reach all. */
function findSegments(heads: readonly Node[]): Segment[] {
  const allHeads = (1n << BigInt(heads.length)) - 1n;
  const masksByDepth = new Map<number, Map<Node, bigint>>();
  const unshared = new Set<Node>();
  const segments = new Map<bigint, Segment>();

  function markReached(node: Node, from: bigint): void {
    const masks = masksByDepth.get(node.depth) ?? new Map<Node, bigint>();
    const headMask = (masks.get(node) ?? 0n) | from;
    masksByDepth.set(node.depth, masks.set(node, headMask));
    if (headMask === allHeads) unshared.delete(node);
    else unshared.add(node);
  }

  heads.forEach((head, index) => markReached(head, 1n << BigInt(index)));
  for (let depth = Math.max(...masksByDepth.keys()); unshared.size > 0; depth--) {
    for (const [node, headMask] of masksByDepth.get(depth) ?? []) {
      for (const parent of node.parents) markReached(parent, headMask);
      if (!unshared.delete(node)) continue;
      const { device, time } = node.entry;
      const segment = segments.get(headMask) ?? {
        ...{ headMask, devices: new Set<DeviceId>() },
        ...{ entryCount: 0, earliestTime: time },
      };
      segment.devices.add(device);
      segment.entryCount++;
      segment.earliestTime = Math.min(segment.earliestTime, time);
      segments.set(headMask, segment);
    }
  }
  return [...segments.values()];
}

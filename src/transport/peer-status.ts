import { MAX_TOPICS } from './limits';
import type { MessageOf } from './messages';

/** Names one stream of messages among those that share the links. */
export type Topic = number;

/** How far a phone has got in each of a topic's sources. */
export type Counters = ReadonlyMap<number, number>;

/** What a phone says about a topic that it has open. The transport only carries it. */
export interface TopicStatus {
  counters: Counters;
  digest: number | undefined;
  isActive: boolean;
}

/** What a phone says about itself. */
export interface PeerStatus {
  device: string;
  /** Table time, which orders a phone's statuses even across its reloads. */
  issued: number;
  neighbours: readonly string[];
  topics: ReadonlyMap<Topic, TopicStatus>;
}

export const covers = (counters: Counters, other: Counters): boolean =>
  [...other].every(([source, count]) => count <= (counters.get(source) ?? 0));

export const isSameCounters = (a: Counters, b: Counters): boolean => covers(a, b) && covers(b, a);

export const isSameDevices = (a: readonly string[], b: readonly string[]): boolean =>
  a.join() === b.join();

export function listChangedTopics(
  topics: PeerStatus['topics'],
  earlier: PeerStatus['topics'] | undefined,
): Topic[] {
  return [...new Set([...topics.keys(), ...(earlier?.keys() ?? [])])].filter((topic) => {
    const [now, before] = [topics.get(topic), earlier?.get(topic)];
    if (!now || !before) return true;
    const isSame = now.digest === before.digest && now.isActive === before.isActive;
    return !isSame || !isSameCounters(now.counters, before.counters);
  });
}

/** Only changes travel, so that acknowledging an action costs some thirty bytes. */
export function diffStatus(
  { device, issued, neighbours, topics }: PeerStatus,
  earlier: PeerStatus | undefined,
  sender: string,
): MessageOf<'status'> {
  return {
    type: 'status',
    device: device === sender ? undefined : device,
    issued,
    neighbours: earlier && isSameDevices(earlier.neighbours, neighbours) ? undefined : neighbours,
    topics: listChangedTopics(topics, earlier?.topics).map((topic) => {
      const status = topics.get(topic);
      if (!status) return { topic, change: undefined };
      const before = earlier?.topics.get(topic)?.counters;
      const counters = [...new Set([...status.counters.keys(), ...(before?.keys() ?? [])])]
        .map((source) => ({ source, count: status.counters.get(source) ?? 0 }))
        .filter(({ source, count }) => count !== (before?.get(source) ?? 0));
      return { topic, change: { ...status, counters } };
    }),
  };
}

export function patchStatus(
  device: string,
  earlier: PeerStatus | undefined,
  diff: MessageOf<'status'>,
): PeerStatus {
  const topics = new Map(earlier?.topics);
  for (const { topic, change } of diff.topics) if (!change) topics.delete(topic);
  for (const { topic, change } of diff.topics) {
    if (!change || (topics.size >= MAX_TOPICS && !topics.has(topic))) continue;
    const counters = new Map(topics.get(topic)?.counters);
    for (const { source, count } of change.counters) counters.set(source, count);
    topics.set(topic, { ...change, counters });
  }
  const neighbours = diff.neighbours ?? earlier?.neighbours ?? [];
  return { device, issued: diff.issued, neighbours, topics };
}

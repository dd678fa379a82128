import type { Channel } from '../platform';
import type { RejoinDriver } from './driver';
import type { RejoinStore } from './store';

/** A member with a live direct link, one that other phones relay to, or one that no route reaches. */
export type MemberState = { route: 'direct'; session: number } | { route: 'relayed' | 'away' };

/** Every member of the group but this phone, by device. */
export type Members = ReadonlyMap<string, MemberState>;

/** What the two halves of a rejoiner share. */
export interface RejoinContext {
  device: string;
  driver: RejoinDriver;
  store: RejoinStore;
  uptime: () => number;
  send: (to: string, body: Uint8Array) => void;
  onOpen: (channel: Channel) => void;
}

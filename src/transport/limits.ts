/** Phones with different wire versions cannot link. Raise it when a message or a code changes. */
export const WIRE_VERSION = 2;

export const getOutdatedSide = (theirWire: number): 'they' | 'we' =>
  theirWire < WIRE_VERSION ? 'they' : 'we';

export const MAX_PHONES = 24;
/** Each phone can have a battle of its own on screen, and a few more stay open after that. */
export const MAX_TOPICS = MAX_PHONES + 8;
/** Twice the largest secret, which travels in one message. */
export const MAX_UNICAST_BYTES = 2_000_000;
/** The largest frame that every browser's data channel takes. */
export const MAX_FRAME_BYTES = 16 * 1024;
/** A late joiner gets the battle in one message, so this also bounds a battle. */
export const MAX_MESSAGE_BYTES = 16 * 1024 * 1024;

export interface Rate {
  perSecond: number;
  burst: number;
}

/**
 * A phone sends well under what it accepts, whatever it is asked to forward. So only the source of
 * a flood loses its link, even when an outage makes some seconds of frames arrive at once.
 */
export const SEND_RATE: Rate = { perSecond: 100, burst: 300 };
export const RECEIVE_RATE: Rate = { perSecond: 200, burst: 1000 };

export const TICK_MS = 250;
export const HEARTBEAT_MS = 1000;
/** A link that has carried nothing for this long counts as down. */
export const LINK_TIMEOUT_MS = 3200;
/** How long a phone that broke the protocol is kept out. */
export const BAN_MS = 60_000;

export const isDeviceId = (text: string): boolean => /^[\w-]{8}$/.test(text);

import * as decoding from 'lib0/decoding';
import * as encoding from 'lib0/encoding';
import { TokenBucket } from './token-bucket';
import {
  MAX_FRAME_BYTES,
  MAX_MESSAGE_BYTES,
  RECEIVE_RATE,
  SEND_RATE,
  LINK_TIMEOUT_MS,
} from './limits';
import type { Channel } from './platform';

/** A frame is a whole message, unless it starts with this and the size of a longer one. */
export const CHUNK = 255;
const CHUNK_BYTES = MAX_FRAME_BYTES - 8;
const BUSY_FRAMES = 64;
const MAX_QUEUED_FRAMES = 2048;

export interface Progress {
  done: number;
  total: number;
}

export interface LinkListener {
  message(bytes: Uint8Array): void;
  closed(byFault: boolean): void;
}

/** Messages of any size over a channel, within the limits of size and rate. */
export class Link {
  private readonly queue: Uint8Array[] = [];
  private readonly sending: TokenBucket;
  private readonly accepting: TokenBucket;
  private partial: { bytes: Uint8Array; done: number } | undefined;
  private heardAt: number;
  private listener: LinkListener | undefined;

  constructor(
    private readonly channel: Channel,
    private readonly uptime: () => number,
  ) {
    this.heardAt = uptime();
    this.sending = new TokenBucket(SEND_RATE, this.heardAt);
    this.accepting = new TokenBucket(RECEIVE_RATE, this.heardAt);
  }

  get silence(): number {
    return this.uptime() - this.heardAt;
  }

  get live(): boolean {
    return this.silence < LINK_TIMEOUT_MS;
  }

  /** Whether to send what can also be sent later. */
  get ready(): boolean {
    return this.live && this.queue.length < BUSY_FRAMES;
  }

  /** Others' traffic gets half the room, so that it cannot crowd out this phone's own. */
  get readyToForward(): boolean {
    return this.live && this.queue.length < BUSY_FRAMES / 2;
  }

  get receiving(): Progress | undefined {
    const { partial } = this;
    return partial && this.live ? { done: partial.done, total: partial.bytes.length } : undefined;
  }

  listen(listener: LinkListener): void {
    this.listener = listener;
    this.channel.listen({
      frame: (frame) => this.receive(frame),
      drained: () => this.flush(),
      closed: () => this.close(),
    });
  }

  /** Drops the message if the other end would refuse it, or has long stopped reading. */
  send(message: Uint8Array): void {
    if (message.length > MAX_MESSAGE_BYTES || this.queue.length > MAX_QUEUED_FRAMES) return;
    if (message.length <= MAX_FRAME_BYTES) this.queue.push(message);
    else this.queue.push(...chunks(message));
    this.flush();
  }

  /** Sends one frame ahead of the queue, so that a large transfer does not delay heartbeats. */
  sendAtOnce(message: Uint8Array): void {
    this.channel.send(message);
  }

  discardQueue(): void {
    this.queue.length = 0;
  }

  flush(): void {
    while (this.live && !this.channel.full) {
      const [frame] = this.queue;
      if (!frame || !this.sending.take(this.uptime())) return;
      this.queue.shift();
      this.channel.send(frame);
    }
  }

  close({ byFault } = { byFault: false }): void {
    const { listener } = this;
    this.listener = undefined;
    this.channel.listen(undefined);
    this.channel.close();
    listener?.closed(byFault);
  }

  private receive(frame: Uint8Array): void {
    this.heardAt = this.uptime();
    let message: Uint8Array | undefined;
    try {
      if (frame.length > MAX_FRAME_BYTES) {
        throw new Error(`Frame of ${frame.length} bytes exceeds the limit of ${MAX_FRAME_BYTES}`);
      }
      if (!this.accepting.take(this.heardAt)) throw new Error('Too many frames');
      message = frame[0] === CHUNK ? this.assemble(frame) : frame;
    } catch {
      this.close({ byFault: true });
    }
    if (message) this.listener?.message(message);
  }

  private assemble(frame: Uint8Array): Uint8Array | undefined {
    const decoder = decoding.createDecoder(frame.subarray(1));
    const total = decoding.readVarUint(decoder);
    if (total > MAX_MESSAGE_BYTES) {
      throw new Error(`Message of ${total} bytes exceeds the limit of ${MAX_MESSAGE_BYTES}`);
    }
    const chunk = decoding.readTailAsUint8Array(decoder);
    const partial = (this.partial ??= { bytes: new Uint8Array(total), done: 0 });
    if (chunk.length !== Math.min(CHUNK_BYTES, total - partial.done) || total <= MAX_FRAME_BYTES) {
      throw new Error('Chunk of the wrong size');
    }
    partial.bytes.set(chunk, partial.done);
    partial.done += chunk.length;
    if (partial.done < partial.bytes.length) return undefined;
    this.partial = undefined;
    return partial.bytes;
  }
}

function* chunks(message: Uint8Array): Generator<Uint8Array> {
  for (let start = 0; start < message.length; start += CHUNK_BYTES) {
    yield encoding.encode((encoder) => {
      encoding.writeUint8(encoder, CHUNK);
      encoding.writeVarUint(encoder, message.length);
      encoding.writeUint8Array(encoder, message.subarray(start, start + CHUNK_BYTES));
    });
  }
}

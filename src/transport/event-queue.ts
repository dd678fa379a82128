import type { ChannelListener } from './platform';

/** Keeps a channel's events in order while it passes from one listener to the next. */
export class EventQueue {
  private listener: ChannelListener | undefined;
  private readonly waiting: ((listener: ChannelListener) => void)[] = [];

  listen(listener: ChannelListener | undefined): void {
    this.listener = listener;
    this.flush();
  }

  put(event: (listener: ChannelListener) => void): void {
    this.waiting.push(event);
    this.flush();
  }

  private flush(): void {
    while (this.listener && this.waiting.length > 0) this.waiting.shift()?.(this.listener);
  }
}

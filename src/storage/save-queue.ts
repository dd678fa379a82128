import { Problem } from '../engine/text';
import { storageFailingMessage } from './object-store';

const RETRY_MS = 2000;

export type SaveState = 'saved' | 'saving' | 'failing';

/** Runs `write` after each request, never twice at once, and retries it until it succeeds. */
export class SaveQueue {
  state: SaveState = 'saved';
  /** Why the last write failed, while `state` is `failing`. */
  error: Problem | undefined;

  private isDirty = false;
  private isCancelled = false;
  private running: Promise<void> | undefined;
  private retryTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly write: () => Promise<void>,
    private readonly onStateChange: () => void,
  ) {}

  /** Never rejects: afterwards `state` holds the result. */
  requestSave(): Promise<void> {
    if (this.isCancelled) return Promise.resolve();
    this.isDirty = true;
    if (this.state === 'saved') this.setState('saving');
    return (this.running ??= this.drainRequests());
  }

  /** Stops all further writes, and resolves once the current one has ended. */
  async cancelSaves(): Promise<void> {
    this.isCancelled = true;
    await this.running;
    clearTimeout(this.retryTimer);
  }

  private async drainRequests(): Promise<void> {
    clearTimeout(this.retryTimer);
    // Lets the rest of this tap run first, so that one write holds all that it changed.
    await Promise.resolve();
    try {
      while (this.isDirty) {
        this.isDirty = false;
        await this.write();
      }
      this.error = undefined;
    } catch (error) {
      this.error = error instanceof Problem ? error : new Problem(storageFailingMessage);
      this.retryTimer = setTimeout(() => void this.requestSave(), RETRY_MS);
    }
    this.running = undefined;
    this.setState(this.error ? 'failing' : 'saved');
  }

  private setState(state: SaveState): void {
    this.state = state;
    this.onStateChange();
  }
}

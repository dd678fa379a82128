/** Simulated time: runs tasks in order without waiting for them. */
export class Scheduler {
  now = 0;
  /** Latest first. */
  private readonly tasks = [];

  at(time, task) {
    const later = this.tasks.findLastIndex((other) => other.time > time);
    this.tasks.splice(later + 1, 0, { time, task });
  }

  after(ms, task) {
    this.at(this.now + ms, task);
  }

  /** Resolves a promise, and lets all that waits on it run before time moves on. */
  settle(resolve, value) {
    this.unsettled = true;
    resolve(value);
  }

  async run(ms) {
    const end = this.now + ms;
    this.unsettled = true;
    for (;;) {
      if (this.unsettled) {
        this.unsettled = false;
        await new Promise(setImmediate);
      }
      if (!(this.tasks.at(-1)?.time <= end)) break;
      const { time, task } = this.tasks.pop();
      this.now = Math.max(this.now, time);
      task();
    }
    this.now = end;
  }
}

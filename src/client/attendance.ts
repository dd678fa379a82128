import type { DeviceId } from '../engine/log/log';
import type { GameTypes } from '../engine/ruleset';
import type { LogWriter } from './log-writer';

/**
 * Makes watching count towards the order of the log: while a phone is away, each other phone writes
 * a `seen` entry that the absent one lacks. Call its methods within a batch.
 */
export class Attendance<G extends GameTypes> {
  away: readonly DeviceId[] = [];
  private isSeenDue = false;

  constructor(private readonly logWriter: LogWriter<G>) {}

  setAway(devices: readonly DeviceId[]): void {
    const away = devices.toSorted();
    if (away.join() === this.away.join()) return;
    this.away = away;
    this.isSeenDue = away.length > 0;
    // An outage takes seconds to notice, and what was watched meanwhile counts too.
    const hasCompany = this.listPresent().some((device) => device !== this.logWriter.device);
    if (this.isSeenDue && hasCompany) this.recordWatching();
  }

  /** Call after the automatic answers: one of those shows as well that this phone was there. */
  recordArrival({ isPlay }: { isPlay: boolean }): void {
    if (this.isSeenDue && isPlay) {
      this.recordWatching();
      this.isSeenDue = false;
    }
    this.mergeSeenEntries();
  }

  private recordWatching(): void {
    if (this.logWriter.hasUnrecordedPlay) this.logWriter.write({ type: 'seen' });
  }

  /** `seen` entries are concurrent, and a head counts only the devices behind it. One phone joins them. */
  private mergeSeenEntries(): void {
    const { logWriter } = this;
    const { headEntries } = logWriter;
    if (headEntries.length < 2) return;
    if (!headEntries.some(({ body }) => body?.type === 'seen' && !body.isMerge)) return;
    if (this.listPresent().sort()[0] === logWriter.device)
      logWriter.write({ type: 'seen', isMerge: true });
  }

  private listPresent(): DeviceId[] {
    const devices = this.logWriter.timeline.standing.members.map(({ device }) => device);
    return devices.filter((device) => !this.away.includes(device));
  }
}

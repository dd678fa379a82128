import { LAST_TABLE_TIME } from './messages';

/** What a heartbeat says about time. `sent` and `held` are read off the phones' own uptimes. */
export interface Stamp {
  sent: number;
  tableTime: number;
  /** The last stamp that came the other way, and how long ago. */
  echo: { sent: number; held: number } | undefined;
}

/** One round trip. Each leg is its delay, plus or minus the skew between the two uptimes. */
interface Trip {
  out: number;
  back: number;
}

interface Partner {
  last: { sent: number; at: number };
  trips: Trip[];
}

const WINDOW = 64;
const TRUSTED_TRIPS = 8;
const SLOWEST_TRIP_MS = 2000;
/** Covers rounding, and the drift of two crystals over the window. */
const SLACK_MS = 10;

/**
 * Table time, with no leader. A phone that is surely behind a neighbour jumps to it, so a joiner or
 * a sleeper disturbs nobody. Phones that are close move towards each other, which averages out the
 * errors of single links. Pure: the caller passes its uptime in.
 */
export class TableClock {
  private offset: number;
  private latest = 0;
  private readonly partners = new Map<string, Partner>();

  constructor(uptime: number, tableTime: number) {
    this.offset = Math.max(0, tableTime) - uptime;
  }

  now(uptime: number): number {
    this.latest = Math.max(this.latest, this.estimate(uptime));
    return this.latest;
  }

  /** Catches up with a time that another phone has already seen. */
  reach(tableTime: number, uptime: number): void {
    this.offset = Math.max(this.offset, tableTime - uptime);
  }

  stamp(peer: string, uptime: number): Stamp {
    const last = this.partners.get(peer)?.last;
    return {
      sent: Math.round(uptime),
      tableTime: this.estimate(uptime),
      echo: last && { sent: last.sent, held: Math.round(uptime - last.at) },
    };
  }

  hear(peer: string, { sent, tableTime, echo }: Stamp, uptime: number): void {
    this.reach(tableTime - SLACK_MS, uptime);
    const partner = { last: { sent, at: uptime }, trips: this.partners.get(peer)?.trips ?? [] };
    this.partners.set(peer, partner);
    if (!echo) return;

    const trip = { out: sent - echo.held - echo.sent, back: uptime - sent };
    const duration = trip.out + trip.back;
    if (duration < -SLACK_MS || duration > SLOWEST_TRIP_MS) return;
    // An uptime stands still in sleep, and then the earlier trips say nothing.
    if (partner.trips.length > 0 && !allows(trip, skew(partner.trips))) partner.trips = [];
    partner.trips = [...partner.trips.slice(1 - WINDOW), trip];

    const { trips } = partner;
    const lead = skew(trips) + tableTime - sent - this.offset;
    const doubt = Math.min(...trips.map(({ out, back }) => out + back)) / 2 + SLACK_MS;
    if (lead > doubt) this.offset += lead;
    else if (lead > -doubt) {
      const trust = Math.min(1, trips.length / TRUSTED_TRIPS);
      this.offset += (lead * trust) / (this.partners.size + 1);
    }
  }

  /** Call when a link ends: the next one may come from a new uptime. */
  forget(peer: string): void {
    this.partners.delete(peer);
  }

  private estimate(uptime: number): number {
    return Math.max(0, Math.min(LAST_TABLE_TIME, Math.round(uptime + this.offset)));
  }
}

/** No leg takes less than no time. */
const allows = ({ out, back }: Trip, guess: number): boolean =>
  guess <= out + SLACK_MS && guess >= -back - SLACK_MS;

/** Their uptime minus ours, if the quick legs take as long in either direction. */
const skew = (trips: Trip[]): number =>
  (quickMean(trips.map(({ out }) => out)) - quickMean(trips.map(({ back }) => back))) / 2;

function quickMean(legs: number[]): number {
  const quick = legs.sort((a, b) => a - b).slice(0, Math.ceil(legs.length / 2));
  return quick.reduce((sum, leg) => sum + leg) / quick.length;
}

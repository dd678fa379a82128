import { TICK_MS } from '../../../transport/limits';
import { TableClock } from '../../../transport/table-clock';
import { both, other, SIDES } from '../rules/sides';

/**
 * Two phones' real table clocks after some seconds on a link. `delay` gives each message's lag, and
 * `skew` is how far the guest's wall clock is ahead. Returns each one's table time at a true time.
 */
export function linkedClocks({ delay, skew, random, seconds }) {
  const booted = both(() => random(1_000_000) + random(1000) / 1000);
  const walls = { sun: 600_000, moon: 600_000 + skew };
  const clocks = both((side) => new TableClock(booted[side], walls[side]));

  const events = SIDES.flatMap((from) => {
    const beats = [];
    for (let at = random(TICK_MS); at < seconds * 1000; at += TICK_MS) {
      const to = other(from);
      const arrival = at + delay();
      let stamp;
      beats.push(
        { at, run: () => (stamp = clocks[from].stamp(to, booted[from] + at)) },
        { at: arrival, run: () => clocks[to].hear(from, stamp, booted[to] + arrival) },
      );
    }
    return beats;
  });
  for (const { run } of events.sort((a, b) => a.at - b.at)) run();
  return (side, at) => clocks[side].now(booted[side] + at);
}

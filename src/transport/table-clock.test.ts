import { expect, test } from 'vitest';
import { TableClock } from './table-clock';
import { seededShares } from './testing/random';
import { Scheduler } from './testing/scheduler';

/** Phones that beat as the mesh does, with 150 ± 20 ms of lag and crystals up to 50 ppm off. */
function startClocks(seed, startingTimes) {
  const random = seededShares(seed);
  const time = new Scheduler();
  const phones = startingTimes.map((start, id) => {
    const rate = 1 + (random() - 0.5) * 1e-4;
    const phone = { id, asleep: false, lost: -1e6 * random() };
    phone.uptime = () => time.now * rate - phone.lost;
    phone.clock = new TableClock(phone.uptime(), start);
    phone.now = () => phone.clock.now(phone.uptime());
    return phone;
  });
  const beat = (from, to) => {
    time.after(time.now < 8000 ? 250 : 1000, () => beat(from, to));
    if (from.asleep) return;
    const stamp = from.clock.stamp(to.id, from.uptime());
    time.after(130 + 40 * random(), () => to.asleep || to.clock.hear(from.id, stamp, to.uptime()));
  };
  for (const from of phones) {
    for (const to of phones) if (from !== to) time.after(250 * random(), () => beat(from, to));
  }
  const spread = () => {
    const times = phones.map((phone) => phone.now());
    return Math.max(...times) - Math.min(...times);
  };
  return { time, phones, spread };
}

const seeds = Array.from({ length: 40 }, (_, seed) => seed);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

test.each([[[0, 60_000]], [[0, 100, 0, 3_600_000]]])(
  'clocks that start at %j agree within a few milliseconds, and favour no phone',
  async (starts) => {
    const spreads = [];
    const leads = [];
    for (const seed of seeds) {
      const { time, phones, spread } = startClocks(seed, starts);
      await time.run(15_000);
      spreads.push(spread());
      leads.push(phones.at(-1).now() - phones[0].now());
    }
    expect(mean(spreads)).toBeLessThan(3);
    expect(Math.max(...spreads)).toBeLessThanOrEqual(6);
    expect(Math.abs(mean(leads))).toBeLessThan(1);
  },
);

test('table time never runs backwards, and keeps the pace of real time', async () => {
  const { time, phones } = startClocks(1, [0, 120, 40]);
  let last = 0;
  for (let step = 0; step < 2000; step++) {
    await time.run(5);
    expect(phones[1].now()).toBeGreaterThanOrEqual(last);
    last = phones[1].now();
  }
  await time.run(3_600_000);
  expect(Math.abs(phones[1].now() - last - 3_600_000)).toBeLessThan(3600);
});

test.each([500, 30_000])('a phone that slept %i ms catches up', async (ms) => {
  const { time, phones, spread } = startClocks(2, [0, 0, 0]);
  await time.run(60_000);
  phones[0].asleep = true;
  await time.run(ms);
  Object.assign(phones[0], { asleep: false, lost: phones[0].lost + ms });
  await time.run(20_000);
  expect(spread()).toBeLessThanOrEqual(6);
  expect(Math.abs(phones[1].now() - time.now)).toBeLessThan(100);
});

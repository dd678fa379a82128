// Whole battles on a bad network. `npm run simulate:network` plays a thousand of them.
import { afterAll, expect, test } from 'vitest';
import { pick, seededRandom, shuffled } from '../engine/random';
import { guestPhone } from './testing/phones';
import { getFrameType } from '../sync/testing/traffic';
import { FakeNetwork } from '../transport/testing/fake-network';
import { SimulatedPhone } from './testing/simulated-phone';

const BATTLES = import.meta.env.MODE === 'thorough' ? 1000 : 15;
const firstSeed = Number(process.env.SEED ?? 1);
const tally = { entries: 0, void: 0, splits: 0, restarts: 0, repeats: 0 };

function disturb(network, phones, random) {
  const names = phones.map(({ name }) => name);
  const phone = pick(phones, random);
  const troubles = [
    () => network.split(),
    () => {
      tally.splits++;
      network.split(shuffled(names, random).slice(0, 1 + random(names.length - 1)));
    },
    () => {
      const cut = names.flatMap((a) => names.filter(() => random(4) === 0).map((b) => a + b));
      network.passes = (from, to) => !cut.includes(from + to);
    },
    () => {
      const slowest = pick([5, 50, 300, 1500], random);
      network.delay = () => slowest * network.random();
    },
    () => {
      if (!phone.running) return;
      tally.restarts++;
      phone.kill();
      network.time.after(random(8000), () => phone.start());
    },
    () => (network.hasRoom = !network.hasRoom),
  ];
  pick(troubles, random)();
}

async function playBattle(seed) {
  const random = seededRandom(seed);
  const network = new FakeNetwork(seed);
  network.repeats = (frame) =>
    random(10) === 0 && /update|sync/.test(getFrameType(frame)) && ++tally.repeats;
  const names = [...'abcdef'].slice(0, 2 + random(5));
  const phones = names.map((name) => new SimulatedPhone(network, name, random));
  pick(phones, random).begin();
  await network.time.run(1000);

  for (let step = 0; step < 300; step++) {
    pick(phones, random).act();
    if (random(12) === 0) disturb(network, phones, random);
    await network.time.run(random(600));
  }

  network.split();
  Object.assign(network, { hasRoom: true, delay: () => 10, repeats: () => false });
  await network.time.run(30_000);
  const isOver = ({ table }) => table.game.rules.outcome(table.timeline.match.state);
  for (let step = 0; step < 5000 && !phones.every(isOver); step++) {
    for (const phone of phones) phone.act({ onlyPlay: true });
    await network.time.run(50);
  }
  await network.time.run(5000);
  expect(phones.every(isOver)).toBe(true);
  return phones;
}

test.each(Array.from({ length: BATTLES }, (_, index) => firstSeed + index))(
  'battle %i ends alike on every phone, with every saved entry',
  async (seed) => {
    const phones = await playBattle(seed);
    const { table, battle } = phones[0];
    const fresh = guestPhone({ game: table.game, doc: battle.doc }, 'stranger');
    const order = ({ timeline }) => timeline.steps.map(({ entry }) => entry.id);
    const present = new Set(order(fresh));
    for (const phone of phones) {
      expect(phone.table.fingerprint).toBe(fresh.fingerprint);
      expect(order(phone.table)).toEqual(order(fresh));
      expect([...phone.saved].filter((id) => !present.has(id))).toEqual([]);
      expect(phone.listPeers()).toMatchObject(
        Array(phones.length - 1).fill({ hasMyEntries: true, agreement: 'agrees' }),
      );
    }
    tally.entries += present.size;
    tally.void += fresh.timeline.steps.filter(({ refusal }) => refusal).length;
  },
);

afterAll(() => {
  if (BATTLES === 1000) console.log(tally);
  for (const count of Object.values(tally)) expect(count).toBeGreaterThan(0);
});

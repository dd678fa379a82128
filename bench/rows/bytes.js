import 'fake-indexeddb/auto';
import * as Y from 'yjs';
import { seededRandom } from '../../src/engine/random';
import { game } from '../../src/games/count/game';
import { startTable } from '../../src/sync/testing/phones';
import { recordTraffic, total } from '../../src/sync/testing/traffic';
import { BattleDoc } from '../../src/sync/battle-doc';
import { BattleStore } from '../../src/storage/battle-store';
import { database } from '../../src/storage/database';
import { createRecord } from '../../src/storage/records';
import { beginBattle, BattleClient } from '../../src/client/battle-client';
import { botMove, newDealer } from '../../src/client/testing/phones';
import { endlessFight } from '../games';

const SEATS = ['gm', 'h0', 'h1', 'driver'];
const ACTIONS = 1000;
const PACE_MS = 1000;

/** Four real tables and meshes on the simulated network, with the first one's log stored. */
export default async function () {
  const { network, phones, run } = await startTable('abcd');
  const store = await BattleStore.open('bench', createRecord());
  phones[0].doc.on('update', (update) => Y.applyUpdate(store.doc, update));

  const tables = [];
  for (const [index, { doc, mesh }] of phones.entries()) {
    const battle = new BattleDoc(doc, 'abcd'[index].repeat(8));
    const dealer = newDealer(String(index));
    if (index === 0) beginBattle(battle, game, endlessFight(dealer.seal), ['gm']);
    tables.push(new BattleClient({ battle, game, dealer, now: () => mesh.now() }));
    if (index > 0) tables[index].sit(SEATS[index]);
    await run(3000);
  }

  const random = seededRandom('bench');
  async function play(actions) {
    for (; actions > 0; actions--) {
      if (!tables.some((table) => botMove(table, game.bot, random))) throw new Error('Stuck');
      await run(PACE_MS);
      await store.save();
    }
  }
  async function stored() {
    const chunks = await database.getEntries(['log', 'bench']);
    const bytes = chunks.reduce((sum, [key, value]) => sum + key.join('').length + value.length, 0);
    return { bytes, entries: tables[0].timeline.steps.length };
  }

  // By then each enemy card has been shown, so what follows is no content.
  await play(200);
  const before = await stored();
  const frames = recordTraffic(network);
  await play(ACTIONS);
  const after = await stored();

  const carrying = frames.filter(({ type }) => /update|sync/.test(type));
  return [
    {
      name: 'sent per action per peer, its dice included',
      unit: 'bytes',
      value: total(carrying) / ACTIONS / (SEATS.length - 1),
      atMost: 100,
    },
    {
      name: 'stored per entry, keys included',
      unit: 'bytes',
      value: (after.bytes - before.bytes) / (after.entries - before.entries),
      atMost: 40,
    },
  ];
}

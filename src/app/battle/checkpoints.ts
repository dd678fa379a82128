import { loadGame } from '../../games/registry';
import { createCheckpoint } from '../../engine/timeline/checkpoint';
import { listLocked } from '../../storage/lock';
import { listBattles } from '../../storage/records';
import { spectate } from '../../client/battle-client';
import { findBattleStore } from '../../storage/battle-stores';

/** Writes the last state of each battle that was not left in good order, as after a flat battery. */
export async function checkpointAll(): Promise<void> {
  const open = await listLocked('battle');
  const behind = (await listBattles()).filter(
    ({ id, record }) => record?.summary?.checkpointed === false && !open.includes(id),
  );
  // One battle that fails must not stop the others.
  await Promise.allSettled(
    behind.map(async ({ id }) => {
      const store = await findBattleStore(id);
      if (!store?.record.summary) return;
      const game = await loadGame(store.record.summary.game);
      const table = spectate(store.doc, game, await store.readCheckpoint());
      if (table) await store.saveCheckpoint(createCheckpoint(table));
    }),
  );
}

import { Problem } from '../../engine/text';
import { forkState, type ForkedState } from '../../client/fork-state';
import type { Practice } from '../../storage/records';
import { spectate, type BattleClient } from '../../client/battle-client';
import { findBattleStore } from '../../storage/battle-stores';
import { loadPlayable, type Playable } from '../views';
import { type Reel, reelOf } from './reel';

const say = {
  missing: { en: 'This phone does not have that battle.', ja: 'この端末にその戦闘はありません。' },
  otherRules: {
    en: 'This battle was played under another version of the rules, so it cannot be replayed. Open it to read its journal.',
    ja: 'この戦闘は別のバージョンのルールで遊ばれたため、再生できません。戦闘を開くと記録を読めます。',
  },
};

/** A stored battle as an onlooker would see it: its table holds none of this phone's secrets. */
export interface Recording {
  id: string;
  playable: Playable;
  table: BattleClient;
  reel: Reel;
  practice: Practice | undefined;
  /** What a new battle needs to go on from the reel's current stop. */
  forkState(): ForkedState;
}

export async function loadRecording(id: string): Promise<Recording> {
  const store = await findBattleStore(id);
  if (!store?.record.summary) throw new Problem(say.missing);
  const playable = await loadPlayable(store.record.summary.game);
  const { game } = playable;
  const table = spectate(store.doc, game, await store.readCheckpoint());
  if (!table) throw new Problem(say.otherRules);
  table.close();
  const { history, standing } = table.timeline;
  const reel = reelOf(game, history);
  const secrets = { kept: store.secrets.openings, opened: standing.opened };
  return {
    ...{ id, playable, table, reel, practice: store.record.practice },
    forkState: () =>
      forkState(game, { state: reel.stateAtRest(), rules: game.rules.version, ...secrets }),
  };
}

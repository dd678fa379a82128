import type { Game } from '../engine/game';
import type { Input } from '../engine/match/match';
import { seatsAtStart } from '../engine/match/start';
import { BOT_PACE } from '../bots/playout';
import type { GameTypes } from '../engine/ruleset';
import { Dealer } from '../engine/secrets/dealer';
import { BattleDoc } from '../sync/battle-doc';
import { createDoc, type Doc } from '../sync/doc';
import { beginBattle, BattleClient } from './battle-client';

/** Writes a game that bots played into a log, as one phone in every seat. The bytes never vary. */
export function recordPlayout<G extends GameTypes>(
  game: Game<G>,
  setup: G['setup'],
  inputs: readonly Input<G>[],
): { table: BattleClient<G>; doc: Doc } {
  const doc = createDoc();
  doc.clientID = 1;
  const battle = new BattleDoc(doc, 'simulate');
  const seats = seatsAtStart(game.rules, setup).map(({ id }) => id);
  beginBattle(battle, game, setup, seats);

  let time = 0;
  const table = new BattleClient({ battle, game, dealer: new SilentDealer(), now: () => time });
  for (const input of inputs) {
    time += BOT_PACE;
    const refusal =
      input.kind === 'action' ? table.act(input.seat, input.action) : table.answer(input.value);
    if (refusal) throw new Error(`A recorded move was refused: ${refusal.en}`);
  }
  return { table, doc };
}

/** The recording has every answer already. */
class SilentDealer extends Dealer {
  constructor() {
    super({ key: '', openings: {} });
  }

  override answer(): undefined {
    return undefined;
  }
}

// The games that the rows are measured on. Bots play them from the shipped content.
import * as Y from 'yjs';
import { playOut } from '../src/bots/playout';
import { seededRandom } from '../src/engine/random';
import { samples } from '../src/games/count/content/encounters';
import { game as count } from '../src/games/count/game';
import { MAX_HP } from '../src/games/count/rules/cards';
import { MAX_ROUNDS } from '../src/games/count/rules/state';
import { makeBattleFile } from '../src/sync/battle-file';
import { createCheckpoint } from '../src/engine/timeline/checkpoint';
import { botMove, hostPhone, newDealer } from '../src/client/testing/phones';

/** Whole games with at least so many actions between them. The dealers' answers come on top. */
export function recordGames(game, actions) {
  const random = seededRandom('bench');
  const games = [];
  while (actions > 0) {
    const dealer = newDealer(`bench ${games.length}`);
    const setup = game.sample(dealer.seal, random);
    const inputs = [];
    playOut(game, setup, { bot: game.bot, dealer, random }, (_, input) => inputs.push(input));
    actions -= inputs.filter(({ kind }) => kind === 'action').length;
    games.push({ setup, inputs });
  }
  return games;
}

/** The first sample fight, with so much HP and time that it can go on for 100,000 entries. */
export function endlessFight(seal) {
  const { file } = samples[0];
  const characters = file.characters.map((one) => ({ ...one, hp: MAX_HP, actionValue: 60 }));
  return count.readEncounter({ ...file, characters, maxRounds: MAX_ROUNDS }, seal);
}

/** Plays a table on to this many entries, healing whoever is about to fall. */
export function playUpTo(table, entries) {
  const random = seededRandom('bench');
  while (table.timeline.steps.length < entries) {
    const who = table.timeline.match.state.combatants.findIndex(({ hp }) => hp < 5000);
    if (who >= 0) table.act('gm', { type: 'correct', who, changes: { hp: MAX_HP } });
    else if (!botMove(table, count.bot, random)) throw new Error('The long battle ended');
  }
  return table;
}

export const longBattle = (entries) =>
  playUpTo(hostPhone(count, endlessFight, ['gm'], { device: 'gm-phone' }), entries);

const updateOf = (table) => Y.encodeStateAsUpdate(table.doc);

/** A saved file, but for its journal, which at 100,000 entries would be over the size limit. */
export const fileOf = (table) =>
  makeBattleFile({
    id: 'a-battle-to-time',
    update: updateOf(table),
    checkpoint: { ...createCheckpoint(table), journal: [] },
  });

import * as Y from 'yjs';
import { describe, expect, test } from 'vitest';
import { createRandomBot } from '../bots/playout';
import { games, loadGame } from '../games/registry';
import { makeBattleFile, parseBattleFile } from '../sync/battle-file';
import { forkState } from './fork-state';
import { createCheckpoint } from '../engine/timeline/checkpoint';
import { spectate } from './battle-client';
import { botMove, guestPhone, sync } from './testing/phones';
import { carriedTable, decksAt, playAlone, sampleTable } from './testing/samples';

const fileOf = (table) =>
  makeBattleFile({
    id: 'battle-id-16-chr',
    update: Y.encodeStateAsUpdate(table.doc),
    checkpoint: createCheckpoint(table),
  });

function opened(game, ...files) {
  const doc = new Y.Doc();
  for (const file of files) Y.applyUpdate(doc, parseBattleFile(file).update);
  return spectate(doc, game);
}

const pointOf = ({ timeline, dealer, game }) => ({
  state: timeline.match.state,
  rules: game.rules.version,
  kept: dealer.secrets.openings,
  opened: timeline.standing.opened,
});

describe.each(await Promise.all(games.map(({ id }) => loadGame(id))))('$id', (game) => {
  test('a battle saved before its end opens the same, and carries no secret that play has not shown', () => {
    const table = sampleTable(game);
    playAlone(table, 12);
    const file = fileOf(table);
    expect(createCheckpoint(opened(game, file))).toEqual(createCheckpoint(table));

    const bytes = file + Buffer.from(parseBattleFile(file).update);
    const shown = JSON.stringify(table.timeline.history.moves.map(({ input }) => input));
    const { key, openings } = table.dealer.secrets;
    const salts = Object.values(openings).map(({ salt }) => salt);
    const unshown = salts.filter((salt) => !shown.includes(salt));
    expect(unshown).not.toEqual([]);
    expect([key, ...unshown].filter((secret) => bytes.includes(secret))).toEqual([]);
    for (const { seal } of decksAt(table)) expect(unshown).toContain(openings[seal].salt);
  });

  test('two saved copies that went apart merge with every entry of both', () => {
    const table = sampleTable(game);
    playAlone(table, 5);
    const guest = guestPhone(table, 'guest');
    guest.roll('2D6');
    playAlone(table, 3);
    const merged = opened(game, fileOf(guest), fileOf(table));
    sync(table, guest);
    expect(createCheckpoint(merged)).toEqual(createCheckpoint(table));
  });

  test('from any point a new battle plays on, and holds no secret of a deck still in play', () => {
    const table = sampleTable(game);
    const bot = createRandomBot(game);
    let points = 0;
    for (let move = 0; botMove(table, bot); move++) {
      const { question, state } = table.timeline.match;
      if (question || game.rules.outcome(state) || (move > 4 && move % 41 > 0)) continue;
      const { setup, secrets } = forkState(game, pointOf(table));
      for (const { seal } of decksAt(table)) expect(secrets.openings).not.toHaveProperty(seal);
      const next = carriedTable(game, { setup, secrets });
      playAlone(next, 8);
      expect(next.timeline.history.moves).not.toEqual([]);
      points++;
    }
    expect(points).toBeGreaterThan(3);
  });
});

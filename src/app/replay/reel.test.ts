import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { journalOf } from '../../engine/timeline/journal';
import { games, loadGame } from '../../games/registry';
import { spectate } from '../../client/battle-client';
import { gmPhone, HIT } from '../../client/testing/count';
import { playAlone, sampleTable } from '../../client/testing/samples';
import { reelOf } from './reel';

const reelFor = ({ doc, game }) => reelOf(game, spectate(doc, game).timeline.history);

describe.each(await Promise.all(games.map(({ id }) => loadGame(id))))('$id', (game) => {
  const table = sampleTable(game);
  const { history } = table.timeline;
  const seen = new Map([[0, table.fingerprint]]);
  playAlone(table, Infinity, () => seen.set(history.moves.length, table.fingerprint));

  test('in whatever order stops are visited, each shows what the table showed then', async () => {
    const reel = reelFor(table);
    await fc.assert(
      fc.property(fc.nat(reel.last), (stop) => {
        reel.seek(stop);
        expect(reel.history.match.fingerprint()).toBe(seen.get(reel.history.moves.length));
      }),
      { numRuns: 30 },
    );
  });

  test('the stops tell every line of the game once, in order', () => {
    const told = journalOf(game, table.timeline).filter(({ kind }) => kind === 'game');
    expect(reelFor(table).stops.flatMap(({ lines }) => lines)).toEqual(
      told.map(({ text }) => text),
    );
  });

  test('looking back for a state at rest leaves the reel where it was', async () => {
    const reel = reelFor(table);
    await fc.assert(
      fc.property(fc.nat(reel.last), (stop) => {
        reel.seek(stop);
        const before = reel.history.match.fingerprint();
        expect(reel.stateAtRest().busy).toBeFalsy();
        expect(reel.history.match.fingerprint()).toBe(before);
      }),
      { numRuns: 30 },
    );
  });
});

test('a move shares its stop with its dice, and a move that was undone has none', () => {
  const gm = gmPhone();
  gm.act('h0', HIT);
  expect(reelFor(gm).stops.map(({ moves }) => moves.length)).toEqual([0, 2]);
  gm.undo();
  expect(reelFor(gm).last).toBe(0);
});

test.each([
  [NaN, 0],
  [-3, 0],
  [1.5, 1],
  [Infinity, 1],
])('a stop of %d in the address is read as %d', (asked, found) => {
  const gm = gmPhone();
  gm.act('h0', HIT);
  const reel = reelFor(gm);
  reel.seek(asked);
  expect(reel.at).toBe(found);
});

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import * as Y from 'yjs';
import { seatsAtStart } from '../../engine/match/start';
import { seededRandom } from '../../engine/random';
import { search } from '../../bots/search';
import { REACTION_MS } from '../../games/danmaku/strategy';
import { maps } from '../../games/grid/content/maps';
import { withTeams } from '../../games/grid/position';
import { loadGame } from '../../games/registry';
import { BattleDoc } from '../../sync/battle-doc';
import { beginBattle, BattleClient } from '../../client/battle-client';
import { newDealer } from '../../client/testing/phones';
import { playOpponent } from './opponent';

beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => void vi.useRealTimers());

async function practise(id, { level = 'normal', realDice = false } = {}) {
  const [game, dealer, random] = [await loadGame(id), newDealer('player'), seededRandom(1)];
  const setup = id === 'grid' ? withTeams(maps.small) : game.sample(dealer.seal, random);
  const side = game.sides.at(-1);
  const battle = new BattleDoc(new Y.Doc(), 'phone');
  const seats = seatsAtStart(game.rules, setup);
  beginBattle(
    battle,
    game,
    setup,
    seats.map((seat) => seat.id),
  );
  const now = () => Date.now();
  const table = new BattleClient({ battle, game, dealer, now, realDice: () => realDice });
  const searchMove = async ({ view }) => {
    const { seal, secrets } = newDealer(`worker ${now()}`);
    const input = search(game, structuredClone(view), { playouts: 0, slips: 0, seal, random });
    return { input, openings: secrets.openings };
  };
  const stop = new AbortController();
  void playOpponent({
    table,
    practice: { side, level },
    searchMove,
    now,
    signal: stop.signal,
  });

  const isMine = (seat) => seats.find((one) => one.id === seat).side !== side;
  function move() {
    const { match } = table.timeline;
    const seat = match.waitingFor.find(isMine);
    if (seat === undefined) return;
    if (match.question) return void table.deal();
    const tools = { sight: table.sight([seat]), seal: dealer.seal, random };
    table.act(seat, game.bot.act(match.state, seat, tools));
  }
  return { table, move, stop, moves: table.timeline.history.moves };
}

test('the computer rolls its own dice for a player who uses real ones', async () => {
  const { table, move } = await practise('count', { realDice: true });
  for (let turn = 0; turn < 400 && !table.timeline.match.state.result; turn++) {
    move();
    await vi.advanceTimersByTimeAsync(1000);
  }
  expect(table.timeline.match.state.result).toBeDefined();
}, 60_000);

test('a move that the computer was thinking of is dropped by an undo', async () => {
  const { table, move, moves } = await practise('grid');
  move();
  await vi.advanceTimersByTimeAsync(5000);
  const before = moves.length;
  table.act('red', { type: 'endPhase' });
  await vi.advanceTimersByTimeAsync(300);
  expect(table.undo()).toBeUndefined();
  await vi.advanceTimersByTimeAsync(5000);
  expect(moves).toHaveLength(before);
  expect(table.timeline.match.waitingFor).toEqual(['red']);
});

test('once stopped, the computer writes nothing', async () => {
  const { moves, stop } = await practise('grid');
  await vi.advanceTimersByTimeAsync(300);
  stop.abort();
  await vi.advanceTimersByTimeAsync(5000);
  expect(moves).toEqual([]);
});

test.each(Object.entries(REACTION_MS))(
  'in a duel at the %s level, its first card falls %i ms after the countdown',
  async (level, reaction) => {
    const { table, move } = await practise('danmaku', { level });
    const phase = () => table.timeline.match.state.current.phase;
    await vi.advanceTimersByTimeAsync(5000);
    expect(table.timeline.match.waitingFor).toEqual(['sun', 'moon']);
    while (phase()?.name !== 'battle') {
      move();
      await vi.advanceTimersByTimeAsync(1000);
    }
    const { startsAt } = phase();
    await vi.advanceTimersByTimeAsync(startsAt + reaction - Date.now());
    expect(phase().taps.map(({ time }) => time - startsAt)).toEqual([reaction]);
  },
);

import { describe, expect, test } from 'vitest';
import { decksOf } from '../engine/timeline/final-check';
import { games, loadGame } from '../games/registry';
import { FakeNetwork } from '../transport/testing/fake-network';
import { createRematch, getRematchState, getScore } from './rematch';
import { GroupPhone, runNetwork } from './testing/group-phones';
import { botMove } from './testing/phones';

// Simulated time does not wait for a module to load.
await Promise.all(games.map((listing) => listing.load()));

const SEATS = {
  count: ['gm', 'driver'],
  grid: ['red', 'blue'],
  weiss: ['white', 'black'],
  danmaku: ['sun', 'moon'],
};

/** Each game's way to end a battle in favour of the second seat. */
const ENDINGS = {
  count: { type: 'end', winner: 'party' },
  grid: { type: 'surrender' },
  weiss: { type: 'concede' },
  danmaku: { type: 'concede' },
};

const listSecrets = ({ viewed }) => Object.entries(viewed.store.secrets.openings);
const listRoster = ({ timeline }) =>
  timeline.match.state.units?.flatMap(({ name, role }) => (role === 'guest' ? [] : name.en)).sort();
const listDecks = (phone) =>
  decksOf(phone.viewed.client.timeline).map(
    ({ seal }) => phone.viewed.store.secrets.openings[seal]?.value,
  );

describe.each(games.map(({ id }) => id))('%s', (id) => {
  test('a rematch follows the final check, with the same content under new seals, and keeps the score', async () => {
    const network = new FakeNetwork();
    const run = (ms = 1000) => runNetwork(network, ms);
    const phones = [...'ab'].map((name) => new GroupPhone(network, name));
    const [first, second] = phones;
    const [firstSeat, secondSeat] = SEATS[id];
    const setup = id === 'weiss' ? { paper: false, refresh: 'current' } : undefined;
    const group = await first.sessions.shareBattle(
      await first.startBattle(id, [firstSeat], null, setup),
    );
    await second.sessions.acceptInvitation(group.invitation);
    await run(5000);
    const join = async () => {
      (await second.view(first.viewed.id, group.id)).client.sit(secondSeat);
      await run();
    };
    await join();

    for (const wins of [1, 2]) {
      for (let step = 0; step < 12; step++) {
        phones.some(({ viewed }) => botMove(viewed.client));
        await run(250);
      }
      const { client, id: previous } = first.viewed;
      const [decks, oldSecrets] = [phones.map(listDecks), phones.flatMap(listSecrets)];
      const units = listRoster(client);
      expect(getRematchState(client)).toBe('unavailable');
      expect(client.act(firstSeat, ENDINGS[id])).toBeUndefined();
      await run();
      if (decks[0].length > 0) {
        client.confirm();
        await run();
        expect(createRematch(client, previous)).toBeUndefined();
        second.viewed.client.confirm();
        await run();
      }

      const game = await loadGame(id);
      await first.view(
        await first.sessions.createBattle({ ...createRematch(client, previous), game, group }),
      );
      expect(second.group.findRematch(previous).id).toBe(first.viewed.id);
      await join();
      expect(Object.values(getScore(second.viewed.client).wins)).toEqual([wins]);
      expect(phones.map(listDecks)).toEqual(decks);
      expect(listRoster(second.viewed.client)).toEqual(units);
      const newSeals = phones.flatMap(listSecrets).map(([seal]) => seal);
      expect(newSeals).not.toEqual([]);
      expect(oldSecrets.filter(([seal]) => newSeals.includes(seal))).toEqual([]);
    }
  });
});

import { describe, expect, test } from 'vitest';
import * as Y from 'yjs';
import { Dealer } from '../engine/secrets/dealer';
import { faceBehind, liveHandles, revealsWereTrue, secretShuffler } from '../engine/secrets/deck';
import { journalOf } from '../engine/timeline/journal';
import { loadGame } from '../games/registry';
import { forkBattle } from './fork';
import { tableOfFour } from './testing/count';
import { guestPhone, playTogether } from './testing/phones';
import { decksAt, playAlone, sampleTable } from './testing/samples';

function fork(phone) {
  const doc = new Y.Doc();
  const dealer = new Dealer(forkBattle(phone, doc, () => 0));
  return guestPhone({ game: phone.game, doc }, phone.device, { dealer });
}

test('a fork has the whole journal and every seat, and leaves the shared battle untouched', () => {
  const phones = tableOfFour();
  playTogether(phones, { moves: 10 });
  const [, lone] = phones;
  const before = structuredClone([Y.encodeStateAsUpdate(lone.doc), lone.dealer.secrets]);
  const journal = journalOf(lone.game, lone.timeline);

  const copy = fork(lone);
  expect([Y.encodeStateAsUpdate(lone.doc), lone.dealer.secrets]).toEqual(before);
  expect(journalOf(copy.game, copy.timeline).slice(0, -1)).toEqual(journal);
  expect(copy.seats).toEqual(copy.timeline.seats.map(({ id }) => id));
  expect(copy.findUndoTarget()).toBeUndefined();
  expect(copy.dealer.roll([1000, 1000], 'game')).not.toEqual(
    lone.dealer.roll([1000, 1000], 'game'),
  );
});

describe.each(['weiss', 'danmaku'])('%s', (id) => {
  test('a fork keeps this phone’s hands, tells nothing of the cards to come, and passes the final check', async () => {
    const source = sampleTable(await loadGame(id));
    playAlone(source, 15);
    const copy = fork(source);
    const listFaces = (phone, exposure) =>
      decksAt(phone).flatMap((deck) =>
        liveHandles(deck)
          .filter((handle) => deck.exposure[handle] === exposure)
          .map((handle) =>
            faceBehind(deck, handle, phone.dealer.secrets.openings[deck.seal], secretShuffler),
          ),
      );
    expect(listFaces(source, 'owner')).not.toEqual([]);
    expect(listFaces(copy, 'owner')).toEqual(listFaces(source, 'owner'));
    expect(listFaces(copy, 'nobody')).not.toEqual(listFaces(source, 'nobody'));
    for (const { seal } of decksAt(source))
      expect(seal in copy.dealer.secrets.openings).toBe(false);

    playAlone(copy, 60);
    for (const deck of decksAt(copy)) {
      expect(revealsWereTrue(deck, copy.dealer.secrets.openings[deck.seal])).toBe(true);
    }
  });
});

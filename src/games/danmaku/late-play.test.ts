import { expect, test } from 'vitest';
import { refusals } from '../../engine/refusals';
import { revealsWereTrue } from '../../engine/secrets/deck';
import { guestPhone, sync } from '../../client/testing/phones';
import { fitsOf } from './rules/moves';
import { deckListOf } from './rules/players';
import { duelOf, phonesInBattle, playOf } from './testing/duels';

test('a cut-off duellist’s play is rejected where it lands after another deal', () => {
  const { sun, moon } = phonesInBattle();
  const [fit] = fitsOf(duelOf(moon), 'moon', moon.sight());
  // The same player in a second tab, which has yet to hear of what the first does.
  const staleTab = guestPhone(moon, moon.device, { dealer: moon.dealer });
  staleTab.act('moon', playOf(duelOf(staleTab), 'moon', fit));

  const list = deckListOf(duelOf(moon).players.moon.character);
  moon.act('moon', { type: 'redeal', seal: moon.dealer.seal('moon', list) });
  sync(sun, moon);
  sun.vote(sun.timeline.standing.motions[0].entry.id, true);
  sync(sun, moon, staleTab);

  const rejected = sun.timeline.steps.filter(({ refusal }) => refusal);
  expect(rejected[0]).toMatchObject({
    entry: { body: { type: 'act' } },
    refusal: refusals.otherDeal,
  });
  expect([duelOf(sun).phase.taps, sun.timeline.match.question]).toEqual([[], undefined]);
  const { deck } = duelOf(sun).players.moon;
  expect(revealsWereTrue(deck, moon.dealer.secrets.openings[deck.seal])).toBe(true);
});

import * as v from 'valibot';
import { expect, test } from 'vitest';
import { refusals } from '../engine/refusals';
import { listDueHandovers, unwrapSecrets, wrapSecrets } from './handover';
import { guestPhone, hostPhone, sync } from './testing/phones';
import { TransferNetwork } from './testing/transfers';

const seats = [
  { id: 'captain', name: 'Captain', side: 'home', secret: true },
  { id: 'mate', name: 'Mate', side: 'home', fallback: 'captain', teammateOf: 'captain' },
  { id: 'rival', name: 'Rival', side: 'away' },
];
const rules = { version: 1, setupSchema: v.object({}), start: () => ({}), seats: () => seats };
const game = { id: 'team', rules };

function asked() {
  const captain = hostPhone(game, () => ({}), ['captain']);
  const mate = guestPhone(captain, 'mate');
  mate.sit('mate');
  sync(captain, mate);
  const vote = (agree) => {
    captain.vote(captain.timeline.standing.motions[0].entry.id, agree);
    sync(captain, mate);
  };
  const due = () => listDueHandovers(captain.timeline.standing.handovers, 'host', captain.dealer);
  return { captain, mate, vote, due };
}

test('a teammate’s seat is taken only with the captain’s consent', () => {
  const { mate, vote, due } = asked();
  expect(mate.seats).toEqual([]);
  vote(false);
  expect([mate.seats, due()]).toEqual([[], []]);
});

test('nobody joins a team that has no captain', () => {
  expect(hostPhone(game, () => ({}), ['rival']).sit('mate')).toBe(refusals.captainFirst);
});

test('a teammate is owed the team’s secrets, later ones too, until they leave', () => {
  const { captain, mate, vote, due } = asked();
  vote(true);
  const [ours, theirs] = ['captain', 'rival'].map((seat) => captain.dealer.seal(seat, seat));
  expect(unwrapSecrets(mate.dealer, wrapSecrets(captain.dealer, due()[0]))).toBe(true);
  expect(mate.sight().opening(ours).value).toBe('captain');
  expect(mate.dealer.secrets.openings[theirs]).toBeUndefined();

  mate.stand('mate');
  sync(captain, mate);
  expect([due(), mate.dealer.secrets.openings]).toEqual([[], {}]);
});

test('once the captain’s seat has moved, its new holder sends the teammates new secrets', async () => {
  const { captain, mate, vote } = asked();
  vote(true);
  const successor = guestPhone(captain, 'successor');
  const phones = [captain, mate, successor];
  successor.sit('captain', [captain.device]);
  sync(...phones);
  vote(true);
  sync(...phones);
  const seal = successor.dealer.seal('captain', 'a new deployment');
  await new TransferNetwork(() => phones).transferAll(phones);
  expect(phones.map((phone) => seal in phone.dealer.secrets.openings)).toEqual([false, true, true]);
});

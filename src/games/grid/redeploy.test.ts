import { expect, test } from 'vitest';
import { seededRandom } from '../../engine/random';
import {
  botMove,
  guestPhone,
  hostPhone,
  seatGuests,
  sync,
  takeOver,
} from '../../client/testing/phones';
import { game } from './game';
import { defaultDeployment, rosterOf } from './rules/deployment';

test('a successor lays out a lost deployment that the table waits to open, with the other team’s consent', () => {
  const red = hostPhone(game, (seal) => game.sample(seal, seededRandom(1)), ['red']);
  const [blue] = seatGuests(red, ['blue']);
  const getState = () => blue.timeline.match.state;
  const deploy = (phone, team, type, posts = defaultDeployment(getState(), team)) =>
    phone.act(team, { type, seal: phone.dealer.seal(team, posts) });
  for (const phone of [red, blue, blue, red]) {
    botMove(phone);
    sync(red, blue);
  }
  expect(deploy(red, 'red', 'redeploy')).toBeDefined();
  deploy(red, 'red', 'deploy');
  sync(red, blue);
  deploy(blue, 'blue', 'deploy');
  expect(blue.timeline.match.question).toMatchObject({ kind: 'opening', seat: 'red' });

  const successor = guestPhone(blue, 'successor');
  takeOver(successor, 'red', blue);
  const [leader, second, ...rest] = defaultDeployment(getState(), 'red');
  deploy(successor, 'red', 'redeploy', [second, leader, ...rest]);
  sync(successor, blue);
  expect(getState().turn).toBe(0);
  blue.vote(blue.timeline.standing.motions[0].entry.id, true);
  sync(successor, blue);
  expect([getState().turn, rosterOf(getState(), 'red')[0].cell]).toEqual([1, second]);
});

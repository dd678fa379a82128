import { expect, test } from 'vitest';
import { hostPhone } from '../../../client/testing/phones';
import { game } from '../game';
import { duelOf } from '../testing/duels';

function referee() {
  const phone = hostPhone(game, () => ({ mode: 'paper' }), ['sun']);
  const act = (type, fields) => phone.act('sun', { type, ...fields });
  const goTo = (step) => {
    do act('next');
    while (duelOf(phone).step !== step);
  };
  return { paper: () => duelOf(phone), act, goTo };
}

test('accidents count only at the check, and climb the ladder of 3, 6 and the game', () => {
  const { paper, act, goTo } = referee();
  expect(act('accident', { who: 'moon' }).en).toMatch(/only at the check/);
  goTo('check');
  const lives = [1, 2, 3].map(() => act('accident', { who: 'moon' }) ?? paper().players.moon.life);
  expect(lives).toEqual([17, 11, 11]);
  act('next');
  expect(paper().result).toEqual({ winner: 'sun', reason: 'accidents' });
});

test('effects alternate from the first player until two passes in a row', () => {
  const { paper, act, goTo } = referee();
  goTo('before');
  const turns = ['pass', 'resolve', 'pass'].map((deed) => act(deed) ?? paper().order.turn);
  expect([...turns, paper().step]).toEqual(['moon', 'sun', 'moon', 'before']);
  act('pass');
  expect(paper().step).toBe('battle');
});

test('a new round changes the first player and brings a short deck to the floor', () => {
  const { paper, act, goTo } = referee();
  goTo('after');
  act('tally', { who: 'sun', what: 'deck', by: -13 });
  goTo('start');
  expect(paper()).toMatchObject({ round: 2, first: 'moon', players: { sun: { deck: 7 } } });
  act('next');
  expect(paper()).toMatchObject({ order: { turn: 'moon' }, players: { sun: { deck: 10 } } });
});

test('damage that takes both lives is a draw, whichever is entered first', () => {
  const { paper, act, goTo } = referee();
  goTo('damage');
  for (const who of ['sun', 'moon']) act('tally', { who, what: 'life', by: -20 });
  act('next');
  expect(paper().result).toEqual({ reason: 'life' });
});

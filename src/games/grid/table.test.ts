// The grid battle on several phones: what each is sent, and who must agree.
import { describe, expect, test } from 'vitest';
import * as Y from 'yjs';
import { guestPhone, hostPhone, playTogether, seatGuests, sync } from '../../client/testing/phones';
import { maps } from './content/maps';
import { caretaker, sampleTeams } from './content/samples';
import { stats } from './content/stats';
import { game } from './game';
import { withTeams } from './position';
import { enlistment } from './roster';
import { defaultDeployment } from './rules/deployment';
import { knownAbility } from './rules/orders';

const stateOf = (phone) => phone.timeline.match.state;
const bytesOf = (phone) => Buffer.from(Y.encodeStateAsUpdate(phone.doc));
const deploy = (phone, team, posts = defaultDeployment(stateOf(phone), team)) =>
  phone.act(team, { type: 'deploy', seal: phone.dealer.seal(team, posts) });

function twoPhones(setup = maps.small) {
  const red = hostPhone(game, () => setup, ['red']);
  return [red, ...seatGuests(red, ['blue'])];
}

function enlisted() {
  const [red, blue] = twoPhones();
  red.act('red', enlistment(sampleTeams.red, 'red', red.dealer.seal));
  blue.act('blue', enlistment(sampleTeams.blue, 'blue', blue.dealer.seal));
  sync(red, blue);
  red.act('red', { type: 'approve', team: 'blue' });
  blue.act('blue', { type: 'approve', team: 'red' });
  sync(red, blue);
  return [red, blue];
}

describe('secrets', () => {
  test('a deployment is not sent until both teams have committed', () => {
    const [red, blue] = enlisted();
    deploy(red, 'red');
    sync(red, blue);
    const seal = stateOf(blue).teams.red.deployment;
    const { salt } = red.sight().opening(seal);
    expect(bytesOf(blue).includes(salt)).toBe(false);
    expect(stateOf(blue).units.filter(({ place }) => place === 'map')).toEqual([]);

    deploy(blue, 'blue');
    sync(red, blue);
    expect(bytesOf(blue).includes(salt)).toBe(true);
    expect(stateOf(blue).units.filter(({ place }) => place === 'map')).toHaveLength(12);
  });

  test('an unused secret ability is never sent, even when the battle is over', () => {
    const [red, blue] = enlisted();
    const idle = {
      act: (state, ...rest) =>
        state.turn > 0 ? { type: 'endPhase' } : game.bot.act(state, ...rest),
    };
    playTogether([red, blue], { bot: idle });
    expect(stateOf(blue).result).toBeDefined();
    const rei = stateOf(blue).units[4];
    expect(knownAbility(rei, red.sight()).name.en).toBe('Haunted House');
    expect(knownAbility(rei, blue.sight())).toBeUndefined();
    expect(['Haunted House', 'Bonfire'].map((name) => bytesOf(blue).includes(name))).toEqual([
      false,
      true,
    ]);
  });

  test.each([[[22, 1, 11, 21, 31, 41, null, null, null, null, null, null]], ['anything']])(
    'a sealed deployment that breaks the rules gives way to the standard one: %j',
    (posts) => {
      const [red, blue] = enlisted();
      deploy(red, 'red', posts);
      deploy(blue, 'blue');
      sync(red, blue);
      expect([stateOf(blue).turn, stateOf(blue).units[0].cell]).toEqual([1, 20]);
    },
  );
});

test('a successor whose team’s phone is gone deploys again, and the battle begins', () => {
  const [red, blue] = enlisted();
  deploy(red, 'red');
  sync(red, blue);
  const heir = guestPhone(blue, 'heir');
  heir.sit('red', [blue.device]);
  sync(heir, blue);
  blue.vote(blue.timeline.standing.motions[0].entry.id, true);
  deploy(blue, 'blue');
  sync(heir, blue);
  expect(heir.timeline.match.question.kind).toBe('opening');

  blue.undo();
  sync(heir, blue);
  heir.vote(heir.timeline.standing.motions[0].entry.id, true);
  deploy(heir, 'red');
  sync(heir, blue);
  deploy(blue, 'blue');
  sync(heir, blue);
  expect(stateOf(heir).turn).toBe(1);
});

describe('who decides', () => {
  test('a roster over budget is refused, and a team cannot approve its own', () => {
    const [red] = twoPhones();
    const greedy = sampleTeams.red.members.with(1, {
      name: 'Greedy',
      stats: stats(20, 5, 6, 0, 0),
    });
    expect(red.act('red', enlistment({ name: 'X', members: greedy }, 'red')).en).toBe(
      'Greedy: The stats total 31, and the budget is 30.',
    );
    red.act('red', enlistment(sampleTeams.red, 'red'));
    expect(red.act('red', { type: 'approve', team: 'red' }).en).toMatch(/the other team/);
  });

  test('without a GK, a correction waits for the other team', () => {
    const [red, blue] = twoPhones(withTeams(maps.small));
    playTogether([red, blue], { moves: 2 });
    red.act('red', { type: 'score', team: 'red', dp: 3 });
    sync(red, blue);
    expect(stateOf(red).teams.red.dp).toBe(0);
    blue.vote(blue.timeline.standing.motions[0].entry.id, true);
    sync(red, blue);
    expect(stateOf(red).teams.red.dp).toBe(3);
  });

  test('a GK corrects alone, and plays the neutral piece through a whole game', () => {
    const gk = hostPhone(game, () => ({ ...maps.standard, keeper: true }), ['gk']);
    const phones = [gk, ...seatGuests(gk, ['red', 'blue'])];
    gk.act('gk', { type: 'add', side: 'neutral', recruit: caretaker, cell: 13 });
    sync(...phones);
    playTogether(phones);
    const events = gk.timeline.history.moves.flatMap((move) => move.events);
    expect(events).toContainEqual({ type: 'phase', turn: 1, side: 'neutral' });
    expect(stateOf(gk).result).toBeDefined();
    expect(new Set(phones.map(({ fingerprint }) => fingerprint)).size).toBe(1);
  });
});

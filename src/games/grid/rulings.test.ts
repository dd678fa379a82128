// Rulings and undo, as a phone that plays both teams makes them.
import { describe, expect, test } from 'vitest';
import { linesOf } from '../../engine/timeline/journal';
import { hostPhone } from '../../client/testing/phones';
import { maps } from './content/maps';
import { caretaker, sampleTeams } from './content/samples';
import { reasons } from './i18n/reasons';
import { game } from './game';
import { readPosition, withTeams } from './position';
import { defaultDeployment } from './rules/deployment';

const getState = (phone) => phone.timeline.match.state;
const createPhone = (createSetup) => hostPhone(game, createSetup, ['red', 'blue']);
const deployTeam = (phone, team) =>
  phone.act(team, {
    type: 'deploy',
    seal: phone.dealer.seal(team, defaultDeployment(getState(phone), team)),
  });
const ruleStamina = (phone, who, stamina) =>
  phone.act('blue', { type: 'correct', who, changes: { stats: { stamina } } });

describe('a passive special', () => {
  function createPhoneBeforeDeployment() {
    const [leader, ...others] = sampleTeams.red.members;
    const ability = {
      ...{ name: 'Omen', type: 'special', style: 'passive', targets: 'self', rate: 100 },
      ...{ effects: [], text: 'The floor tilts.' },
    };
    const red = { name: 'Seers', members: [{ ...leader, ability }, ...others] };
    return createPhone(() => withTeams(maps.small, { ...sampleTeams, red }));
  }

  function createPhoneAtRuling() {
    const phone = createPhoneBeforeDeployment();
    for (const team of ['red', 'blue']) deployTeam(phone, team);
    expect(getState(phone)).toMatchObject({ turn: 0, busy: 'ruling' });
    return phone;
  }

  test('takes a ruling before the first turn, which then begins with it', () => {
    const phone = createPhoneAtRuling();
    expect(ruleStamina(phone, 1, 2)).toBeUndefined();
    phone.answer([0]);
    expect(getState(phone).turn).toBe(1);
    expect(getState(phone).units[1].stats.stamina).toBe(2);
  });

  test.each([
    [{ type: 'score', team: 'red', dp: 1 }],
    [{ type: 'add', side: 'red', recruit: caretaker, cell: 2 }],
    [{ type: 'wall', cell: 0, stands: true }],
  ])('allows $type, which is refused before the deployment', (ruling) => {
    expect([reasons.notBegun, reasons.homeStaysClear]).toContainEqual(
      createPhoneBeforeDeployment().act('blue', ruling),
    );
    expect(createPhoneAtRuling().act('blue', ruling)).toBeUndefined();
  });
});

test.each(['before', 'with', 'after'])(
  'a death by a ruling does not set off a counter that fires %s death',
  (timing) => {
    const ability = {
      ...{ name: 'Last word', type: 'instant', style: 'counter', rate: 100, targets: 'all' },
      ...{ effects: [{ kind: 'damage', amount: 3 }], counter: { trigger: 'death', timing } },
    };
    const characters = [
      { name: 'Armed', side: 'red', at: 'B2', ability },
      { name: 'Enemy', side: 'blue', at: 'B2', stats: { stamina: 9 } },
      { name: 'Ally', side: 'red', at: 'A1' },
    ];
    const phone = createPhone((seal) => readPosition({ turn: 2, characters }, seal));
    phone.act('red', { type: 'use', who: 0, path: [] });
    expect(getState(phone).units[0].armed).toBeDefined();
    ruleStamina(phone, 0, 0);
    const [armed, enemy] = getState(phone).units;
    expect([armed.dead, enemy.stats.stamina, getState(phone).teams.blue.dp]).toEqual([true, 9, 1]);
  },
);

test('Blue’s undo takes back Blue’s move, and the journal names Blue', () => {
  const phone = createPhone(() => withTeams(maps.small));
  for (const team of ['red', 'blue']) deployTeam(phone, team);
  phone.act('red', { type: 'endPhase' });
  const { id } = getState(phone).units.find(({ side }) => side === 'blue');
  phone.act('blue', { type: 'wait', who: id, path: [] });
  phone.undo('blue');
  const [line] = linesOf(game, phone.timeline, phone.timeline.steps.at(-1));
  expect(line.text.en).toMatch(/^Blue /);
  expect([getState(phone).phase, getState(phone).units[id].acted]).toEqual(['blue', false]);
});

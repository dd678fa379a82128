import { expect, test } from 'vitest';
import { importText } from '../../content/import';
import { newDealer } from '../../client/testing/phones';
import { sampleTeams } from './content/samples';
import { catalogue } from './catalogue';
import { teamKind } from './kinds';
import { enlistment, rosterOf } from './roster';

const readRoster = (file) => importText(JSON.stringify(file), [catalogue])[0].value;

const [leader, burner] = sampleTeams.red.members;

test('a saved team reads back as it was', () => {
  expect(readRoster(JSON.parse(JSON.stringify(sampleTeams.red)))).toEqual(sampleTeams.red);
});

test.each([
  [{ ...burner, stats: { ...burner.stats, attack: 'six' } }, /^members\.0\.stats\.attack/],
  [{ ...burner, abilty: {} }, /^members\.0\.abilty/],
])('a team file with a fault is refused by name', (member, reason) => {
  expect(() => readRoster({ name: 'Team', members: [member] })).toThrow(reason);
});

test('a team with an ability that the rules refuse is let in, with the fault named', () => {
  const member = { ...burner, ability: { ...burner.ability, targets: 'one' } };
  const [fault] = teamKind.faults(readRoster({ name: 'Team', members: [member] }));
  expect(fault.en).toMatch(/^Hibana: A field targets all/);
});

test('a secret ability is enlisted as a seal, unless it is a passive', () => {
  const members = [leader, burner].map((member) => ({ ...member, secret: true }));
  const { roster } = enlistment({ name: 'Team', members }, 'red', () => 'seal');
  expect(roster.map(({ ability }) => ability)).toEqual([leader.ability, 'seal']);
});

const createUnit = (member, overrides) => ({
  ...member,
  role: 'starter',
  leader: false,
  full: member.stats,
  ...overrides,
});

test('a team that is kept from a battle is unhurt, led by its leader, and without guests', () => {
  const units = [
    createUnit(burner, { stats: { ...burner.stats, stamina: 0 } }),
    createUnit(leader, { leader: true }),
    createUnit(burner, { role: 'guest' }),
  ];
  expect(rosterOf('Team', units, newDealer('').sight([])).members).toEqual([leader, burner]);
});

test.each([
  ['red', { ...burner, secret: true }],
  ['blue', { ...burner, ability: undefined }],
])('a kept red team has its secret abilities only for red: as %s', (seat, expected) => {
  const dealer = newDealer('');
  const units = [createUnit(burner, { ability: dealer.seal('red', burner.ability) })];
  expect(rosterOf('Team', units, dealer.sight([seat])).members).toEqual([expected]);
});

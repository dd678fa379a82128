import { expect, test } from 'vitest';
import { statuses } from '../content/statuses';
import { createCombatant, createSetup } from '../testing/arbitraries';
import { startMatch } from '../testing/fight';
import { rules } from './ruleset';
import { actorOf } from './stack';

const setHp = (who, hp) => ({ type: 'correct', who, changes: { hp } });
const ADD_ENEMY = { type: 'add', combatant: createCombatant('Newcomer', 'enemy') };

function startDuel(overrides) {
  const combatants = [createCombatant('Ren', 'party'), createCombatant('Imp', 'enemy')];
  const { state, act } = startMatch(createSetup(combatants, overrides));
  const passTurn = () =>
    act(rules.waitingFor(state)[0], {
      type: 'pass',
      who: state.combatants.indexOf(actorOf(state)),
    });
  return {
    state,
    passTurn,
    actAsGm: (...actions) => actions.flatMap((action) => act('gm', action)),
  };
}

const setPresence = (presence) => ({ type: 'correct', who: 1, changes: { presence } });
const END = { type: 'end', winner: 'party' };

test.each([
  ['added after a wipe-out', setHp(1, 0), ADD_ENEMY, 'Newcomer'],
  ['revived after a wipe-out', setHp(1, 0), setHp(1, 3), 'Imp'],
  ['returned after its flight', setPresence('fled'), setPresence('present'), 'Imp'],
  ['added after the GM’s ending', END, ADD_ENEMY, 'Newcomer'],
  [
    'brought after a defeat',
    setHp(0, 0),
    { type: 'bring', combatant: createCombatant('Mio', 'party'), who: 0 },
    'Mio',
  ],
])('a character %s resumes the battle, and acts', (_, ending, entrance, name) => {
  const { state, actAsGm, passTurn } = startDuel();
  actAsGm(ending);
  expect(state.result).toBeDefined();
  expect(actAsGm(entrance)).toContain('The battle resumes.');
  expect([passTurn(), passTurn(), passTurn()].flat().join()).toContain(`${name} passes`);
});

test('a battle that ended at a round’s end resumes with the next round, and statuses act once', () => {
  const { state, actAsGm, passTurn } = startDuel();
  actAsGm(setHp(1, 2), ...[0, 1].map((who) => ({ type: 'tag', who, status: statuses.poison })));
  passTurn();
  passTurn();
  expect(state.result).toEqual({ winner: 'party', reason: 'wiped' });
  actAsGm(setHp(1, 5));
  expect(state).toMatchObject({ result: undefined, round: 2, combatants: [{ hp: 8 }, { hp: 5 }] });
});

test('a newcomer after the last round gets one more round', () => {
  const { state, actAsGm, passTurn } = startDuel({ maxRounds: 1 });
  passTurn();
  passTurn();
  actAsGm(ADD_ENEMY);
  expect(state).toMatchObject({ result: undefined, round: 2, maxRounds: 2, count: 8 });
});

test('the result stands while the losing side has nobody to fight', () => {
  const { state, actAsGm } = startDuel();
  actAsGm(setHp(1, 0));
  expect(actAsGm({ type: 'add', combatant: createCombatant('Mio', 'party') })).toHaveLength(1);
  expect(state.result).toEqual({ winner: 'party', reason: 'wiped' });
});

test('a correction that brings nobody in leaves the GM’s ending as it is', () => {
  const { state, actAsGm } = startDuel();
  actAsGm(END, setHp(0, 4));
  expect(state.result).toEqual({ winner: 'party', reason: 'called' });
});

test('a side that is revived while the other is wiped out wins', () => {
  const { state, actAsGm } = startDuel();
  actAsGm(setHp(1, 0), setHp(0, 0), setHp(1, 1));
  expect(state.result).toEqual({ winner: 'enemy', reason: 'wiped' });
});

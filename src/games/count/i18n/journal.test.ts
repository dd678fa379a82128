import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { en } from '../../../engine/text';
import { getDisplayName } from '../rules/names';
import { rules } from '../rules/ruleset';
import { isFighting } from '../rules/state';
import {
  cardArbitrary,
  createCombatant,
  createSetup,
  statusArbitrary,
} from '../testing/arbitraries';
import { startMatch } from '../testing/fight';

const PRESENCES = { 'In the battle': 'present', Fled: 'fled', Surrendered: 'surrendered' };

const getRecord = ({ hp, maxHp, actionValue, presence, statuses }) => ({
  ...{ hp, maxHp, actionValue, presence, isIncapacitated: hp === 0 },
  statuses: new Set(statuses.map(({ name }) => en(name))),
});

const getRecords = (state) =>
  Object.fromEntries(
    state.combatants.map((one) => [en(getDisplayName(state, one)), getRecord(one)]),
  );

/** Updates `sheet` as a reader of one English line would, and checks the line's arithmetic. */
function applyLine(sheet, line) {
  const { records } = sheet;
  const handlers = [
    [/^(?:Round|The GM corrects the round to) (\d+)/, (round) => (sheet.round = Number(round))],
    [/^(The \w+ wins|A draw)/, () => (sheet.isOver = true)],
    [/^The battle resumes/, () => (sheet.isOver = false)],
    [
      /^(.+) (takes|recovers) (\d+).*HP (\d+)\)/,
      (name, verb, amount, hp) => {
        const change = verb === 'takes' ? -amount : Number(amount);
        records[name].hp = Math.max(0, records[name].hp + change);
        expect(Number(hp), line).toBe(records[name].hp);
      },
    ],
    [/^(.+) is incapacitated/, (name) => (records[name].isIncapacitated = true)],
    [/^(.+) is back up/, (name) => (records[name].isIncapacitated = false)],
    [/^(.+) gains (\w+)/, (name, status) => records[name].statuses.add(status)],
    [/^(\w+) ends for (.+)\./, (status, name) => records[name].statuses.delete(status)],
    [/^(.+) flees/, (name) => (records[name].presence = 'fled')],
    [/^(.+) surrenders/, (name) => (records[name].presence = 'surrendered')],
    [
      /^The GM corrects (.+): (.*)\./,
      (name, list) => {
        for (const item of list.split(', ')) {
          const [, label, number] = /^(.*?) ?(-?\d*)$/.exec(item);
          const key = { HP: 'hp', 'Maximum HP': 'maxHp', 'Base action value': 'actionValue' }[
            label
          ];
          if (key) records[name][key] = Number(number);
          if (label in PRESENCES) records[name].presence = PRESENCES[label];
        }
      },
    ],
  ];
  for (const [pattern, handle] of handlers) {
    const match = pattern.exec(line);
    if (match) handle(...match.slice(1));
  }
}

function expectEndingCounts(state, line) {
  const losers = state.combatants.filter(({ side }) => side !== state.result.winner);
  const countLosers = (presence) => losers.filter((one) => one.presence === presence).length;
  const countStated = (word, wholeSide) =>
    line.includes(wholeSide) ? losers.length : Number(line.match(`(\\d+) ${word}`)?.[1] ?? 0);
  expect(losers.filter(isFighting)).toEqual([]);
  expect([
    countStated('incapacitated', 'nobody left standing'),
    countStated('fled', 'has fled'),
    countStated('surrendered', 'has surrendered'),
  ]).toEqual(Object.values(PRESENCES).map(countLosers));
}

const who = fc.nat(5);
const stepArbitrary = fc.oneof(
  { weight: 6, arbitrary: fc.nat() },
  {
    weight: 4,
    arbitrary: fc.record({
      type: fc.constant('correct'),
      who,
      changes: fc.record(
        {
          hp: fc.constantFrom(0, 4, 50),
          maxHp: fc.constantFrom(3, 12),
          actionValue: fc.constantFrom(2, 15),
          value: fc.constantFrom(-4, 3, 60),
          presence: fc.constantFrom(...Object.values(PRESENCES)),
        },
        { requiredKeys: [] },
      ),
    }),
  },
  fc.record({ type: fc.constant('tag'), who, status: statusArbitrary }),
  fc.record({ type: fc.constant('round'), round: fc.constantFrom(1, 5) }),
);

test('the journal alone gives the state’s HP, statuses, presence, round and result', async () => {
  const hands = fc.array(cardArbitrary, { minLength: 2, maxLength: 4 });
  const steps = fc.array(stepArbitrary, { minLength: 20, maxLength: 40 });
  await fc.assert(
    fc.property(hands, steps, (hand, actions) => {
      const combatants = ['party', 'enemy'].flatMap((side) =>
        [9, 8, 8].map((actionValue) => createCombatant('Twin', side, { actionValue, hand })),
      );
      // With the count stepped by the GM, no round starts between a correction and its check.
      const { state, act } = startMatch(createSetup(combatants, { stepping: true, maxRounds: 5 }));
      const sheet = { round: 1, isOver: false, records: getRecords(state) };
      for (const step of actions) {
        const [seat] = typeof step === 'number' ? rules.waitingFor(state) : ['gm'];
        if (!seat) continue;
        const legal = rules.legalActions(state, seat);
        const action = typeof step === 'number' ? legal[step % legal.length] : step;
        const lines = act(seat, action);
        for (const line of lines) applyLine(sheet, line);
        expect(sheet).toEqual({
          round: state.round,
          isOver: !!state.result,
          records: getRecords(state),
        });

        const statedValue = /(?:Action value now|acts at count) (-?\d+)/.exec(lines.join())?.[1];
        if (statedValue && !lines.some((line) => line.startsWith('Round'))) {
          expect(Number(statedValue)).toBe(state.combatants[action.who].value);
        }
        const ending = lines.find((line) => / wins\./.test(line));
        if (ending) expectEndingCounts(state, ending);
      }
    }),
    { numRuns: 200 },
  );
});

const correct = (who, changes) => ['gm', { type: 'correct', who, changes }];
const createSkirmish = (hand = []) =>
  startMatch(
    createSetup([
      createCombatant('Ren', 'party', { hand }),
      ...['Imp', 'Rat', 'Bat', 'Elf'].map((name) => createCombatant(name, 'enemy')),
    ]),
  );

test('a correction is recorded with the values that took effect', () => {
  const { act } = createSkirmish();
  expect(act(...correct(1, { hp: 99 }))).toEqual(['The GM corrects Imp: HP 10.']);
  expect(act(...correct(1, { maxHp: 4 }))).toEqual(['The GM corrects Imp: HP 4, Maximum HP 4.']);
  act(...correct(1, { hp: 0 }));
  expect(act(...correct(1, { value: 5 }))).toEqual(['The GM corrects Imp: Action value now 0.']);
  expect(act(...correct(1, { hp: 1, value: 5 })).at(-1)).toBe(
    'Imp is back up, and acts at count 5.',
  );
});

test('an ending with several causes counts each', () => {
  const { act } = createSkirmish();
  act(...correct(1, { presence: 'fled' }));
  const lines = [2, 3, 4].flatMap((who) => act(...correct(who, { hp: 0 })));
  expect(lines.at(-1)).toBe(
    'The party wins. The enemy can no longer fight: 3 incapacitated, 1 fled.',
  );
});

test('a hit and a miss both state the threshold', () => {
  const card = { name: 'Lunge', cost: 1, target: 'enemy', range: 1, damage: '1D6' };
  const { act } = createSkirmish([2, 6].map((threshold) => ({ ...card, threshold })));
  const play = (slot) => act('h0', { type: 'play', who: 0, slot, target: 1 }).at(-1);
  expect(play(0)).toBe('Imp takes 4 (2 off the roll, HP 6).');
  act(...correct(0, { value: 8 }));
  expect(play(1)).toBe('It misses Imp: 6 does not exceed 6.');
});

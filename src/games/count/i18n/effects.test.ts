import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../../../engine/lists';
import { statuses } from '../content/statuses';
import { cardKind } from '../kinds';
import { rules } from '../rules/ruleset';
import {
  cardArbitrary,
  createCombatant,
  createSetup,
  statusArbitrary,
} from '../testing/arbitraries';
import { startMatch } from '../testing/fight';
import { describeCard } from './effects';

/** Every die shows its highest face. */
const evaluateAmount = (amount) => amount?.split('D').reduce((product, part) => product * part, 1);

/** What a player learns from the English text of a card. It reads no field of the card. */
function parseFace(text) {
  const capture = (pattern) => pattern.exec(text)?.[1];
  const captureAmount = (pattern) => evaluateAmount(capture(pattern));
  return {
    isSelf: !/^(One|Every|Your whole)/.test(text),
    isHostile: /^(One|Every) (incapacitated )?opponent/.test(text),
    isRevivalOnly: /^(One|Every) incapacitated/.test(text),
    range: captureAmount(/in range (\d+)/),
    damage: captureAmount(/Deals (\w+)/),
    threshold: captureAmount(/− (\d+); 0 or less misses/),
    heal: captureAmount(/(?:Heals|heals the target) (\w+)/),
    revive: captureAmount(/evives with (\w+) HP/),
    cures: text.includes('Ends harmful statuses'),
    status: Object.values(statuses).find(({ name }) => text.includes(`${name.en} (`)),
    exit: /[Ff]lees/.test(text) ? 'fled' : /urrenders/.test(text) ? 'surrendered' : undefined,
    move: captureAmount(/ove up to (\d+)/),
  };
}

function isEligible(face, user, target) {
  if (face.isSelf) return target === user;
  if (face.isHostile === (target.side === user.side)) return false;
  if (Math.abs(target.place - user.place) > (face.range ?? Infinity)) return false;
  if (target.hp > 0) return !face.isRevivalOnly;
  return Boolean(face.revive ?? (face.heal && !(face.damage && face.isHostile)));
}

function applyFace(face, target) {
  if (face.damage <= face.threshold) return;
  const wasIncapacitated = target.hp === 0;
  if (face.damage && !wasIncapacitated) {
    const armour = sum(target.statuses.map((status) => status.armour ?? 0));
    const dealt = Math.max(0, face.damage - (face.threshold ?? 0) - armour);
    target.hp = Math.max(0, target.hp - dealt);
    if (target.hp === 0) return;
  }
  const recovery = (wasIncapacitated ? face.revive : undefined) ?? face.heal ?? 0;
  target.hp = Math.min(target.maxHp, target.hp + recovery);
  if (face.cures) target.statuses = target.statuses.filter(({ harmful }) => !harmful);
  if (face.status) {
    const others = target.statuses.filter(({ name }) => name.en !== face.status.name.en);
    target.statuses = [...others, face.status];
  }
  const isHeld = face.exit === 'fled' && target.statuses.some(({ binds }) => binds);
  if (face.exit && !isHeld) target.presence = face.exit;
}

const conditionArbitrary = fc.record({
  hp: fc.constantFrom(0, 2, 6, 10),
  place: fc.integer({ min: 0, max: 3 }),
  statuses: fc.uniqueArray(statusArbitrary, { maxLength: 2 }),
});

const getOutcome = ({ hp, place, presence, statuses }) => ({ hp, place, presence, statuses });

test('a card targets and does exactly what its text says', async () => {
  const conditions = fc.array(conditionArbitrary, { minLength: 4, maxLength: 4 });
  await fc.assert(
    fc.property(cardArbitrary, conditions, (card, [first, second, third, fourth]) => {
      // With the count stepped by the GM, no round ends after the card.
      const setup = createSetup(
        [
          createCombatant('User', 'party', { hp: 5, actionValue: 20, hand: [card] }),
          createCombatant('Ally', 'party', first),
          createCombatant('Friend', 'party', second),
          createCombatant('Foe', 'enemy', third),
          createCombatant('Rival', 'enemy', { ...fourth, hp: fourth.hp || 1 }),
        ],
        { stepping: true },
      );
      const face = parseFace(describeCard(card).en);
      const initial = startMatch(setup).state;
      const [user] = initial.combatants;
      const eligible = [...initial.combatants.keys()].filter((index) =>
        isEligible(face, user, initial.combatants[index]),
      );
      const destinations = [0, 1, 3].filter((place) => Math.abs(place - user.place) <= face.move);
      const picks = face.range !== undefined ? eligible : eligible.length > 0 ? [undefined] : [];
      const plays = rules.legalActions(initial, 'h0').filter(({ type }) => type === 'play');
      expect(new Set(plays.map(({ target, to }) => [target, to].join()))).toEqual(
        new Set(
          picks.flatMap((target) =>
            (face.move ? destinations : [undefined]).map((to) => [target, to].join()),
          ),
        ),
      );

      for (const play of plays) {
        const { state, act } = startMatch(setup);
        const expected = structuredClone(state.combatants);
        const targets = play.target === undefined ? eligible : [play.target];
        for (const index of targets) applyFace(face, expected[index]);
        expected[0].place = play.to ?? user.place;
        act('h0', play);
        expect(state.combatants.map(getOutcome)).toEqual(expected.map(getOutcome));
      }
    }),
    { numRuns: 1000 },
  );
});

test('the Japanese text of a card has the same numbers as the English', async () => {
  const getNumbers = (text) => (text.replace('1体', '').match(/\d+/g) ?? []).toSorted();
  await fc.assert(
    fc.property(cardArbitrary, (card) => {
      const { en, ja } = describeCard(card);
      expect(getNumbers(ja)).toEqual(getNumbers(en));
    }),
  );
});

test('a new card has no effect that its author did not choose', () => {
  const card = { ...cardKind.blank, target: 'ally', heal: '1D6' };
  expect(describeCard(card).en).toBe('One ally in range 1. Heals 1D6.');
  expect(cardKind.faults(card)).toEqual([]);
});

test.each([
  [{ target: 'ally', damage: '1' }, 'damage goes to your own side'],
  [{ target: 'enemies', heal: '1' }, 'healing goes to the opponent'],
  [{ target: 'self', revive: '1' }, 'cannot revive its user'],
])('the card %j gets a warning', (fields, expected) => {
  const warnings = cardKind.faults({ ...cardKind.blank, ...fields }).map(({ en }) => en);
  expect(warnings).toEqual([expect.stringContaining(expected)]);
});

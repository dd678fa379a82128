import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { playOut, createRandomBot } from '../../../bots/playout';
import { pick, seededRandom } from '../../../engine/random';
import { newDealer } from '../../../client/testing/phones';
import { maps } from '../content/maps';
import { game } from '../game';
import { enlistment } from '../roster';
import { roster } from '../testing/arbitraries';
import { BOOSTABLE } from './ability';
import { statOf } from './influence';
import { enlist } from './muster';
import { setupSchema } from './state';

/** Uses an ability where it can, so that the map fills with effects. */
const eager = {
  act(state, seat, tools) {
    const legal = game.rules.legalActions(state, seat, tools.sight);
    const uses = legal.filter(({ type }) => type === 'use');
    if (uses.length > 0 && tools.random(3) > 0) return pick(uses, tools.random);
    return (tools.random(2) ? game.bot : createRandomBot(game)).act(state, seat, tools);
  },
};

const battles = fc.tuple(roster, roster, fc.constantFrom(maps.small, maps.standard), fc.nat());

/** Plays random rosters, and gives each position at rest with the events that led to it. */
function play([red, blue, map, seed], check) {
  const [dealer, random] = [newDealer(String(seed)), seededRandom(seed)];
  const setup = v.parse(setupSchema, { ...map, turns: 5 });
  enlist(setup, 'red', enlistment(red, 'red', dealer.seal));
  enlist(setup, 'blue', enlistment(blue, 'blue', dealer.seal));
  let events = [];
  playOut(game, setup, { bot: eager, dealer, random }, (match, _, more) => {
    events.push(...more);
    if (match.question || match.state.turn === 0) return;
    check(match.state, events);
    events = [];
  });
}

const forAllPlay = (check) =>
  fc.assert(
    fc.property(battles, (battle) => play(battle, check())),
    { numRuns: 25 },
  );

const phaseNumber = (turn, side) => turn * 3 + ['red', 'blue', 'neutral'].indexOf(side);
const onMap = (unit) => unit.place === 'map' && !unit.dead;

test('no effect outlives its ending, and none goes without one', async () => {
  await forAllPlay(() => {
    let standing = 0;
    return (state, events) => {
      const now = phaseNumber(state.turn, state.phase);
      for (const lasting of state.lasting) {
        const [caster, target] = [state.units[lasting.caster], state.units[lasting.target]];
        expect(phaseNumber(lasting.until.turn, caster.side)).toBeGreaterThan(now);
        if (!lasting.ability.survives) {
          expect([caster.dead, caster.place]).toEqual([false, expect.stringMatching(/map|away/)]);
        }
        if (target) expect(target.dead || /gone|vanished/.test(target.place)).toBe(false);
      }
      for (const unit of state.units.filter(
        (one) => one.role !== 'starter' && /map|away/.test(one.place),
      )) {
        expect(
          state.lasting.filter(({ type, target }) => type === 'summon' && target === unit.id),
        ).toHaveLength(1);
      }
      for (const { type } of events) standing += { begun: 1, ended: -1 }[type] ?? 0;
      expect(state.lasting).toHaveLength(standing);
    };
  });
});

/** Written apart from the rules' own geometry. */
function isInside({ walls }, { origin, ability }, cell) {
  const [down, across] = [
    Math.floor(cell / 10) - Math.floor(origin / 10),
    (cell % 10) - (origin % 10),
  ];
  const far = Math.max(Math.abs(down), Math.abs(across));
  const { shape, size } = ability.range;
  const between = Array.from(
    { length: far },
    (_, step) => origin + (step + 1) * (Math.sign(down) * 10 + Math.sign(across)),
  );
  return {
    cell: far === 0,
    cross: far <= size && down * across === 0 && !between.some((one) => walls.includes(one)),
    diamond: Math.abs(down) + Math.abs(across) <= size,
    square: far <= size,
    map: true,
  }[shape];
}

function fieldsByPosition(state, unit) {
  const over = state.lasting.filter((field) => {
    if (field.type !== 'field' || !onMap(unit)) return false;
    const relation = state.units[field.caster].side === unit.side ? 'allies' : 'enemies';
    return (
      ['both', relation].includes(field.ability.affects) && isInside(state.board, field, unit.cell)
    );
  });
  const masks = over.filter(({ ability }) =>
    ability.effects.some(({ kind }) => kind === 'nullify'),
  );
  return masks.length > 0 ? masks : over;
}

test('the fields that work on a character are always those that its position gives', async () => {
  await forAllPlay(() => (state) => {
    for (const unit of state.units) {
      const fields = fieldsByPosition(state, unit);
      expect(state.lasting.filter(({ inside }) => inside?.includes(unit.id))).toEqual(fields);
      const attached = state.lasting.filter(
        ({ type, target }) => type === 'attached' && target === unit.id,
      );
      const changes = [...attached, ...fields]
        .flatMap(({ ability }) => ability.effects)
        .filter(({ kind }) => kind === 'stat');
      const expected = BOOSTABLE.map((name) =>
        Math.max(
          0,
          changes.reduce(
            (total, { stat, amount }) => total + (stat === name ? amount : 0),
            unit.stats[name],
          ),
        ),
      );
      expect(BOOSTABLE.map((name) => statOf(state, unit, name))).toEqual(expected);
    }
  });
});

test('chains of entry, forced move and death finish, in a position that play can go on from', async () => {
  const seen = new Set();
  await forAllPlay(() => (state, events) => {
    for (const event of events) seen.add(event.why ?? (event.forced ? 'forced' : event.type));
    expect(
      state.units.filter((unit) => unit.falling || (onMap(unit) && unit.stats.stamina === 0)),
    ).toEqual([]);
    expect(state.busy).toBeUndefined();
    for (const { hit = [] } of state.lasting) expect(new Set(hit).size).toBe(hit.length);
    expect(
      events
        .map(game.describe)
        .map(({ en, ja }) => en + ja)
        .join(),
    ).not.toMatch(/undefined|NaN|\[object/);
    if (events.some(({ type }) => type === 'phase'))
      expect(game.migrateState(state, 1)).toEqual(state);
  });
  // The random rosters really do lead to what these tests are about.
  const wanted = [
    'forced',
    'spared',
    'death',
    'counter',
    'time',
    'casterDied',
    'targetDied',
    'dispelled',
  ];
  expect([...seen]).toEqual(expect.arrayContaining(wanted));
});

test('every listed action is allowed', async () => {
  await fc.assert(
    fc.property(battles, (battle) =>
      play(battle, (state) => {
        const actions = game.rules.legalActions(state, state.phase, newDealer('').sight([]));
        expect(actions.filter((action) => game.rules.refuse(state, state.phase, action))).toEqual(
          [],
        );
      }),
    ),
    { numRuns: 5 },
  );
});

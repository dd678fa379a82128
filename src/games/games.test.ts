// What every game in the registry must keep to, and the manual's example too.
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as Y from 'yjs';
import { Match } from '../engine/match/match';
import { startOf } from '../engine/match/start';
import { playOut, createRandomBot } from '../bots/playout';
import { seededRandom } from '../engine/random';
import { parseScenarios, runScenario } from '../engine/scenario';
import { en, Problem } from '../engine/text';
import { pig } from '../example/pig/listing';
import { parseBattleFile } from '../sync/battle-file';
import { forkState } from '../client/fork-state';
import { recordPlayout } from '../client/record-playout';
import { spectate } from '../client/battle-client';
import { guestPhone, newDealer } from '../client/testing/phones';
import { games } from './registry';

const scenarioFiles = import.meta.glob('/src/{games,example}/*/scenarios/*.json', {
  eager: true,
  import: 'default',
});

async function subjectOf(listing, parent) {
  const folder = `/src/${parent}/${listing.id}/`;
  const scenarios = Object.entries(scenarioFiles).flatMap(([path, file]) =>
    path.startsWith(folder) ? parseScenarios(file) : [],
  );
  return { id: listing.id, game: await listing.load(), folder, scenarios };
}

const subjects = await Promise.all([
  ...games.map((listing) => subjectOf(listing, 'games')),
  subjectOf(pig, 'example'),
]);

function deepFreeze(value) {
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

function randomGame(game, seed, afterMove) {
  const [dealer, random] = [newDealer(String(seed)), seededRandom(seed)];
  const setup = game.sample(dealer.seal, random);
  const inputs = [];
  playOut(game, setup, { bot: createRandomBot(game), dealer, random }, (match, input, events) => {
    inputs.push(input);
    afterMove?.(match, events);
  });
  return { setup, inputs };
}

describe.each(subjects)('$id', ({ id, game, folder, scenarios }) => {
  test('it has scenarios, and they and the game go by the id of its listing', () => {
    expect(scenarios).not.toEqual([]);
    expect(new Set([game.id, ...scenarios.map((one) => one.game)])).toEqual(new Set([id]));
  });

  test.each(scenarios.map((one) => [en(one.title), one]))('%s', (_, scenario) => {
    expect(runScenario(game, scenario).flatMap(({ failures }) => failures)).toEqual([]);
  });

  test('random games end, and every line of their journals reads in both languages', async () => {
    await fc.assert(
      fc.property(fc.nat(), (seed) => {
        const lines = [];
        randomGame(game, seed, (_, events) => lines.push(...events.map(game.describe)));
        const text = lines.flatMap((line) => (line ? [line.en, line.ja] : [])).join('\n');
        expect(text).not.toMatch(/undefined|NaN|\[object|^$/m);
      }),
      { numRuns: 20 },
    );
  });

  test('the rules list exactly the commitments that their state holds', async () => {
    await fc.assert(
      fc.property(fc.nat(), (seed) => {
        randomGame(game, seed, ({ state, stamp }) => {
          if (stamp.id > 10 && stamp.id % 7 !== 0) return;
          const expected = new Set(JSON.stringify(state).match(/[0-9a-f]{64}/g));
          expect(new Set(game.rules.listCommitments?.(state))).toEqual(expected);
        });
      }),
      { numRuns: 3 },
    );
  });

  test.each([null, { current: { mode: 'duel' }, players: {}, paper: true, turn: 'nobody' }])(
    'a fork of the malformed state %j is refused with a message',
    (state) => {
      const point = { state, rules: 1, kept: {}, opened: {} };
      expect(() => forkState(game, point)).toThrow(Problem);
    },
  );

  test('playing on from a copy of the state, with frozen moves, gives the same game', async () => {
    await fc.assert(
      fc.property(fc.nat(), (seed) => {
        let original;
        const stamps = [];
        const { setup, inputs } = randomGame(game, seed, (match) => {
          original = match;
          stamps.push(match.stamp);
        });
        let match = new Match(game.rules, { state: startOf(game.rules, setup) });
        inputs.forEach((input, index) => {
          match.play(deepFreeze(structuredClone(input)), stamps[index]);
          const copy = index % 7 === 0 ? match.snapshot() : undefined;
          if (copy) match = new Match(game.rules, JSON.parse(JSON.stringify(copy)));
        });
        expect(match.fingerprint()).toBe(original.fingerprint());
      }),
      { numRuns: 5 },
    );
  });

  test('a game written to a log replays alone, on a phone that has none of its secrets', () => {
    const { setup, inputs } = randomGame(game, 1);
    const { table, doc } = recordPlayout(game, setup, inputs);
    const stranger = guestPhone({ game, doc }, 'stranger');
    expect(stranger.timeline.steps.filter((step) => step.refusal)).toEqual([]);
    expect(stranger.fingerprint).toBe(table.fingerprint);
    expect(game.rules.outcome(stranger.timeline.match.state)).toBeDefined();
  });

  const versions = Array.from({ length: game.rules.version }, (_, index) => index + 1);
  test.each(versions)(
    'the golden battle of rules version %i replays, or goes on as a new battle',
    (version) => {
      const path = `.${folder}golden/v${version}.entaku.json`;
      const { update, checkpoint } = parseBattleFile(readFileSync(path, 'utf8'));
      const doc = new Y.Doc();
      Y.applyUpdate(doc, update);
      const table = spectate(doc, game, checkpoint);
      if (table || version === game.rules.version) {
        expect(table.fingerprint).toBe(checkpoint.fingerprint);
      } else {
        const { setup } = forkState(game, { ...checkpoint, kept: {}, opened: {} });
        expect(game.title(startOf(game.rules, setup))).toEqual(checkpoint.title);
      }
    },
  );
});

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { pick, seededRandom, shuffled } from '../engine/random';
import {
  createAdmission,
  createRotation,
  diffGroupStates,
  EMPTY_GROUP_STATE,
  mergeGroupStates,
} from './group-state';

/** The changes that three phones make, each to a state that has only some of the others' changes. */
function createChanges(random) {
  const states = Array(3).fill(EMPTY_GROUP_STATE);
  return Array.from({ length: 30 }, (_, step) => {
    const index = random(3);
    if (random(2)) states[index] = mergeGroupStates(states[index], pick(states, random));
    const state = states[index];
    const device = pick([...'abcd'], random).repeat(8);
    const label = { text: `${random(3)}`, time: random(3) };
    const listing = { id: `${random(5)}`, origin: index, listedAt: step >> 1, listedBy: `${step}` };
    const change = pick(
      [
        createAdmission(state, { device, publicKey: `${random(2)}` }),
        createRotation(state, `secret ${step}`, random(2) ? device : undefined),
        { members: state.members.slice(0, 1).map((member) => ({ ...member, name: label })) },
        { name: label },
        { battles: [listing] },
      ],
      random,
    );
    states[index] = mergeGroupStates(state, change);
    return change;
  });
}

const mergeAll = (changes) => changes.reduce(mergeGroupStates, EMPTY_GROUP_STATE);

test('changes merge to the same state in any order, however often they are repeated', async () => {
  await fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = seededRandom(seed);
      const changes = createChanges(random);
      expect(mergeAll(shuffled([...changes, ...changes], random))).toEqual(mergeAll(changes));
    }),
  );
});

test('a diff holds all that a merge added, and a repeated change has none, so forwarding ends', async () => {
  await fc.assert(
    fc.property(fc.nat(), (seed) => {
      const changes = createChanges(seededRandom(seed));
      const before = mergeAll(changes.slice(0, 15));
      const after = mergeGroupStates(before, mergeAll(changes.slice(15)));
      expect(mergeGroupStates(before, diffGroupStates(before, after) ?? {})).toEqual(after);
      expect(
        diffGroupStates(after, mergeGroupStates(after, structuredClone(after))),
      ).toBeUndefined();
    }),
  );
});

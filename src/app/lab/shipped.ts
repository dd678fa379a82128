import { parseScenarios } from '../../engine/scenario';
import { type Case, casesOf } from './cases';

// In one chunk with the lab: the files are so alike that together they compress far better.
const files = import.meta.glob('../../games/*/scenarios/*.json', {
  eager: true,
  import: 'default',
});

/** A game's cases: the scenario files that its tests run. */
export const shippedCases = (game: string): Case[] =>
  casesOf(
    Object.values(files)
      .flatMap(parseScenarios)
      .filter((scenario) => scenario.game === game),
  );

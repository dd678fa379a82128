import { samples } from '../../games/count/content/encounters';
import { readEncounter } from '../../games/count/encounter';
import { game } from '../../games/count/game';
import { hostPhone, seatGuests } from './phones';

/** A hero with a card that rolls, and one that does not, against an ogre who acts after it. */
export const duel = {
  cards: {
    hit: { cost: 1, damage: '1D100' },
    nudge: { cost: 1, damage: '1' },
    surprise: { name: 'Hidden Maul', cost: 1, damage: '2' },
  },
  characters: [
    { name: 'Hero', side: 'party', hp: 50, actionValue: 10, cards: ['hit', 'nudge'] },
    { name: 'Ogre', side: 'enemy', hp: 9000, actionValue: 5, cards: ['surprise'] },
  ],
};

export const HIT = { type: 'play', who: 0, slot: 0, target: 1 };
export const NUDGE = { ...HIT, slot: 1 };

export const gmPhone = (encounter = duel, options = {}) =>
  hostPhone(game, (seal) => readEncounter(encounter, seal), ['gm'], options);

export function gmAndHero() {
  const gm = gmPhone();
  return [gm, ...seatGuests(gm, ['h0'])];
}

/** A GM and three players in a sample encounter. */
export function tableOfFour(sample = 0) {
  const gm = gmPhone(samples[sample].file);
  return [gm, ...seatGuests(gm, ['h0', 'h1', 'driver'])];
}

export const stateOf = (table) => table.timeline.match.state;
export const ogreHp = (table) => stateOf(table).combatants[1].hp;
export const motionsAt = (table) => table.timeline.standing.motions.map(({ entry }) => entry.id);
export const notesAt = (table) => table.timeline.steps.flatMap(({ note }) => note?.en ?? []);

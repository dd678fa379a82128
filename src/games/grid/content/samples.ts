import * as v from 'valibot';
import { type Member, memberSchema, type Roster, rosterSchema } from '../roster';
import type { Team } from '../rules/state';
import { festival } from './festival';
import { nightLab } from './night-lab';
import { stats } from './stats';

export const sampleTeams: Record<Team, Roster> = {
  red: v.parse(rosterSchema, festival),
  blue: v.parse(rosterSchema, nightLab),
};

/** A neutral piece for the GK, which no budget binds. */
export const caretaker: Member = v.parse(memberSchema, {
  name: { en: 'Caretaker', ja: '用務員' },
  emblem: 'key',
  stats: stats(14, 9, 14, 5, 5),
  ability: {
    name: { en: 'Lights Out', ja: '完全下校' },
    type: 'instant',
    effects: [{ kind: 'push', amount: 2 }],
    range: { shape: 'square' },
    targets: 'all',
    rate: 50,
  },
});

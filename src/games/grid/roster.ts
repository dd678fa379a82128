// A team as a player keeps it between battles, and as it is enlisted in one.
import * as v from 'valibot';
import { listOf, nameSchema } from '../../engine/schemas';
import type { Sealer, Sight } from '../../engine/secrets/dealer';
import { abilitySchema, type Character, figureEntries } from './rules/ability';
import type { ActionOf } from './rules/actions';
import { knownAbility } from './rules/orders';
import { captainOf } from './rules/seats';
import { MAX_ROSTER, type Recruit, type Side, type Team, type Unit } from './rules/state';

export const memberSchema = v.strictObject({
  ...figureEntries,
  ability: v.optional(abilitySchema),
  /** Whether its ability stays on its own team's phones until it is first used. */
  secret: v.optional(v.boolean()),
});

/** The first member is the leader. */
export const rosterSchema = v.strictObject({
  name: nameSchema,
  members: listOf(memberSchema, MAX_ROSTER),
});

export interface Member extends Character {
  secret?: boolean;
}
export interface Roster {
  name: v.InferOutput<typeof nameSchema>;
  members: Member[];
}
export type RosterInput = v.InferInput<typeof rosterSchema>;

/** A passive is used on entering the map, so it has no time in which to be a secret. */
export const canBeSecret = ({ ability }: Character): boolean =>
  ability !== undefined && ability.style !== 'passive';

/** Without a sealer every ability is open. */
export function recruitOf(
  { secret, ...character }: Member,
  side: Side = 'neutral',
  seal?: Sealer,
): Recruit {
  if (!seal || !secret || !canBeSecret(character)) return character;
  return { ...character, ability: seal(captainOf(side), character.ability) };
}

/**
 * A side's characters as they were made, the leader first.
 * A secret ability stays secret if `sight` shows it, and is left out if not.
 */
export const rosterOf = (name: Roster['name'], units: readonly Unit[], sight: Sight): Roster => ({
  name,
  members: units
    .filter(({ role }) => role !== 'guest')
    .toSorted((a, b) => Number(b.leader) - Number(a.leader))
    .slice(0, MAX_ROSTER)
    .map((unit): Member => {
      const ability = knownAbility(unit, sight);
      const member = { name: unit.name, emblem: unit.emblem, stats: unit.full, ability };
      return ability && typeof unit.ability === 'string' ? { ...member, secret: true } : member;
    }),
});

export const enlistment = (roster: Roster, team: Team, seal?: Sealer): ActionOf<'enlist'> => ({
  type: 'enlist',
  name: roster.name,
  roster: roster.members.map((member) => recruitOf(member, team, seal)),
});

import { copyOf } from '../copy';
import type { GameTypes, Ruleset, Seat } from '../ruleset';

/** The state that a set-up begins in. The rules mutate what they are given, so they get a copy. */
export const startOf = <G extends GameTypes>(rules: Ruleset<G>, setup: G['setup']): G['state'] =>
  rules.start(copyOf(setup));

export const seatsAtStart = <G extends GameTypes>(rules: Ruleset<G>, setup: G['setup']): Seat[] =>
  rules.seats(startOf(rules, setup));

// Whether a stored log can be played under the rules that this app has.
import * as v from 'valibot';
import type { Game } from '../engine/game';
import type { GameTypes } from '../engine/ruleset';
import { FORMAT_VERSION } from '../engine/timeline/body';
import { Timeline } from '../engine/timeline/timeline';
import type { BattleDoc } from '../sync/battle-doc';
import type { Checkpoint } from '../engine/timeline/checkpoint';

/**
 * - `current`: the log is of these rules.
 * - `upgradable`: it is of earlier rules or an earlier format, and replays alike.
 * - `archived`: it replays into something else, or this phone cannot tell.
 * - `newer`: this app must update.
 */
export type Compatibility = 'current' | 'upgradable' | 'archived' | 'newer';

/** `checkpoint` is the last state that this phone stored, if it has one. */
export function checkCompatibility<G extends GameTypes>(
  battle: BattleDoc,
  game: Game<G>,
  checkpoint: Checkpoint | undefined,
): Compatibility {
  const { format, rules } = battle.versions;
  const { version } = game.rules;
  if (format > FORMAT_VERSION || rules > version) return 'newer';
  // Another phone's upgrade entry vouches only for the entries that it had.
  const isOutdated = checkpoint !== undefined && checkpoint.rules < version;
  if (isOutdated && !reachesCheckpoint(battle, game, checkpoint)) return 'archived';
  if (rules === version) return format === FORMAT_VERSION ? 'current' : 'upgradable';
  // A participant with no checkpoint stopped before writing one, and has only the log to go by.
  const hasTakenPart = battle.log.entries.some(({ device }) => device === battle.device);
  const isReadable = v.is(game.rules.setupSchema, battle.setup?.setup);
  return isReadable && (checkpoint !== undefined || hasTakenPart) ? 'upgradable' : 'archived';
}

function reachesCheckpoint<G extends GameTypes>(
  battle: BattleDoc,
  { rules }: Game<G>,
  checkpoint: Checkpoint,
): boolean {
  const setup = v.safeParse(rules.setupSchema, battle.setup?.setup);
  if (!setup.success) return false;
  const timeline = new Timeline(rules, setup.output);
  // After a flat battery the log goes on beyond its checkpoint.
  timeline.follow(battle.log.entries.slice(0, checkpoint.entries), 0);
  return timeline.match.fingerprint() === checkpoint.fingerprint;
}

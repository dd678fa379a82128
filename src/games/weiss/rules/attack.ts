import type { Text } from '../../../engine/text';
import { asks } from '../i18n/asks';
import { reasons } from '../i18n/reasons';
import type { ActionOf } from './actions';
import { turn } from './characters';
import { chooseCards } from './choices';
import { raise } from './cues';
import { takeDamage } from './deck-top';
import { triggerChecks } from './icons';
import { abilitiesOf, levelOf, opposite, powerOf, soulOf } from './queries';
import { battleOf, type Character, characterAt, characterOf, foeOf, inTurnOrder } from './state';
import type { State } from './state';
import type { Rule, Table } from './types';
import { type AttackKind, CENTRE } from './vocabulary';
import { faceUp, send } from './zones';

const attackerOf = (state: State): Character | undefined =>
  characterOf(state, state.active, state.attack?.attacker);

const mayAttackAgain = (state: State): boolean => state.turn > 1 || state.attacks === 0;

export const readyAttackers = (state: State): Character[] =>
  state.players[state.active].characters.filter(
    ({ pose, position }) => pose === 'stand' && CENTRE.includes(position) && mayAttackAgain(state),
  );

export function attackKinds(state: State, attacker: Character): AttackKind[] {
  if (!opposite(state, attacker)) return ['direct'];
  const isBarred = abilitiesOf(state, attacker).some(({ script }) => script?.aura?.noSideAttack);
  return isBarred ? ['frontal'] : ['frontal', 'side'];
}

/** What the kind of attack does to the attacker's soul. */
export function soulChange(state: State, attacker: Character, kind: AttackKind): number {
  const other = opposite(state, attacker);
  if (kind !== 'side' || !other) return kind === 'direct' ? 1 : 0;
  return -Math.max(levelOf(state, other, faceUp(state.players[other.seat], other.card)), 0) || 0;
}

export function refuseAttack(
  state: State,
  { position, kind }: ActionOf<'attack'>,
): Text | undefined {
  const attacker = characterAt(state.players[state.active], position);
  if (!mayAttackAgain(state)) return reasons.firstTurn;
  if (!attacker || !readyAttackers(state).includes(attacker)) return reasons.cannotAttack;
  return attackKinds(state, attacker).includes(kind) ? undefined : reasons.attackKind;
}

export function declareAttack(table: Table, { position, kind }: ActionOf<'attack'>): void {
  const { state } = table;
  const player = state.players[state.active];
  const attacker = characterAt(player, position);
  if (!attacker) return;
  const { seat, card } = attacker;
  const defender = kind === 'frontal' ? opposite(state, attacker) : undefined;
  attacker.boosts.push({ soul: soulChange(state, attacker, kind), until: state.turn });
  attacker.pose = 'rest';
  state.attacks++;
  state.attack = { kind, attacker: card, defender: defender?.card, checks: 1 };
  table.emit({ type: 'attack', seat, card: faceUp(player, card), kind });
  raise(state, { cue: 'attack', seat, card });
  if (defender) raise(state, { cue: 'attacked', seat: defender.seat, card: defender.card });
}

export function* triggerStep(table: Table): Rule {
  const { state } = table;
  const { checks = 0, attacker } = state.attack ?? {};
  const soul = yield* triggerChecks(table, state.players[state.active], checks, attacker);
  if (soul > 0) attackerOf(state)?.boosts.push({ soul, until: state.turn });
}

export function* damageStep(table: Table): Rule {
  const { state } = table;
  const attacker = attackerOf(state);
  if (!attacker) return;
  yield* takeDamage(table, foeOf(state, state.active), soulOf(state, attacker), attacker.card);
}

export function battleStep(table: Table): void {
  const { state } = table;
  const battle = battleOf(state);
  if (!battle) return;
  const powers: [number, number] = [powerOf(state, battle[0]), powerOf(state, battle[1])];
  table.emit({ type: 'battle', seat: state.active, powers });
  const losers = battle.filter((_, index) => powers[index] === Math.min(...powers));
  turn(table, losers, 'reverse');
}

/** Sends one reversed character away, the turn player's first. Returns whether there was one. */
export function* retireOne(table: Table): Rule<boolean> {
  const { state } = table;
  for (const player of inTurnOrder(state)) {
    const reversed = player.characters.filter(({ pose }) => pose === 'reverse');
    if (reversed.length === 0) continue;
    // The order can matter only where something fires as a character leaves.
    const matters = player.characters.some((character) =>
      abilitiesOf(state, character).some(({ when }) => when?.some(({ on }) => on === 'left')),
    );
    const choice = { from: matters ? reversed : reversed.slice(0, 1), count: 1, ask: asks.retire };
    const cards = (yield* chooseCards(state, player.seat, choice)).map(({ card }) => card);
    yield* send(table, player, cards, 'waiting');
    return true;
  }
  return false;
}

// What can be done to a character where it stands.
import { raise } from './cues';
import { amountOf } from './queries';
import type { StepOf } from './script';
import { battleOpponent, type Character, characterAt, type Effect } from './state';
import type { Table } from './types';
import type { Pose } from './vocabulary';
import { faceUp, leaveAttack } from './zones';

/** Moves a character to a position, and whoever stood there to where it came from. */
export function shift(table: Table, character: Character, position: number): void {
  const player = table.state.players[character.seat];
  const other = characterAt(player, position);
  if (other === character) return;
  if (other) other.position = character.position;
  character.position = position;
  for (const { seat, card } of other ? [character, other] : [character]) {
    leaveAttack(table.state, seat, card);
    table.emit({ type: 'shift', seat, card: faceUp(player, card) });
  }
}

export function boost(
  table: Table,
  effect: Effect,
  target: Character,
  step: StepOf<'boost'>,
): void {
  const { state } = table;
  const { seat } = target;
  const { soul, level, ability } = step.bonus;
  const power = amountOf(state, effect, step.bonus.power ?? 0, target);
  const later = state.active === effect.seat ? 1 : 2;
  target.boosts.push({
    power,
    soul,
    level,
    ability,
    until: state.turn + (step.nextTurn ? later : 0),
  });
  const card = faceUp(state.players[seat], target.card);
  table.emit({ type: 'boost', seat, card, power, soul, level, gains: ability?.text });
}

/** Stands, rests or reverses characters together, and then fires what a reversal fires. */
export function turn(table: Table, characters: Character[], pose: Pose): void {
  const { state } = table;
  const changing = characters.filter((character) => character.pose !== pose);
  for (const character of changing) {
    const { seat, card } = character;
    character.pose = pose;
    table.emit({ type: 'pose', seat, card: faceUp(state.players[seat], card), pose });
  }
  for (const loser of pose === 'reverse' ? changing : []) {
    raise(state, { cue: 'reversed', seat: loser.seat, card: loser.card });
    const victor = battleOpponent(state, loser);
    if (victor) raise(state, { cue: 'victory', seat: victor.seat, card: victor.card });
  }
}

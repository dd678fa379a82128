import * as v from 'valibot';
import type { Lab } from '../../engine/game';
import { parseInput } from '../../engine/schemas';
import type { Sight } from '../../engine/secrets/dealer';
import { en, Problem } from '../../engine/text';
import { readEncounter } from './encounter';
import { placeName } from './i18n/terms';
import { type Action, actionSchema } from './rules/actions';
import { getDisplayName } from './rules/names';
import { rules } from './rules/ruleset';
import { GM, seatOf } from './rules/seats';
import { groupAt, placesIn } from './rules/space';
import { actorOf } from './rules/stack';
import { isIncapacitated, isPresent, type State } from './rules/state';
import { byTactics } from './rules/tactics';
import { cardIn, playOf } from './rules/targeting';
import type { Count } from './rules/types';

const stepSchema = v.union([
  v.picklist(['pass', 'tactics', 'step']),
  v.strictObject({ play: v.string(), on: v.optional(v.string()), to: v.optional(v.string()) }),
  v.strictObject({ gm: actionSchema }),
]);

function named<Item>(items: Item[], nameOf: (item: Item) => string, name: string): number {
  const index = items.findIndex((item) => nameOf(item).toLowerCase() === name.toLowerCase());
  if (index >= 0) return index;
  const known = items.map(nameOf).join(', ');
  throw new Problem({ en: `"${name}" is none of: ${known}.`, ja: `「${name}」が見つかりません。` });
}

/** A name without its letter means the first character that has it. */
function findCombatantIndex(state: State, name: string): number {
  const displayNames = state.combatants.map((one) => en(getDisplayName(state, one)));
  const allNames = [...displayNames, ...state.combatants.map((one) => en(one.name))];
  const index = allNames.findIndex((candidate) => candidate.toLowerCase() === name.toLowerCase());
  return index < 0 ? named(displayNames, String, name) : index % displayNames.length;
}

function actionFor(step: v.InferOutput<typeof stepSchema>, state: State, sight: Sight): Action {
  const { combatants, space } = state;
  const actor = actorOf(state);
  if (typeof step === 'object' && 'gm' in step) return step.gm;
  if (step === 'tactics') return byTactics(state, sight);
  if (step === 'step') return { type: 'step' };
  if (!actor) throw new Problem({ en: 'Nobody is due to act.', ja: '行動する番の人がいません。' });
  if (step === 'pass') return { type: 'pass', who: combatants.indexOf(actor) };

  const cardNames = actor.hand.map((_, slot) => en(cardIn(actor, slot, sight)?.name ?? ''));
  const play = playOf(state, actor, named(cardNames, String, step.play), sight);
  if (step.on) play.target = findCombatantIndex(state, step.on);
  if (step.to) play.to = named(placesIn(space), (place) => placeName(space, place).en, step.to);
  return play;
}

function groupsOf(state: State): string[][] {
  const present = state.combatants.filter(isPresent);
  return present.flatMap((first) => {
    const places = groupAt(state, first.place);
    const members = present.filter(({ place }) => places.includes(place));
    return members[0] === first ? [members.map((member) => en(getDisplayName(state, member)))] : [];
  });
}

export const lab: Lab<Count> = {
  stage: (position, seal) => rules.start(readEncounter(position, seal)),

  interpret(input, { state }, { sight }) {
    const action = actionFor(parseInput(stepSchema, input), state, sight);
    const actor = action.type === 'play' || action.type === 'pass' ? actorOf(state) : undefined;
    return { kind: 'action', seat: actor ? seatOf(state, actor) : GM, action };
  },

  observe(state) {
    const { round, count, result, space, combatants } = state;
    const actor = actorOf(state);
    const characters = combatants.map((combatant) => [
      en(getDisplayName(state, combatant)),
      {
        hp: combatant.hp,
        value: combatant.value,
        place: placeName(space, combatant.place).en,
        presence: combatant.presence,
        incapacitated: isIncapacitated(combatant),
        statuses: combatant.statuses.map(({ name }) => en(name)),
      },
    ]);
    return {
      ...{
        round,
        count,
        result,
        actor: actor && en(getDisplayName(state, actor)),
        groups: groupsOf(state),
      },
      characters: Object.fromEntries(characters) as unknown,
    };
  },
};

import { itemAt, sum } from '../../../engine/lists';
import { askDice } from '../../../engine/match/ask';
import type { Procedure } from '../../../engine/match/question';
import type { Ruleset, Scene, SeatId } from '../../../engine/ruleset';
import type { Text } from '../../../engine/text';
import { reasons } from '../i18n/reasons';
import { terms } from '../i18n/terms';
import { type Action, type ActionOf, actionSchema } from './actions';
import { applyCorrection, refuseCorrection } from './corrections';
import { bring, describeBringing, refuseBringing } from './newcomers';
import { getDisplayName } from './names';
import { playCard, refusePlay } from './play-card';
import { reviseResult, runOn } from './rounds';
import { GM, seatOf, seatsOf } from './seats';
import { actorOf } from './stack';
import { isFighting, setupSchema, type State } from './state';
import { playsOf } from './targeting';
import { type Count, subject } from './types';

export const rules: Ruleset<Count> = {
  version: 2,
  setupSchema,
  actionSchema,
  seats: seatsOf,
  waitingFor,
  refuse,
  play,
  consentFor: (state, action) =>
    action.type === 'bring' ? describeBringing(state, action) : undefined,
  outcome: (state) => state.result,
  listCommitments: ({ combatants }) =>
    combatants
      .flatMap(({ hand, tactics }) => [...hand, tactics])
      .filter((part) => typeof part === 'string'),

  start(state) {
    runOn({ state, emit: () => undefined });
    return state;
  },

  legalActions(state, seat, sight) {
    if (!waitingFor(state).includes(seat)) return [];
    const actor = actorOf(state);
    if (!actor) return [{ type: 'step' }];
    return [
      ...playsOf(state, actor, sight),
      { type: 'pass', who: state.combatants.indexOf(actor) },
    ];
  },

  timing({ type }) {
    if (type === 'play' || type === 'pass' || type === 'step' || type === 'next') return 'turn';
    return type === 'end' || type === 'auto' ? 'interrupt' : 'free';
  },
};

function waitingFor(state: State): SeatId[] {
  if (state.result) return [];
  const actor = actorOf(state);
  return [actor ? seatOf(state, actor) : GM];
}

function refuse(state: State, seat: SeatId, action: Action): Text | undefined {
  if ('who' in action && (action.who ?? 0) >= state.combatants.length) return reasons.nobody;
  switch (action.type) {
    case 'play':
    case 'pass': {
      const user = itemAt(state.combatants, action.who);
      if (state.result) return reasons.over;
      if (user !== actorOf(state)) return reasons.notTurn(getDisplayName(state, user));
      if (seat !== seatOf(state, user)) return reasons.notYours(getDisplayName(state, user));
      return action.type === 'play' ? refusePlay(state, user, action) : undefined;
    }
    case 'check':
    case 'auto': {
      const combatant = itemAt(state.combatants, action.who);
      const may = seat === GM || seat === seatOf(state, combatant);
      return may ? undefined : reasons.notYours(getDisplayName(state, combatant));
    }
    case 'step': {
      const actor = actorOf(state);
      if (seat !== GM) return reasons.gmOnly;
      return state.result ? reasons.over : actor && reasons.mustAct(getDisplayName(state, actor));
    }
    case 'bring':
      return refuseBringing(state, seat, action);
    default:
      return seat === GM ? refuseCorrection(state, action) : reasons.gmOnly;
  }
}

const countFighters = (state: State): number => state.combatants.filter(isFighting).length;

function* play(scene: Scene<Count>, seat: SeatId, action: Action): Procedure<Count> {
  const { state } = scene;
  const fighterCountAtResult = state.result && countFighters(state);
  switch (action.type) {
    case 'play':
      yield* playCard(scene, action);
      break;
    case 'pass': {
      const actor = itemAt(state.combatants, action.who);
      actor.value = 0;
      scene.emit({ type: 'pass', ...subject(state, actor), count: state.count });
      break;
    }
    case 'step':
      scene.emit({ type: 'count', count: --state.count });
      break;
    case 'check':
      yield* lightCheck(scene, seat, action);
      break;
    case 'auto': {
      const combatant = itemAt(state.combatants, action.who);
      combatant.auto = action.on;
      scene.emit({ type: 'auto', ...subject(state, combatant), on: action.on });
      break;
    }
    case 'bring':
      bring(scene, action);
      break;
    default:
      applyCorrection(scene, action);
  }
  if (fighterCountAtResult !== undefined && countFighters(state) > fighterCountAtResult) {
    reviseResult(scene);
  }
  runOn(scene);
}

function* lightCheck(
  scene: Scene<Count>,
  seat: SeatId,
  { who, ability, goal }: ActionOf<'check'>,
): Procedure<Count> {
  const combatant = itemAt(scene.state.combatants, who);
  const faces = yield* askDice(scene, seat, [6, 6], terms.abilities[ability]);
  const total = combatant.abilities[ability] + sum(faces);
  scene.emit({ type: 'check', ...subject(scene.state, combatant), ability, faces, total, goal });
}

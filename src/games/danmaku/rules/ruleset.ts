import type { Procedure } from '../../../engine/match/question';
import type { Ruleset, Seat, SeatId } from '../../../engine/ruleset';
import type { Text } from '../../../engine/text';
import { reasons } from '../i18n/reasons';
import { terms } from '../i18n/terms';
import { type Action, actionSchema } from './actions';
import { awaitedIn, playInDuel, refuseInDuel } from './duel';
import { bring, enter, refuseInLobby } from './lobby';
import { movesIn } from './moves';
import { newPaper, playOnPaper, refuseOnPaper, takesTurns } from './paper';
import { runOn } from './rounds';
import { setupSchema } from './setup';
import { isSide, other, type Side, SIDES } from './sides';
import type { State } from './state';
import { type Danmaku, type Stage, subject } from './types';
import { finish } from './vitals';

export const rules: Ruleset<Danmaku> = {
  version: 2,
  setupSchema,
  actionSchema,
  seats,
  waitingFor,
  refuse,
  outcome: ({ current }) => current.result,

  start: (setup) => ({
    current: setup.mode === 'paper' ? newPaper(setup) : { ...setup, mode: 'lobby', entered: {} },
  }),

  *play(stage, seat, action) {
    if (isSide(seat)) yield* play(stage, seat, action);
  },

  legalActions(state, seat, sight) {
    const { current } = state;
    if (!isSide(seat) || !waitingFor(state).includes(seat) || current.mode === 'lobby') return [];
    if (current.mode === 'duel') return movesIn(current, seat, sight);
    return takesTurns(current.step) ? [{ type: 'resolve' }, { type: 'pass' }] : [{ type: 'next' }];
  },

  timing({ type }) {
    if (['concede', 'finish', 'redeal'].includes(type)) return 'interrupt';
    return ['resolve', 'pass', 'pledge', 'next'].includes(type) ? 'turn' : 'free';
  },

  consentFor({ current }, action) {
    if (current.mode === 'paper') return undefined;
    if (action.type === 'rematch') return terms.askForRematch;
    if (action.type === 'bring') return terms.askToBring(action.character.name);
    if (action.type === 'redeal') return terms.askToRedeal;
    if (action.type === 'finish') return terms.askToFinish(action.winner);
    if (action.type !== 'correct' || current.mode === 'lobby') return undefined;
    return terms.figures(current.players[action.who].name, action);
  },

  createResealAction: (seal) => ({ type: 'redeal', seal }),
  listCommitments: ({ current }) =>
    SIDES.flatMap((side) => {
      if (current.mode === 'paper') return [];
      if (current.mode === 'lobby') return current.entered[side]?.seal ?? [];
      const pledge = current.phase.name === 'restart' ? current.phase.pledges[side] : undefined;
      return [current.players[side].deck.seal, ...(pledge ? [pledge.seal] : [])];
    }),
  decks: ({ current }) =>
    current.mode === 'duel' ? SIDES.map((side) => current.players[side].deck) : [],
};

/** With paper cards, one phone can keep both scores. */
function seats({ current }: State): Seat[] {
  const isPaper = current.mode === 'paper';
  return SIDES.map((side) => ({
    id: side,
    side,
    name: terms.sides[side],
    secret: !isPaper,
    fallback: isPaper && side === 'moon' ? 'sun' : undefined,
  }));
}

function waitingFor({ current }: State): Side[] {
  if (current.result) return [];
  if (current.mode === 'lobby') return SIDES.filter((side) => !current.entered[side]);
  return current.mode === 'duel' ? awaitedIn(current) : [current.order.turn];
}

function refuse({ current }: State, seat: SeatId, action: Action): Text | undefined {
  if (!isSide(seat)) return reasons.notNow;
  if (action.type === 'rematch')
    return current.result && current.mode === 'duel' ? undefined : reasons.notNow;
  if (current.result) return reasons.over;
  if (action.type === 'concede' || action.type === 'finish') return undefined;
  if (current.mode === 'lobby') return refuseInLobby(current, seat, action);
  if (action.type === 'bring') return reasons.notNow;
  if (action.type === 'correct') return undefined;
  return current.mode === 'duel'
    ? refuseInDuel(current, seat, action)
    : refuseOnPaper(current, action);
}

function* play(stage: Stage, side: Side, action: Action): Procedure<Danmaku> {
  const { current } = stage.state;
  if (action.type === 'concede') {
    finish(stage, { winner: other(side), reason: 'conceded' });
  } else if (action.type === 'finish') {
    finish(stage, { winner: action.winner, reason: 'agreed' });
  } else if (action.type === 'rematch' && current.mode === 'duel') {
    const roster = structuredClone(action.roster);
    stage.state.current = { mode: 'lobby', options: current.options, roster, entered: {} };
    stage.emit({ type: 'rematch' });
  } else if (current.mode === 'lobby') {
    if (action.type === 'enter') yield* enter(stage, current, side, action);
    if (action.type === 'bring') bring(stage, current, side, action);
  } else if (action.type === 'correct') {
    const { who, life, accidents } = action;
    Object.assign(current.players[who], { life, accidents });
    stage.emit({ type: 'corrected', ...subject(current, who), life, accidents });
  } else if (current.mode === 'paper') {
    playOnPaper(stage, current, action);
  } else {
    yield* playInDuel(stage, current, side, action);
  }
  if (stage.state.current.mode === 'duel') runOn(stage, stage.state.current);
}

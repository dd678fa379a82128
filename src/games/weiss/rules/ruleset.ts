import { redealDeck } from '../../../engine/match/ask';
import type { Ruleset, Timing } from '../../../engine/ruleset';
import { refusals } from '../../../engine/refusals';
import { asks } from '../i18n/asks';
import { seatNames } from '../i18n/terms';
import { type Action, actionSchema, type Setup, setupSchema } from './actions';
import { close, open, performStep, priesOpen, queue } from './by-hand';
import { openByHand } from './check-timing';
import { recount } from './counts';
import { legalActions, refuse } from './legal';
import { takeTurn } from './moves';
import { deal } from './opening';
import { finish } from './outcome';
import { playPaper } from './paper';
import { runOn, waitingFor } from './phases';
import { newEffect, newPlayer, type Player, type State } from './state';
import type { Rule, Table, Weiss } from './types';
import { isSeat, OPENING_HAND, otherSeat, type Seat, SEATS } from './vocabulary';

const TIMINGS: Partial<Record<Action['type'], Timing>> = {
  ...{ concede: 'interrupt', reseal: 'interrupt', queue: 'interrupt', hold: 'interrupt' },
  ...{ deck: 'free', correct: 'free' },
  ...{ perform: 'free', strike: 'free', carry: 'free', recount: 'free' },
};

export const rules: Ruleset<Weiss> = {
  version: 2,
  setupSchema,
  actionSchema,
  start,
  waitingFor,
  timing: ({ type }) => TIMINGS[type] ?? 'turn',
  outcome: (state) => state.result,
  legalActions: (state, seat, sight) => (isSeat(seat) ? legalActions(state, seat, sight) : []),
  refuse: (state, seat, action) =>
    isSeat(seat) ? refuse(state, seat, action) : refusals.noSuchSeat,
  listCommitments: ({ players }) =>
    SEATS.flatMap((seat) => [players[seat].seal ?? '', players[seat].deck.seal]).filter(Boolean),
  decks: (state) => SEATS.map((seat) => state.players[seat].deck).filter(({ seal }) => seal),

  createResealAction: (seal) => ({ type: 'reseal', seal }),

  seats: ({ paper }) =>
    SEATS.map((id) => ({
      ...{ id, name: seatNames[id], side: id },
      ...(paper
        ? { open: true, fallback: id === 'black' ? 'white' : undefined }
        : { secret: true }),
    })),

  consentFor(_state, action) {
    const { type } = action;
    if (type === 'step' && priesOpen(action.step)) return asks.pry;
    if (type === 'correct') return asks.correct;
    return type === 'reseal' ? asks.reseal : undefined;
  },

  *play(table, seat, action) {
    const { state } = table;
    if (!isSeat(seat)) return;
    const isInterruption = state.busy;
    state.busy = true;
    yield* perform(table, seat, action);
    if (isInterruption) return;
    yield* runOn(table);
    state.busy = false;
  },
};

function start(setup: Setup): State {
  const { paper, refresh, resume } = setup;
  if (resume) return { ...resume, paper: false, refresh, busy: false };
  const seated = (seat: Seat): Player => {
    const player = newPlayer(seat);
    const counts = setup[seat]?.counts ?? { hand: OPENING_HAND };
    if (!paper) return { ...player, seal: setup[seat]?.deck };
    recount(player, counts);
    return player;
  };
  return {
    ...{ paper, refresh, players: { white: seated('white'), black: seated('black') } },
    ...{ turn: 0, active: 'white', phase: paper ? 'main' : 'decks', begun: true, attacks: 0 },
    ...{ waiting: [], passed: [], busy: false },
  };
}

function* perform(table: Table, seat: Seat, action: Action): Rule {
  const { state } = table;
  const player = state.players[seat];
  switch (action.type) {
    case 'deck':
      player.seal = action.seal;
      table.emit({ type: 'ready', seat });
      if (state.players[otherSeat(seat)].seal) yield* deal(table);
      break;
    case 'deal':
      yield* deal(table);
      break;
    case 'reseal':
      yield* redealDeck(player.deck, action.seal, otherSeat(seat));
      player.seal = action.seal;
      table.emit({ type: 'resealed', seat });
      break;
    case 'concede':
      table.emit({ type: 'conceded', seat });
      finish(table, { winner: otherSeat(seat), cause: 'concession' });
      break;
    case 'hold':
      player.holds = action.on;
      table.emit({ type: 'hold', seat, on: action.on });
      break;
    case 'queue':
      queue(table, seat, action);
      break;
    case 'open':
      yield* open(table, seat, action);
      break;
    case 'correct':
      openByHand(table, newEffect({ seat }));
      break;
    case 'step':
      if (state.open) yield* performStep(table, state.open, action);
      break;
    case 'close':
      if (state.open) yield* close(table, state.open);
      break;
    default:
      yield* 'of' in action ? playPaper(table, action) : takeTurn(table, player, action);
  }
}

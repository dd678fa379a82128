// A plain, sound player: it fills its stage, attacks with everything and takes what is offered.
import type { Bot, BotTools } from '../../engine/game';
import { itemAt, range } from '../../engine/lists';
import { sampleDecks } from './content/samples';
import type { Action } from './rules/actions';
import { type Card, isClimax } from './rules/cards';
import { legalActions } from './rules/legal';
import { waitingFor } from './rules/phases';
import { opposite, powerOf } from './rules/queries';
import { battleOf, characterAt, type Ref, type State } from './rules/state';
import type { Weiss } from './rules/types';
import { BACK, CENTRE, isSeat, type Seat, SEATS } from './rules/vocabulary';

const isSupport = (card: Card): boolean => card.power < 1500;

/** How much a card is worth keeping in hand. */
const worth = (card: Card | undefined, level: number): number =>
  !card || isClimax(card) ? 0 : 5 - Math.abs(card.level - level - 0.4);

function scoreOf(state: State, seat: Seat, action: Action, { sight }: BotTools): number {
  const player = state.players[seat];
  const { zones } = player;
  const faceOf = (card: number): Card | undefined => sight.face(player.deck, card);
  const face = 'card' in action && action.card !== undefined ? faceOf(action.card) : undefined;
  switch (action.type) {
    case 'mulligan':
      return action.cards.reduce((score, card) => score + (worth(faceOf(card), 0) < 4 ? 1 : -1), 0);
    case 'clock':
      return zones.level.length < 3 && zones.hand.length < 7
        ? 6 - worth(face, zones.level.length)
        : -1;
    case 'play': {
      if (state.phase === 'counter') {
        const [attacker = 0, defender = 0] =
          battleOf(state)?.map((one) => powerOf(state, one)) ?? [];
        return attacker >= defender && attacker - defender < 1500 && defender > 0 ? 1 : -1;
      }
      if (!face || action.position === undefined) return zones.stock.length > 3 ? 5 : -1;
      const there = characterAt(player, action.position);
      const suits = (isSupport(face) ? BACK : CENTRE).includes(action.position);
      const gain = face.power - (there ? powerOf(state, there) + 2500 : 0);
      return suits && gain > 0 ? 10 + gain : -1;
    }
    case 'use':
      return zones.stock.length > 3 ? 4 : -1;
    case 'climax':
      return player.characters.filter(({ position }) => CENTRE.includes(position)).length > 1
        ? 3
        : -1;
    case 'attack': {
      const attacker = characterAt(player, action.position);
      const other = attacker && opposite(state, attacker);
      const wins = attacker && other && powerOf(state, attacker) >= powerOf(state, other);
      return (action.kind === 'side') === !wins ? 2 : 1;
    }
    default:
      return action.type === 'swap' ? -1 : 0;
  }
}

/** The legal actions, the best first. */
export const rankedActions = (state: State, seat: Seat, tools: BotTools): Action[] =>
  legalActions(state, seat, tools.sight)
    .map((action) => ({ action, score: scoreOf(state, seat, action, tools) }))
    .sort((a, b) => b.score - a.score)
    .map(({ action }) => action);

export const bot: Bot<Weiss> = {
  act(state, seat, tools) {
    if (!isSeat(seat) || state.paper || !waitingFor(state).includes(seat)) return undefined;
    if (!state.players[seat].seal) {
      return {
        type: 'deck',
        seal: tools.seal(seat, itemAt(sampleDecks, SEATS.indexOf(seat)).cards),
      };
    }
    return rankedActions(state, seat, tools)[0];
  },

  weighs: ({ prompt }) => prompt.kind === 'may',

  choose(state, question, { sight }) {
    const { prompt, options, most, seat } = question;
    if (prompt.kind === 'may' || prompt.kind === 'options') return [options - 1];
    if (prompt.kind === 'waiting' || !isSeat(seat)) return [0];
    const player = state.players[seat];
    if (prompt.kind === 'position') {
      return [
        Math.max(
          prompt.positions.findIndex((one) => !characterAt(player, one)),
          0,
        ),
      ];
    }
    if (prompt.kind !== 'cards') return undefined;
    const valueOf = (ref: Ref): number => {
      const value = worth(
        sight.face(state.players[ref.seat].deck, ref.card),
        player.zones.level.length,
      );
      return ref.seat === seat && player.zones.hand.includes(ref.card) ? -value : value;
    };
    return range(options)
      .filter((option) => question.suits?.(option, sight) ?? true)
      .sort((a, b) => valueOf(itemAt(prompt.cards, b)) - valueOf(itemAt(prompt.cards, a)))
      .slice(0, most);
  },
};

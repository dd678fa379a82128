// The smallest game with sealed hands: each seat draws two cards and shows one; the higher wins.
import * as v from 'valibot';
import { dealDeck, letOwnerSee, revealCards } from '../match/ask';
import { sealSchema } from '../secrets/seal';

const SEATS = ['north', 'south'];
const other = (seat) => SEATS[1 - SEATS.indexOf(seat)];
const cardSchema = v.object({ rank: v.number(), name: v.string() });
const text = (words) => ({ en: words, ja: words });
const waitingFor = (state) => SEATS.filter((seat) => !(seat in state.ranks));

export const cardsOf = (seat) =>
  [1, 2, 3, 4, 5].map((rank) => ({ rank, name: `${seat}-card-${rank}` }));

export const highCard = {
  id: 'high-card',
  describe: (event) => text(event.type),
  rules: {
    version: 1,
    setupSchema: v.object({}),
    actionSchema: v.variant('type', [
      v.object({ type: v.literal('bring'), seal: sealSchema }),
      v.object({ type: v.literal('show'), handle: v.picklist([0, 1]) }),
      v.object({ type: v.literal('bonus') }),
      v.object({ type: v.literal('crash') }),
    ]),
    start: () => ({ decks: {}, ranks: {}, bonus: 0 }),
    seats: (state) => SEATS.map((id) => ({ id, name: id, side: id, secret: id in state.decks })),
    decks: (state) => Object.values(state.decks),
    waitingFor,
    timing: () => 'free',
    refuse: () => undefined,
    consentFor: (_, action) => (action.type === 'bonus' ? text('a bonus') : undefined),
    outcome(state) {
      if (waitingFor(state).length > 0) return undefined;
      return { winner: SEATS.find((seat) => state.ranks[seat] > state.ranks[other(seat)]) };
    },
    *play(scene, seat, action) {
      const { state } = scene;
      scene.emit({ type: action.type });
      if (action.type === 'bring') {
        state.decks[seat] = yield* dealDeck(
          { owner: seat, seal: action.seal, size: 5 },
          other(seat),
        );
        letOwnerSee(scene, state.decks[seat], [0, 1]);
      } else if (action.type === 'show') {
        const options = { schema: cardSchema, chosen: true };
        const [card] = yield* revealCards(state.decks[seat], [action.handle], options);
        state.ranks[seat] = card.rank;
      } else {
        state.bonus++;
        if (action.type === 'crash') throw new TypeError('A fault in the rules');
      }
    },
  },
};

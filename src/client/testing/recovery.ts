// What each game's screens offer a seat whose secret this phone lacks.
import { listFits } from '../../engine/secrets/deck';
import { lacksSecret } from '../../games/danmaku/rules/moves';
import { deckListOf } from '../../games/danmaku/rules/players';
import { defaultDeployment } from '../../games/grid/rules/deployment';
import { sampleDecks } from '../../games/weiss/content/samples';

const recoveries = {
  count: () => undefined,

  grid(phone, seat) {
    const { state, question } = phone.timeline.match;
    if (question?.kind !== 'opening' || question.seat !== seat) return undefined;
    if (phone.sight().opening(question.seal)) return undefined;
    return { type: 'redeploy', seal: phone.dealer.seal(seat, defaultDeployment(state, seat)) };
  },

  weiss(phone, seat) {
    const { seal, deck } = phone.timeline.match.state.players[seat];
    if (!seal || phone.sight().opening(seal)) return undefined;
    const { cards } = sampleDecks.find(({ cards }) => listFits(deck, cards));
    return { type: deck.seal ? 'reseal' : 'deck', seal: phone.dealer.seal(seat, cards) };
  },

  danmaku(phone, seat) {
    const { current } = phone.timeline.match.state;
    if (current.mode !== 'duel' || !lacksSecret(current, seat, phone.sight())) return undefined;
    const list = deckListOf(current.players[seat].character);
    return { type: 'redeal', seal: phone.dealer.seal(seat, list) };
  },
};

/** Replaces a lost secret as its player would. Returns whether anything was asked or done. */
export function recoverSecret(phone) {
  const { motions } = phone.timeline.standing;
  if (motions.some(({ entry }) => entry.device === phone.device)) return false;
  return phone.seats.some((seat) => {
    const action = recoveries[phone.game.id](phone, seat);
    return action !== undefined && !phone.act(seat, action);
  });
}

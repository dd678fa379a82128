import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import type { Question } from '../engine/match/question';
import { Dealer, type Secrets } from '../engine/secrets/dealer';
import { arrangeRedeal } from '../engine/secrets/deck';
import { sealOf } from '../engine/secrets/seal';
import { Problem } from '../engine/text';
import { decksOf } from '../engine/timeline/final-check';
import { BattleDoc } from '../sync/battle-doc';
import { applyUpdate, type Doc, encodeDoc } from '../sync/doc';
import { mayHoldSecrets } from './custody';
import { BattleClient } from './battle-client';

const createSalt = (): string => bytesToHex(randomBytes(16));

/** Gives a nonce that is known beforehand, so that a list can be arranged for it. */
class FixedNonceDealer extends Dealer {
  readonly nonce = createSalt();

  override answer(question: Question): unknown {
    return question.kind === 'nonce' ? this.nonce : super.answer(question);
  }
}

/**
 * Copies a battle with its history into `doc`, where this phone holds every seat, and returns the
 * copy's secrets. The source may go on, so the copy keeps this phone's hands but has other dice and
 * another order of the unseen cards.
 */
export function forkBattle(source: BattleClient, doc: Doc, now: () => number): Secrets {
  const { game, device, timeline } = source;
  const dealer = new FixedNonceDealer({ key: crypto.randomUUID(), openings: {} });
  const { openings } = dealer.secrets;
  for (const [seal, opening] of Object.entries(source.dealer.secrets.openings)) {
    if (mayHoldSecrets(source, opening.seat)) openings[seal] = opening;
  }
  const isOver = game.rules.outcome(timeline.match.state) !== undefined;
  const redeals = (isOver ? [] : decksOf(timeline)).flatMap((deck) => {
    const former = openings[deck.seal];
    if (!former) return [];
    const salt = createSalt();
    const opening = { salt, value: arrangeRedeal(deck, former, { salt, nonce: dealer.nonce }) };
    const seal = sealOf(opening);
    dealer.deleteOpenings([deck.seal]);
    openings[seal] = { ...opening, seat: deck.owner };
    return { seat: deck.owner, action: game.rules.createResealAction?.(seal) };
  });

  applyUpdate(doc, encodeDoc(source.doc));
  const battle = new BattleDoc(doc, device);
  battle.append({ type: 'fork' }, now());
  // Dice are left for the battle's own screen, which knows whether the player rolls real ones.
  const table = new BattleClient({ battle, game, dealer, now, realDice: () => true });
  for (const { seat, action } of redeals) {
    const refusal = action && table.act(seat, action, true);
    if (refusal) throw new Problem(refusal);
  }
  table.close();
  return dealer.secrets;
}

// What rule procedures call to stop and ask. The casts hold because `readAnswer` has checked.
import type * as v from 'valibot';
import { itemAt } from '../lists';
import type { GameTypes, Scene, SeatId } from '../ruleset';
import { type Deck, type Handle, makeDeck, redeal, show, shownFace } from '../secrets/deck';
import type { Seal } from '../secrets/seal';
import type { Name } from '../text';
import type { ChoiceQuestion, Question } from './question';

type Asking<Answer, Prompt = never> = Generator<Question<Prompt>, Answer, unknown>;

interface RevealOptions<Value> {
  schema: v.GenericSchema<unknown, Value>;
  /** True where the player picked what to show; false where the rules show it. */
  chosen: boolean;
}

export function* askDice(
  scene: Scene<GameTypes>,
  seat: SeatId,
  sides: readonly number[],
  purpose: Name,
): Asking<number[]> {
  if (sides.length === 0) return [];
  return (yield { kind: 'dice', seat, sides, purpose, firstDie: scene.diceRolled }) as number[];
}

export function* askChoice<Prompt>(
  choice: Omit<ChoiceQuestion<Prompt>, 'kind'>,
): Asking<number[], Prompt> {
  return (yield { kind: 'choice', ...choice }) as number[];
}

/** `getSeal` is read until the answer comes, since a successor may replace a lost secret. */
export function* askOpening<Value>(
  seat: SeatId,
  getSeal: () => Seal,
  options: RevealOptions<Value>,
): Asking<Value> {
  return (yield {
    ...options,
    kind: 'opening',
    seat,
    get seal(): Seal {
      return getSeal();
    },
  }) as Value;
}

/** Turns a sealed list into a deck, in an order that a nonce from `witness` helps decide. */
export function* dealDeck<Face>(
  commitment: Pick<Deck, 'owner' | 'seal' | 'size'>,
  witness: SeatId,
): Asking<Deck<Face>> {
  const nonce = (yield { kind: 'nonce', seat: witness, seal: commitment.seal }) as string;
  return makeDeck({ ...commitment, nonce });
}

/** After a takeover: deals the unseen cards anew, from the list as its successor has sealed it. */
export function* redealDeck(deck: Deck, seal: Seal, witness: SeatId): Asking<void> {
  redeal(deck, { seal, nonce: (yield { kind: 'nonce', seat: witness, seal }) as string });
}

/** Shows cards to everyone. A face is an object, and parsing it again must not change it. */
export function* revealCards<Face>(
  deck: Deck<Face>,
  handles: readonly Handle[],
  options: RevealOptions<Face>,
): Asking<Face[]> {
  const hidden = handles.filter((handle) => shownFace(deck, handle) === undefined);
  if (hidden.length > 0) {
    const seat = deck.owner;
    const faces = (yield { kind: 'cards', seat, deck, handles: hidden, ...options }) as Face[];
    hidden.forEach((handle, index) => show(deck, handle, itemAt(faces, index)));
  }
  return handles.flatMap((handle) => shownFace(deck, handle) ?? []);
}

/** Lets the owner see cards, as in drawing. Nothing is asked, so nothing waits on the network. */
export function letOwnerSee(scene: Scene<GameTypes>, deck: Deck, handles: readonly Handle[]): void {
  for (const handle of handles) {
    if (deck.exposure[handle] !== 'nobody') continue;
    deck.exposure[handle] = 'owner';
    scene.markShown();
  }
}

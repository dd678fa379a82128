import type { EntryId } from '../log/log';
import type { Question } from '../match/question';
import type { SeatId } from '../ruleset';
import { Problem } from '../text';
import {
  type Deck,
  faceBehind,
  type Handle,
  indexOfFace,
  remembering,
  secretShuffler,
  shownFace,
  type Shuffler,
} from './deck';
import { hash, hashToNumber, sameData } from './hash';
import { isSecretTooLarge, type Opening, type Seal, sealOf, secretTooLarge } from './seal';

export type Openings = Record<Seal, Opening & { seat: SeatId }>;

/** What one phone keeps to itself for one battle. */
export interface Secrets {
  key: string;
  openings: Openings;
  /** The last move when this phone's player confirmed the result, which lets its decks be opened. */
  confirmedAt?: EntryId;
  /** The public keys of those to whom this phone's player agreed to hand a seat. */
  releasedTo?: string[];
  /** The seats that this phone's player has asked for and has yet to get. */
  requestedSeats?: SeatId[];
  /** How many openings were deleted. It keeps a later salt from repeating one of theirs. */
  deletedCount?: number;
}

/** What some seats may know beyond the shared state. Views, odds and bots see secrets only so. */
export interface Sight {
  opening(seal: Seal): Opening | undefined;
  face<Face>(deck: Deck<Face>, handle: Handle): Face | undefined;
}

export type Sealer = (seat: SeatId, value: unknown) => Seal;

/** Answers the questions that need no person: dice, hidden cards and sealed values. */
export class Dealer {
  /** The decks whose deal was undone. Sealing such a list again gives the same seal and cards. */
  getUndealtSeals: () => Seal[] = () => [];
  private readonly shuffler: Shuffler;

  constructor(
    readonly secrets: Secrets,
    shuffler = secretShuffler,
  ) {
    this.shuffler = remembering(shuffler);
  }

  readonly seal: Sealer = (seat, value) => {
    const { key, openings, deletedCount = 0 } = this.secrets;
    const undealt = this.getUndealtSeals().find(
      (seal) => openings[seal]?.seat === seat && sameData(openings[seal].value, value),
    );
    if (undealt !== undefined) return undealt;
    if (isSecretTooLarge(value)) throw new Problem(secretTooLarge);
    const serial = Object.keys(openings).length + deletedCount;
    const opening = {
      salt: hash(key, 'salt', serial, value).slice(0, 32),
      value: structuredClone(value),
    };
    const seal = sealOf(opening);
    openings[seal] = { ...opening, seat };
    return seal;
  };

  listSeals(seat: SeatId): Seal[] {
    const { openings } = this.secrets;
    return Object.keys(openings).filter((seal) => openings[seal]?.seat === seat);
  }

  deleteOpenings(seals: Iterable<Seal>): void {
    const { secrets } = this;
    for (const seal of seals) {
      if (!(seal in secrets.openings)) continue;
      Reflect.deleteProperty(secrets.openings, seal);
      secrets.deletedCount = (secrets.deletedCount ?? 0) + 1;
    }
  }

  /** `opened` holds the secrets that the table has opened for everyone, once the game is over. */
  sight(seats: readonly SeatId[], opened: Readonly<Record<Seal, Opening>> = {}): Sight {
    const own = (seal: Seal): Opening | undefined => {
      const kept = this.secrets.openings[seal];
      return kept && seats.includes(kept.seat) ? { salt: kept.salt, value: kept.value } : undefined;
    };
    return {
      opening: (seal) => opened[seal] ?? own(seal),
      face: (deck, handle) => {
        const shown = shownFace(deck, handle);
        if (shown !== undefined) return shown;
        const mayLook = deck.exposure[handle] === 'owner';
        const opening = opened[deck.seal] ?? (mayLook ? own(deck.seal) : undefined);
        return opening && faceBehind(deck, handle, opening, this.shuffler);
      },
    };
  }

  /** The dice of a series from its nth on. They are fixed by the secret, so an undo changes none. */
  roll(sides: readonly number[], series: string, first = 0): number[] {
    const { key } = this.secrets;
    return sides.map((most, index) => (hashToNumber(key, 'die', series, first + index) % most) + 1);
  }

  /** The answer, or undefined where it is a player's to give or the secret is not here. */
  answer(question: Question): unknown {
    const { key } = this.secrets;
    switch (question.kind) {
      case 'dice':
        return this.roll(question.sides, 'game', question.firstDie);
      case 'nonce':
        return hash(key, 'nonce', question.seal).slice(0, 32);
      case 'opening':
        return this.sight([question.seat]).opening(question.seal);
      case 'cards':
        return this.reveal(question.deck, question.handles);
      case 'choice':
        return undefined;
    }
  }

  /** A face travels whole the first time, and as its index after that. */
  private reveal(deck: Deck, handles: readonly Handle[]): unknown[] | undefined {
    const opening = this.secrets.openings[deck.seal];
    if (!opening) return undefined;
    return handles.map((handle) => {
      const face = faceBehind(deck, handle, opening, this.shuffler);
      const index = indexOfFace(deck, face);
      return index < 0 ? face : index;
    });
  }
}

import type { ChoiceQuestion } from './match/question';
import type { Input, Match } from './match/match';
import type { Random } from './random';
import type { RematchRules } from './rematch';
import type { GameTypes, Ruleset, SeatId } from './ruleset';
import type { Strategy } from './strategy';
import type { Sealer, Sight } from './secrets/dealer';
import type { Deck } from './secrets/deck';
import type { Name, Text } from './text';

/** What a bot has to hand. Its sight is its own seat's, and no more. */
export interface BotTools {
  sight: Sight;
  seal: Sealer;
  random: Random;
}

export interface Bot<G extends GameTypes> {
  act(state: G['state'], seat: SeatId, tools: BotTools): G['action'] | undefined;
  /** Where this gives nothing, the choice is made at random. */
  choose?(
    state: G['state'],
    question: ChoiceQuestion<G['prompt']>,
    tools: BotTools,
  ): number[] | undefined;
  /** Whether the search should try other answers than the one that `choose` gives. */
  weighs?(question: ChoiceQuestion<G['prompt']>): boolean;
}

/** How scenario files speak of one game. Each method throws a Problem at input it cannot read. */
export interface Lab<G extends GameTypes> {
  /** Sets a position up. Here decks are dealt in listed order and shuffles change nothing. */
  stage(position: unknown, seal: Sealer): G['state'];
  /** Turns a step's `do` into an action, or into the answer to an open choice. */
  interpret(step: unknown, match: Match<G>, tools: Omit<BotTools, 'random'>): Input<G>;
  /** The position in readable terms, which a step's `expect` is a part of. */
  observe(state: G['state'], sight: Sight): unknown;
  /** The rule behind an event, where its line of the journal does not say. */
  why?(event: G['event']): Text | undefined;
  /** How far the cases can be relied on, said wherever two versions of one are compared. */
  readonly caveat?: Text;
}

/** All of a game that needs no screen: what the table and the command line use. */
export interface Game<G extends GameTypes = GameTypes> {
  readonly id: string;
  readonly rules: Ruleset<G>;
  /** The sides that can win. In a practice game the computer takes the last. */
  readonly sides: readonly string[];
  /** A quick policy. It also makes the moves that cannot be listed, such as sealing a deck. */
  readonly bot: Bot<G>;
  readonly strategy: Strategy<G>;
  readonly lab: Lab<G>;
  readonly rematch?: RematchRules<G>;

  /** An event as a line of the journal, if it earns one. */
  describe(event: G['event']): Text | undefined;
  /** What this battle is called in the list of battles. */
  title(state: G['state']): Name;
  /** The round or phase, or the result, in a few words. */
  progress(state: G['state']): Text;
  /** A set-up from the shipped content. */
  sample(seal: Sealer, random: Random): G['setup'];
  /** A set-up from a user's file, or a Problem that names the field. */
  readEncounter?(file: unknown, seal: Sealer): G['setup'];
  /**
   * A set-up that goes on from a state of this or an earlier version, which it may change. Each
   * deck that the set-up keeps must go through `renew`, which may put it under another seal.
   */
  migrateState(state: unknown, rulesVersion: number, renew: (deck: Deck) => void): G['setup'];
}

/** What is known of a game before its code is loaded. */
export interface GameListing {
  readonly id: string;
  readonly name: Text;
  readonly blurb: Text;
  /** Its colour on each theme. Both must contrast with the page as text does. */
  readonly accent: { light: string; dark: string };
  /** An SVG path on a 24 by 24 grid, to be stroked. */
  readonly emblem: string;
  load(): Promise<Game>;
}

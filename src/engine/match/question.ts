import * as v from 'valibot';
import type { GameTypes, SeatId } from '../ruleset';
import type { Sight } from '../secrets/dealer';
import type { Deck, Handle } from '../secrets/deck';
import { saltSchema, type Seal, unseal } from '../secrets/seal';
import type { Name } from '../text';

export interface DiceQuestion {
  kind: 'dice';
  seat: SeatId;
  sides: readonly number[];
  /** How many dice were in effect before these: doing the same again rolls the same. */
  firstDie: number;
  /** What the roll is for, shown to a person who rolls real dice. */
  purpose: Name;
}

/** Answered with distinct option numbers, in the order picked. */
export interface ChoiceQuestion<Prompt = unknown> {
  kind: 'choice';
  seat: SeatId;
  prompt: Prompt;
  options: number;
  least: number;
  most: number;
  /** Narrows the options by what only the chooser knows. The rules check again on the reveal. */
  suits?(option: number, sight: Sight): boolean;
}

interface Reveal {
  seat: SeatId;
  schema: v.GenericSchema<unknown, unknown>;
  /** The player picked this to show, so their dealer answers only right after their own move. */
  chosen: boolean;
}

export type Question<Prompt = unknown> =
  | DiceQuestion
  | ChoiceQuestion<Prompt>
  | { kind: 'nonce'; seat: SeatId; seal: Seal }
  | (Reveal & { kind: 'opening'; seal: Seal })
  | (Reveal & { kind: 'cards'; deck: Deck; handles: readonly Handle[] });

/** A rule that may stop to ask. It resumes with the answer, already checked. */
export type Procedure<G extends GameTypes, Result = void> = Generator<
  Question<G['prompt']>,
  Result,
  unknown
>;

const isWholeBetween = (value: unknown, least: number, most: number): boolean =>
  typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most;

export const facesFit = (sides: readonly number[], faces: unknown): faces is number[] =>
  Array.isArray(faces) &&
  faces.length === sides.length &&
  sides.every((most, index) => isWholeBetween(faces[index], 1, most));

/** The answer in the form that the procedure expects, or undefined if it does not fit. */
export function readAnswer(question: Question, answer: unknown): unknown {
  switch (question.kind) {
    case 'dice':
      return facesFit(question.sides, answer) ? [...answer] : undefined;
    case 'choice':
      return Array.isArray(answer) &&
        isWholeBetween(answer.length, question.least, question.most) &&
        new Set(answer).size === answer.length &&
        answer.every((option) => isWholeBetween(option, 0, question.options - 1))
        ? [...(answer as number[])]
        : undefined;
    case 'nonce':
      return v.is(saltSchema, answer) ? answer : undefined;
    case 'opening':
      return unseal(question.seal, answer, question.schema);
    case 'cards': {
      if (!Array.isArray(answer) || answer.length !== question.handles.length) return undefined;
      const faces = answer.map((face: unknown) => {
        if (typeof face === 'number') return question.deck.faces[face];
        const result = v.safeParse(question.schema, face);
        return result.success ? result.output : undefined;
      });
      return faces.includes(undefined) ? undefined : faces;
    }
  }
}

import * as v from 'valibot';
import type { Game } from './game';
import { range } from './lists';
import { createAnswerer, generateAnswers } from './match/answers';
import { History, type Move } from './match/history';
import type { Input } from './match/match';
import { headed, line } from './phrasing';
import type { GameTypes } from './ruleset';
import { listOf, nameSchema, parseInput, wholeNumber } from './schemas';
import { Dealer, type Sight } from './secrets/dealer';
import type { Text } from './text';

const say = {
  notRefused: line('the step was not refused', 'この手順は拒否されませんでした'),
  refused: line('refused', '拒否されました'),
  unrolled: (faces: string): Text =>
    line(`dice: ${faces} were never rolled`, `出目 ${faces} は使われませんでした`),
  differs: (path: string, expected: string, actual: string): Text =>
    line(
      `${path}: expected ${expected}, got ${actual}`,
      `${path} の想定は ${expected}、実際は ${actual} です`,
    ),
};

const eventPattern = v.union([
  v.pipe(
    v.string(),
    v.transform((type) => ({ type })),
  ),
  v.looseObject({ type: v.string() }),
]);

const stepSchema = v.strictObject({
  /** What a player does, in the game's own terms. A step without it only checks. */
  do: v.optional(v.unknown()),
  /** The faces of the dice that the step rolls, in order. */
  dice: v.optional(v.array(v.number()), []),
  /** Milliseconds of table time. */
  time: v.optional(wholeNumber(0, Number.MAX_SAFE_INTEGER)),
  /** Part of the English reason, where the rules must refuse the step. */
  refused: v.optional(v.string()),
  /** Every event of the types named here, in order, as a type or as some of its fields. */
  events: v.optional(v.array(eventPattern)),
  /** Part of the position after the step. */
  expect: v.optional(v.unknown()),
});

const scenarioSchema = v.strictObject({
  game: v.string(),
  title: nameSchema,
  position: v.unknown(),
  steps: listOf(stepSchema, 10_000),
});

export type Scenario = v.InferOutput<typeof scenarioSchema>;
type ScenarioStep = Scenario['steps'][number];

/** A file holds one scenario, or a list of them. */
export const parseScenarios = (file: unknown): Scenario[] =>
  Array.isArray(file)
    ? parseInput(v.array(scenarioSchema), file)
    : [parseInput(scenarioSchema, file)];

export interface StepReport<G extends GameTypes = GameTypes> {
  /** The step's own move, and the dealer's answers that followed. */
  moves: Move<G>[];
  refusal: Text | undefined;
  /** What happened, or why it was refused. */
  lines: Text[];
  /** The step's expectations that did not hold. */
  failures: Text[];
}

/** Runs a set-up position through fixed moves, and stops at the first step that fails. */
export const runScenario = <G extends GameTypes>(
  game: Game<G>,
  scenario: Scenario,
): StepReport<G>[] => new ScenarioRun(game, scenario).reports;

/** A scenario that has been run. Its history can be wound back, and its dealer holds every secret. */
export class ScenarioRun<G extends GameTypes> {
  readonly reports: StepReport<G>[] = [];
  readonly dealer = new Dealer({ key: '', openings: {} }, (...[, , , size]) => range(size));
  readonly history: History<G>;
  private readonly stamp = { id: 0, time: 0 };

  constructor(
    private readonly game: Game<G>,
    { position, steps }: Scenario,
  ) {
    const state = game.lab.stage(position, this.dealer.seal);
    this.history = new History(game.rules, state);
    for (const step of steps) {
      const report = this.step(step);
      this.reports.push(report);
      if (report.failures.length > 0) break;
    }
  }

  private get sight(): Sight {
    const { rules, state } = this.history.match;
    const seats = rules.seats(state).map(({ id }) => id);
    return this.dealer.sight(seats, this.dealer.secrets.openings);
  }

  private step(step: ScenarioStep): StepReport<G> {
    const { game, history } = this;
    const { match } = history;
    this.stamp.time = step.time ?? this.stamp.time;
    const dice = [...step.dice];
    const moves: Move<G>[] = [];
    let refusal: Text | undefined;
    for (const input of this.generateInputs(step, dice)) {
      refusal = history.match.refuse(input);
      if (refusal) break;
      this.stamp.id++;
      const automatic = moves.length > 0;
      moves.push(history.push({ input, stamp: { ...this.stamp }, device: '', automatic }));
    }

    const events = moves.flatMap((move) => move.events);
    const named = new Set(step.events?.map(({ type }) => type));
    const relevant = events.filter(({ type }) => named.has(type));
    const failures = [
      ...refusalFailures(step.refused, refusal),
      ...(dice.length > 0 && !refusal ? [say.unrolled(dice.join())] : []),
      ...differences('events', step.events, relevant),
      ...differences('expect', step.expect, game.lab.observe(match.state, this.sight)),
    ];
    const lines = events.flatMap((event) => game.describe(event) ?? []);
    return { moves, refusal, lines: refusal ? [...lines, refusal] : lines, failures };
  }

  private *generateInputs(step: ScenarioStep, dice: number[]): Generator<Input<G>, void> {
    if (step.do === undefined) return;
    const { game, history, dealer, sight } = this;
    yield game.lab.interpret(step.do, history.match, { sight, seal: dealer.seal });
    yield* generateAnswers(
      history,
      createAnswerer(dealer, (sides) => dice.splice(0, sides.length)),
    );
  }
}

function refusalFailures(expected: string | undefined, refusal: Text | undefined): Text[] {
  if (!refusal) return expected === undefined ? [] : [say.notRefused];
  return expected !== undefined && refusal.en.includes(expected)
    ? []
    : [headed(say.refused, refusal)];
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** Objects may leave fields out; lists must be whole; null stands for "absent". */
function differences(path: string, expected: unknown, actual: unknown): Text[] {
  if (expected === undefined || expected === (actual ?? null)) return [];
  const lengthOf = (value: unknown): number => (Array.isArray(value) ? value.length : -1);
  if (!isObject(expected) || !isObject(actual) || lengthOf(expected) !== lengthOf(actual)) {
    return [say.differs(path, JSON.stringify(expected), JSON.stringify(actual ?? null))];
  }
  return Object.keys(expected).flatMap((key) =>
    differences(`${path}.${key}`, expected[key], actual[key]),
  );
}

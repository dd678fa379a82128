import * as v from 'valibot';
import type { Lab } from '../../../engine/game';
import type { Input, Match } from '../../../engine/match/match';
import { parseInput, wholeNumber } from '../../../engine/schemas';
import type { Sight } from '../../../engine/secrets/dealer';
import { en, Problem } from '../../../engine/text';
import { caveat, why } from '../i18n/why';
import type { Action } from '../rules/actions';
import { powerOf, soulOf } from '../rules/queries';
import { stepSchema } from '../rules/script-schema';
import { characterAt, type Player, type Ref, refsTo, type State } from '../rules/state';
import type { Prompt, Weiss } from '../rules/types';
import { ATTACK_KINDS, POSITIONS, SEATS, ZONES } from '../rules/vocabulary';
import { stagePosition } from './position';

const name = v.string();
const position = wholeNumber(1, 5);

const doSchema = v.union([
  v.picklist(['pass', 'end', 'close', 'open']),
  v.strictObject({ play: name, at: v.optional(position) }),
  v.strictObject({ clock: name }),
  v.strictObject({ use: name, ability: v.optional(wholeNumber(1, 99), 1) }),
  v.strictObject({ attack: position, kind: v.optional(v.picklist(ATTACK_KINDS), 'direct') }),
  v.strictObject({ step: stepSchema }),
  /** Answers the open question with the options that begin with these words. */
  v.strictObject({ choose: v.array(name) }),
]);

const nameOf = (state: State, { seat, card }: Ref, sight: Sight): string =>
  en(sight.face(state.players[seat].deck, card)?.name ?? '?');

function optionsOf(state: State, prompt: Prompt, sight: Sight): string[] {
  switch (prompt.kind) {
    case 'cards':
      return prompt.cards.map((ref) => nameOf(state, ref, sight));
    case 'position':
      return prompt.positions.map((one) => String(one + 1));
    case 'options':
      return prompt.options.map(en);
    case 'waiting':
      return prompt.effects.map(({ seat, source, ability }) =>
        [
          source === undefined ? [] : nameOf(state, { seat, card: source }, sight),
          en(ability?.text ?? ''),
        ]
          .flat()
          .join(': '),
      );
    default:
      return ['no', 'yes'];
  }
}

function indexesOf(options: string[], wanted: string[]): number[] {
  const found: number[] = [];
  for (const words of wanted) {
    const index = options.findIndex(
      (option, at) => option.startsWith(words) && !found.includes(at),
    );
    if (index < 0) {
      const known = options.join(', ');
      throw new Problem({
        en: `"${words}" is none of: ${known}.`,
        ja: `「${words}」が見つかりません。`,
      });
    }
    found.push(index);
  }
  return found;
}

function interpret(
  input: unknown,
  { state, question, waitingFor }: Match<Weiss>,
  sight: Sight,
): Input<Weiss> {
  const step = parseInput(doSchema, input);
  const seat = waitingFor.includes('black') ? 'black' : 'white';
  const player = state.players[seat];
  const cardIn = (zone: 'hand' | 'stage', wanted: string): number => {
    const names = refsTo(player, player.zones[zone]).map((ref) => nameOf(state, ref, sight));
    return player.zones[zone][indexesOf(names, [wanted])[0] ?? 0] ?? 0;
  };
  const act = (action: Action): Input<Weiss> => ({ kind: 'action', seat, action });

  if (typeof step === 'string') return act({ type: step });
  if ('step' in step) return act({ type: 'step', step: step.step });
  if ('clock' in step) return act({ type: 'clock', card: cardIn('hand', step.clock) });
  if ('use' in step)
    return act({ type: 'use', card: cardIn('stage', step.use), ability: step.ability - 1 });
  if ('attack' in step) return act({ type: 'attack', position: step.attack - 1, kind: step.kind });
  if ('play' in step) {
    const card = cardIn('hand', step.play);
    const isClimax = sight.face(player.deck, card)?.type === 'climax';
    return act(
      isClimax ? { type: 'climax', card } : { type: 'play', card, position: (step.at ?? 1) - 1 },
    );
  }
  const options =
    question?.kind === 'choice' ? optionsOf(state, question.prompt, sight) : undefined;
  return { kind: 'answer', value: options && indexesOf(options, step.choose) };
}

/** Runs of one name are written as a position writes them: `"6 card"`. */
function inRuns(names: string[]): string[] {
  const starts = names.flatMap((one, index) => (one === names[index - 1] ? [] : [index]));
  return starts.map((start, index) => {
    const copies = (starts[index + 1] ?? names.length) - start;
    return `${copies > 1 ? `${copies} ` : ''}${names[start] ?? ''}`;
  });
}

function observePlayer(state: State, player: Player, sight: Sight): object {
  const piles = ZONES.map((zone): [string, string[]] => [
    zone,
    inRuns(refsTo(player, player.zones[zone]).map((ref) => nameOf(state, ref, sight))),
  ]);
  const characters = POSITIONS.map((at) => characterAt(player, at));
  return {
    ...Object.fromEntries(piles),
    refreshPoints: player.refreshPoints,
    stage: characters.map((one) => one && nameOf(state, one, sight)),
    characters: Object.fromEntries(
      player.characters.map((one) => [
        one.position + 1,
        { pose: one.pose, power: powerOf(state, one), soul: soulOf(state, one) },
      ]),
    ),
  };
}

export const lab: Lab<Weiss> = {
  stage: stagePosition,
  why,
  caveat,
  interpret: (step, match, { sight }) => interpret(step, match, sight),
  observe: (state, sight) => ({
    ...{ turn: state.turn, phase: state.phase, result: state.result, open: !!state.open },
    waitingAbilities: state.waiting.length,
    ...Object.fromEntries(
      SEATS.map((seat) => [seat, observePlayer(state, state.players[seat], sight)]),
    ),
  }),
};

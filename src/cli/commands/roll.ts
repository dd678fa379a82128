import { randomInt } from 'node:crypto';
import { Command } from 'commander';
import { describeRoll } from '../../engine/dice/describe';
import { MAX_SIDES } from '../../engine/dice/notation';
import { parseRoll, resolveRoll } from '../../engine/dice/roll';
import { facesFit } from '../../engine/match/question';
import { faultIn, type Output, report } from '../io';
import { JSON_OPTION, wholeNumberBetween } from '../options';

const parseFaces = (list: string): number[] =>
  (list.normalize('NFKC').match(/[^,、\s]+/g) ?? []).map(wholeNumberBetween(1, MAX_SIDES));

export const roll = new Command('roll')
  .description('roll dice, such as 2D6+3>=7')
  .argument('<expression...>', 'dice notation, with a comment after a space if you like')
  .option('--faces <list>', 'fix the dice, left to right, as in 5,3', parseFaces)
  .option(...JSON_OPTION)
  // "-2D6" is a roll, not an option.
  .allowUnknownOption()
  .action((words: string[], options: Output & { faces?: number[] }) => {
    const unknown = words.find((word) => /^--[a-z]{2}/i.test(word));
    if (unknown) throw new Error(`Unknown option ${unknown}`);
    const typed = words.join(' ');
    try {
      const parsed = parseRoll(typed);
      const faces = options.faces ?? parsed.sides.map((sides) => randomInt(sides) + 1);
      if (!facesFit(parsed.sides, faces)) {
        throw new Error(`--faces needs one face for each of: D${parsed.sides.join(', D')}.`);
      }
      const result = resolveRoll(parsed, faces);
      const { total, success } = result;
      report(options, { total, success, faces }, [describeRoll(parsed, result).en]);
    } catch (error) {
      throw faultIn(typed.slice(0, 60), error);
    }
  });

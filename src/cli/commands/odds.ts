import { Command } from 'commander';
import { parseJson } from '../../engine/files';
import { type BestOrder, Calculator, labelOf } from '../../games/weiss/odds/odds';
import { readQuestion } from '../../games/weiss/odds/question';
import { type Output, report, withFile } from '../io';
import { JSON_OPTION } from '../options';

const BAR_WIDTH = 40;

const percent = (chance: number): string => `${(chance * 100).toFixed(4)}%`;

const describeOrder = ({ hits, lethal, complete }: BestOrder): string[] => [
  `best order${complete ? '' : ' found'}: ${hits.map(labelOf).join(', ')} (${percent(lethal)})`,
  ...(complete ? [] : ['The search stopped at its work limit: an untried order may be likelier.']),
];

export const odds = new Command('odds')
  .description('work out exact Weiss Schwarz damage odds')
  .argument('<file>')
  .option(...JSON_OPTION)
  .action(async (file: string, options: Output) => {
    const { defender, attacker, hits } = await withFile(file, (text) =>
      readQuestion(parseJson(text)),
    );
    const calculator = new Calculator(defender, hits, attacker);
    const { lethal, taken } = calculator.odds();
    const possible = [...taken.entries()].filter(([, chance]) => chance > 0);
    const bar = (chance: number): string => '█'.repeat(Math.round(chance * BAR_WIDTH));
    const oddsLines = [
      `lethal: ${percent(lethal)}`,
      'cards taken:',
      ...possible.map(([cards, chance]) =>
        `${String(cards).padStart(4)} ${percent(chance).padStart(9)} ${bar(chance)}`.trimEnd(),
      ),
    ];
    // People see the odds before the search starts. JSON is one value, so it waits.
    if (!options.json) console.log(oddsLines.join('\n'));
    const best = calculator.findBestOrder();
    report(options, { lethal, taken: Object.fromEntries(possible), best }, describeOrder(best));
  });

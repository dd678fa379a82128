import { Command } from 'commander';
import { parseJson } from '../../engine/files';
import { parseScenarios, runScenario, type StepReport } from '../../engine/scenario';
import { en } from '../../engine/text';
import { loadGame } from '../../games/registry';
import { type Output, report, withFile } from '../io';
import { JSON_OPTION } from '../options';

interface Run {
  file: string;
  title: string;
  passed: boolean;
  steps: { lines: string[]; failures: string[] }[];
}

export const scenario = new Command('scenario')
  .description('run set-up positions with fixed dice and choices, and check what they expect')
  .argument('<files...>')
  .option(...JSON_OPTION)
  .action(async (files: string[], options: Output) => {
    const runs: Run[] = [];
    for (const file of files) runs.push(...(await withFile(file, (text) => runAll(file, text))));
    const failed = runs.find((run) => !run.passed);
    report(options, { passed: !failed, scenarios: runs }, runs.flatMap(describeRun));
    if (failed) {
      const { file, steps } = failed;
      throw new Error(`${file}: step ${steps.length}: ${steps.at(-1)?.failures.join('; ') ?? ''}`);
    }
  });

async function runAll(file: string, text: string): Promise<Run[]> {
  const inEnglish = ({ lines, failures }: StepReport): Run['steps'][number] => ({
    lines: lines.map(en),
    failures: failures.map(en),
  });
  return Promise.all(
    parseScenarios(parseJson(text)).map(async (parsed) => {
      const steps = runScenario(await loadGame(parsed.game), parsed).map(inEnglish);
      const passed = steps.every(({ failures }) => failures.length === 0);
      return { file, title: en(parsed.title), passed, steps };
    }),
  );
}

const describeRun = ({ title, passed, steps }: Run): string[] => [
  `${passed ? 'PASS' : 'FAIL'} ${title}`,
  ...steps.flatMap(({ lines, failures }, index) =>
    [...lines, ...failures.map((failure) => `✗ ${failure}`)].map(
      (line, position) => `${(position === 0 ? `${index + 1}.` : '').padStart(5)} ${line}`,
    ),
  ),
];

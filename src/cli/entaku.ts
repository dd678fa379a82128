#!/usr/bin/env node
import { Command } from 'commander';
import { version } from '../../package.json';
import { inspect } from './commands/inspect';
import { odds } from './commands/odds';
import { replay } from './commands/replay';
import { roll } from './commands/roll';
import { scenario } from './commands/scenario';
import { serve } from './commands/serve';
import { simulate } from './commands/simulate';
import { messageOf, oneLine } from './io';

const program = new Command('entaku')
  .description('A battle companion for phones at the table.')
  .version(version);

for (const command of [serve, roll, inspect, odds, scenario, simulate, replay]) {
  // A suggestion would be a second line of error.
  program.addCommand(command.showSuggestionAfterError(false), { isDefault: command === serve });
}

try {
  await program.parseAsync();
} catch (error) {
  console.error(oneLine(`entaku: ${messageOf(error)}`));
  process.exitCode = 1;
}

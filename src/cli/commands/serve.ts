import { fileURLToPath } from 'node:url';
import { Command, Option } from 'commander';
import { wholeNumberBetween } from '../options';

export const serve = new Command('serve')
  .description('serve the app and a signalling endpoint (the default)')
  .addOption(
    new Option('--port <port>', 'for both HTTPS and HTTP; 0 picks a free one')
      .env('PORT')
      .default(4173)
      .argParser(wholeNumberBetween(0, 65_535)),
  )
  // As the default command, it is also where a misspelt one arrives.
  .allowExcessArguments()
  .action(async ({ port }: { port: number }, { args: [unknown] }: Command) => {
    if (unknown !== undefined) throw new Error(`Unknown command "${unknown}". See entaku --help.`);
    // Its certificate library is most of the bundle, and no other command should wait for it.
    const { serveApp } = await import('../serve/serve');
    await serveApp({ port, root: fileURLToPath(new URL('../dist', import.meta.url)) });
  });

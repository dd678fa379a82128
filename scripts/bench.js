// Builds the app and the benchmark, then runs it: in a private network namespace, where it can.
import { build } from 'vite';
import { canIsolate, runIsolated } from './isolate.js';
import { npm, run } from './system.js';

npm('run', '-s', 'build');
await build({ configFile: 'bench/vite.config.js', logLevel: 'warn' });
const args = ['node_modules/.cache/bench/main.mjs', ...process.argv.slice(2)];
if (canIsolate) runIsolated(args);
else run(process.execPath, args);

// Each file in rows/ exports a function that gives rows of { name, value, unit } with either
// `atMost` or `atLeast`. Words on the command line pick the files whose names hold them.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { parseArgs } from 'node:util';

const files = import.meta.glob('./rows/*.{js,ts}', { import: 'default' });
const { values, positionals } = parseArgs({
  options: { json: { type: 'boolean' }, file: { type: 'string' } },
  allowPositionals: true,
});

if (values.file) {
  const measure = await files[values.file]();
  process.send(await measure(), () => process.exit());
} else print(await measureAll());

/** In one process, a row's figure would depend on which rows ran before it. */
async function inOwnProcess(file) {
  const child = fork(process.argv[1], ['--file', file]);
  let rows;
  child.on('message', (measured) => (rows = measured));
  await once(child, 'close');
  if (!rows) throw new Error(`${file} gave no rows`);
  return rows;
}

async function measureAll() {
  const rows = [];
  for (const file of Object.keys(files)) {
    if (positionals.length > 0 && !positionals.some((word) => file.includes(word))) continue;
    rows.push(...(await inOwnProcess(file)).map(judge));
  }
  return rows;
}

function judge({ name, value, unit, atMost, atLeast }) {
  const isCeiling = atMost !== undefined;
  return {
    name,
    value: Number(value.toPrecision(3)),
    unit,
    bound: isCeiling ? 'at most' : 'at least',
    target: atMost ?? atLeast,
    met: isCeiling ? value <= atMost : value >= atLeast,
  };
}

function print(rows) {
  if (values.json) return console.log(JSON.stringify(rows));
  const width = Math.max(...rows.map(({ name }) => name.length));
  for (const { name, value, unit, bound, target, met } of rows) {
    const verdict = `${met ? 'met' : 'MISSED'}: ${bound} ${target}`;
    console.log(`${name.padEnd(width)} ${String(value).padStart(8)} ${unit}  ${verdict}`);
  }
}

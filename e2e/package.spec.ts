import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join as path } from 'node:path';
import { expect } from '@playwright/test';
import { shell, test } from './support/checkout';
import { fight, startCount, verdict } from './support/count';
import { expectOneFingerprint, invitationOf, join } from './support/phones';

/** The first JSON example under a heading of the command's manual. */
const exampleUnder = (heading) =>
  /```json\n([^]*?)```/.exec(readFileSync('docs/command.md', 'utf8').split(heading)[1])[1];

// An install from a git URL is this same packing of a fresh clone, after fetching the build tools.
test('a clone packs into a tarball that installs with no registry, runs each command and hosts a battle', async ({
  clone,
  elsewhere,
  serve,
  newPhone,
}) => {
  shell(clone, 'npm pack --pack-destination ..');
  rmSync(clone, { recursive: true });
  shell(elsewhere, 'npm install --global --offline --cache cache --prefix . ./entaku-*.tgz');

  const installed = path(elsewhere, 'lib/node_modules/entaku');
  const read = (file) => readFileSync(path(installed, file), 'utf8');
  expect(readdirSync(installed)).not.toContain('node_modules');
  expect(read('LICENSE')).toContain('MIT License');
  expect(read('dist/licences.txt')).toContain('## yjs');
  expect(read('dist-cli/licences.txt')).toContain('## ws');

  const entaku = (args) => JSON.parse(shell(elsewhere, `bin/entaku ${args} --json`));
  writeFileSync(path(elsewhere, 'odds.json'), exampleUnder('## `odds`'));
  writeFileSync(path(elsewhere, 'case.json'), exampleUnder('## Scenario files'));
  writeFileSync(path(elsewhere, 'deck.txt'), '4 AB/W01-001\n4 AB/W01-002\n');
  expect(entaku('roll 2D6 --faces 5,3').total).toBe(8);
  expect(entaku('odds odds.json').lethal).toBeCloseTo(0.148163, 6);
  expect(entaku('scenario case.json').passed).toBe(true);
  expect(entaku('inspect deck.txt').kind).toBe('weiss-deck');
  for (const game of ['count', 'grid', 'weiss', 'danmaku']) {
    const { fingerprint } = entaku(`simulate --game ${game} --games 1 --save saved.json`);
    expect(entaku('replay saved.json')).toMatchObject({ game, fingerprint });
  }

  const baseURL = await serve(path(elsewhere, 'bin/entaku'));
  const phones = [await newPhone({ baseURL }), await newPhone({ baseURL })];
  const [gm, player] = phones;
  await startCount(gm);
  await join(player, await invitationOf(gm), 'Kaede');
  await fight(phones);
  await expect(verdict(player)).toHaveText(/wins$/);
  await expectOneFingerprint(phones);
});

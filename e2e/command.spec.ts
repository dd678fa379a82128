import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { entaku, entakuJson } from './support/command';

const SCENARIO = 'src/games/count/scenarios/c1-cost.json';

function fileWith(name, content) {
  const path = test.info().outputPath(name);
  writeFileSync(path, content);
  return path;
}

function expectRefusal({ status, stderr }, pattern) {
  expect(status).not.toBe(0);
  expect(stderr).toMatch(/^[^\n]+\n$/);
  expect(stderr).toMatch(pattern);
}

test('roll gives the total, and a success only where a sum is compared', () => {
  expect(entakuJson('roll', '-2D6+3>=-5', '--faces', '5,3')).toEqual({
    total: -5,
    success: true,
    faces: [5, 3],
  });
  expect(entakuJson('roll', '3B6>=4', '--faces', '５，２，４')).toEqual({
    total: 2,
    faces: [5, 2, 4],
  });
  expect(entaku('roll', '2D1', 'luck').stdout).toBe('luck 2D1 → 2[1,1] → 2\n');
});

test('scenario prints each step, and fails where an expectation does not hold', () => {
  expect(entaku('scenario', SCENARIO).stdout).toMatch(/^PASS C1.*\n +2\. A plays five on B/);
  const wrong = fileWith(
    'wrong.json',
    readFileSync(SCENARIO, 'utf8').replace('"value": 8', '"value": 7'),
  );
  expectRefusal(
    entaku('scenario', SCENARIO, wrong),
    /wrong\.json: step 2: .*A\.value: expected 7, got 8/,
  );
});

for (const player of ['tactics', 'random']) {
  test(`simulate with ${player} follows its seed, and replay verifies what it saves`, () => {
    const saved = test.info().outputPath('last.json');
    const run = (seed, ...more) =>
      entakuJson(
        'simulate',
        '--game',
        'count',
        '--games',
        '20',
        '--player',
        player,
        '--seed',
        seed,
        ...more,
      );
    const tally = run('7', '--save', saved);
    expect(tally.wins.party + tally.wins.enemy + tally.draws).toBe(20);
    expect(run('7')).toEqual(tally);
    expect(run('8').fingerprint).not.toBe(tally.fingerprint);
    expect(entakuJson('replay', saved)).toMatchObject({
      game: 'count',
      fingerprint: tally.fingerprint,
    });
  });
}

test('the encounter in the manual loads', () => {
  const [, example] = /```json\n([^]*?)```/.exec(readFileSync('docs/count.md', 'utf8'));
  const file = fileWith('example.json', `\uFEFF${example}`);
  expect(entakuJson('simulate', '--game', 'count', '--encounter', file)).toMatchObject({
    games: 100,
    stuck: 0,
  });
});

test('bad input exits non-zero, with one line that names the file and the cause', () => {
  const simulate = (file) => entaku('simulate', '--game', 'count', '--encounter', file);
  expectRefusal(entaku('roll', '1D6/0'), /divides by zero/);
  expectRefusal(entaku('roll', '2D6', '--faces', '7,1'), /one face for each of: D6, D6/);
  expectRefusal(entaku('simulate', '--game', 'chess'), /chess.*count/);
  expectRefusal(entaku('simulate', '--game', 'count', '--games', '0'), /whole number from 1/);
  expectRefusal(entaku('repaly', 'x'), /repaly/);
  expectRefusal(entaku('--prot', '80'), /--prot/);
  expectRefusal(entaku('replay', 'missing.json'), /missing\.json: .*no such file/);
  expectRefusal(entaku('replay', SCENARIO), /c1-cost\.json: This is not a saved Entaku battle/);
  expectRefusal(
    simulate(fileWith('broken.json', '{\n"cards": \n}')),
    /broken\.json: This is not valid JSON/,
  );
  expectRefusal(simulate(fileWith('empty.json', '{}')), /empty\.json: cards/);
});

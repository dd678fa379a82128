// Follows docs/adding-a-game.md to the letter, so that the page and its example cannot drift apart.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join as path } from 'node:path';
import { expect } from '@playwright/test';
import { shell, test } from './support/checkout';
import { button, expectOneFingerprint, invitationOf, join, statusLine } from './support/phones';

const read = (...parts) => readFileSync(path(...parts), 'utf8');
const blocks = [...read('docs/adding-a-game.md').matchAll(/```(\w+)\n([^]*?)```/g)];

const codeIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => /\.(js|tsx?)$/.test(file))
    .map((file) => read(folder, file))
    .join('\n');

function applyDiff(file, diff) {
  const without = (sign) =>
    diff.replace(new RegExp(`^[${sign}].*\n`, 'gm'), '').replace(/^./gm, '');
  expect(read(file)).toContain(without('+'));
  writeFileSync(file, read(file).replace(without('+'), without('-')));
}

test('the page quotes the example as it is, and the built app and command hold none of it', () => {
  const squeezed = (code) => code.replace(/\s+/g, '').replace(/;$/, '');
  const example = codeIn('src/example');
  const excerpts = blocks.filter(([, language]) => language.startsWith('ts'));
  expect(excerpts).not.toEqual([]);
  for (const [, , code] of excerpts) expect(squeezed(example)).toContain(squeezed(code));

  const holdsPig = (folder) => codeIn(folder).includes('ピッグ');
  expect(['src/example', 'dist', 'dist-cli'].filter(holdsPig)).toEqual(['src/example']);
});

test('its steps add a game that two phones play to the end, and the computer too', async ({
  clone,
  serve,
  newPhone,
}) => {
  for (const [, language, code] of blocks) {
    if (language === 'sh') shell(clone, `set -e\n${code}`);
    if (language === 'diff') applyDiff(path(clone, 'src/games/registry.ts'), code);
  }

  const baseURL = await serve(process.execPath, path(clone, 'dist-cli/entaku.js'));
  const phones = [await newPhone({ baseURL }), await newPhone({ baseURL })];
  const [gold, silver] = phones;
  const open = async (page, start) => {
    await page.goto('./');
    await button(page, /^Pig Roll again/).click();
    await button(page, start).click();
  };
  const verdict = (page) => page.getByRole('heading', { level: 2, name: /wins$/ });
  const playOut = (players) =>
    expect(async () => {
      for (const page of players) {
        const pot = Number(/\d+/.exec(await page.getByText(/^Pot \d/).textContent()));
        const move = button(page, pot < 10 ? 'Roll' : 'Bank').and(page.locator(':enabled'));
        if (await move.isVisible()) await move.click({ timeout: 5000 });
      }
      for (const page of players) expect(await verdict(page).isVisible()).toBe(true);
    }).toPass({ intervals: [50], timeout: 120_000 });

  await open(gold, /^Start/);
  await join(silver, await invitationOf(gold), 'Silver');
  await playOut(phones);
  await expectOneFingerprint(phones);

  await open(gold, /^Practise alone/);
  await button(gold, 'Roll').click();
  await expect(async () => {
    if (await button(gold, 'Bank').isEnabled()) await button(gold, 'Bank').click({ timeout: 5000 });
    await expect(statusLine(gold)).toContainText('Silver rolls', { timeout: 5000 });
  }).toPass({ timeout: 60_000 });
});

import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { fight, startCount } from './support/count';
import { chooseText } from './support/files';
import { board, button, fromMenu } from './support/phones';
import { openLab, scrubber } from './support/replay';
import { inspect, test } from './support/screens';

const tag = '@screens';

test('a replay meets the standard', { tag }, async ({ newPhone }) => {
  const page = await newPhone();
  await startCount(page);
  await fight([page], 4);
  await fromMenu(page, 'Replay');
  await scrubber(page).fill('2');
  await inspect(page, 'replay');
  await button(page, 'Menu').click();
  await inspect(page, 'replay menu');
});

test('the lab meets the standard', { tag }, async ({ newPhone }) => {
  const page = await newPhone();
  await page.goto('./');
  await button(page, 'Rulings lab').click();
  await button(page, /^Wei/).waitFor();
  await inspect(page, 'lab');
  await button(page, /^Wei/).click();
  await button(page, /^W1 /).waitFor();
  await inspect(page, 'lab cases');
  await button(page, /^W1 /).click();
  await button(page, /^Differs/)
    .first()
    .click();
  await inspect(page, 'lab case');
  await button(page, 'Try moves').click();
  await inspect(page, 'lab moves');
});

test('a scenario that fails at length meets the standard', { tag }, async ({ newPhone }) => {
  const page = await newPhone();
  const scenario = JSON.parse(readFileSync('src/games/count/scenarios/c1-cost.json', 'utf8'));
  const { characters } = scenario.position;
  characters.push(...[...'CDEFGH'].map((name) => ({ ...characters[1], name })));
  // A list where there is none, so that the message quotes every character whole.
  scenario.steps[1].expect = { characters: [] };
  await openLab(page, /^Count/);
  await chooseText(page, JSON.stringify(scenario), 'mine.json');
  await page.getByText('The file expected otherwise').waitFor();
  await inspect(page, 'lab mismatch');
  await expect(button(board(page), /^A/).first()).toBeInViewport({ ratio: 1 });
  await expect(scrubber(page)).toBeInViewport({ ratio: 1 });
});

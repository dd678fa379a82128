import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import * as Y from 'yjs';
import { game as count } from '../src/games/count/game';
import { game as danmaku } from '../src/games/danmaku/game';
import { game as grid } from '../src/games/grid/game';
import { game as weiss } from '../src/games/weiss/game';
import { makeBattleFile, parseBattleFile } from '../src/sync/battle-file';
import { createCheckpoint } from '../src/engine/timeline/checkpoint';
import { playAlone, sampleTable } from '../src/client/testing/samples';
import { fight, startCount } from './support/count';
import { openText } from './support/files';
import {
  board,
  button,
  closeSheet,
  fingerprintOf,
  fromMenu,
  journalOf,
  sheet,
  statusLine,
  test,
} from './support/phones';
import { scrubber } from './support/replay';

const hands = (page) => page.getByRole('group', { name: /hand/ });
const lastStop = async (page) => Number(await scrubber(page).getAttribute('max'));
const boardOf = (page) => board(page).ariaSnapshot();

function textOf(table) {
  const update = Y.encodeStateAsUpdate(table.doc);
  return makeBattleFile({ id: 'battle-id-16-chr', update, checkpoint: createCheckpoint(table) });
}

async function replay(page, table) {
  await openText(page, textOf(table));
  await expect(board(page)).toBeVisible();
  await page.goto('./');
  await button(page, 'Replay').click();
  await expect(scrubber(page)).toBeVisible();
}

async function playOn(page) {
  await button(page, 'Play on').click();
  await button(page, 'Begin a new battle').click();
  await expect(statusLine(page)).toContainText('Your move');
}

for (const game of [count, grid, weiss, danmaku]) {
  test(`${game.id}: a saved battle is scrubbed through, and played on from its middle`, async ({
    newPhone,
  }) => {
    const table = sampleTable(game);
    playAlone(table);
    const phone = await newPhone();
    await replay(phone, table);
    const last = await lastStop(phone);
    for (let jump = 1; jump <= 25; jump++) await scrubber(phone).fill(`${(jump * 37) % last}`);
    await scrubber(phone).fill(`${last}`);
    await expect(phone.getByRole('heading')).toContainText(
      game.progress(table.timeline.match.state).en,
    );
    await button(phone, 'Play on').click();
    await expect(phone.getByRole('alert')).toContainText('Step back first');

    await scrubber(phone).fill(`${last >> 1}`);
    await expect(phone).toHaveURL(new RegExp(`at=${last >> 1}$`));
    await phone.reload();
    await expect(scrubber(phone)).toHaveValue(`${last >> 1}`);
    await playOn(phone);
    await button(phone, 'Home').click();
    await expect(button(phone, 'Replay')).toHaveCount(2);
  });

  test(`${game.id}: a cut-off, altered or newer file is refused by name`, async ({ newPhone }) => {
    const text = readFileSync(`src/games/${game.id}/golden/v1.entaku.json`, 'utf8');
    const phone = await newPhone();
    for (const [bad, cause] of [
      [text.slice(0, -40), 'The file is cut off'],
      [text.replace('"entries":', '"entries":1'), 'The file was changed'],
      [text.replace('"version":1', '"version":999'), 'A newer version'],
    ]) {
      await openText(phone, bad, 'finals.json');
      await expect(phone.getByRole('alert')).toContainText(`finals.json: ${cause}`);
    }
    await expect(button(phone, 'Replay')).toHaveCount(0);
  });
}

for (const game of [weiss, danmaku]) {
  test(`${game.id}: hands show once the decks are opened, and not before`, async ({ newPhone }) => {
    const table = sampleTable(game);
    playAlone(table);
    const phone = await newPhone();
    await replay(phone, table);
    await scrubber(phone).fill('5');
    await expect(phone.getByText('Hands show once')).toBeVisible();
    await expect(hands(phone)).toHaveCount(0);

    table.confirm();
    await replay(phone, table);
    await scrubber(phone).fill('5');
    await expect(hands(phone)).toHaveCount(2);
    for (const hand of await hands(phone).all()) {
      await expect(hand.getByRole('button').first()).toBeVisible();
      await expect(button(hand, /face-down/)).toHaveCount(0);
    }
  });
}

test('a battle under way is replayed from its menu, and is left as it was', async ({
  newPhone,
}) => {
  const phone = await newPhone({ permissions: ['clipboard-read', 'clipboard-write'] });
  await startCount(phone);
  await fight([phone], 4);
  const lines = await journalOf(phone);
  await statusLine(phone).click();
  await button(sheet(phone), 'Copy as text').click();
  await expect(phone.getByRole('alert')).toContainText('copied');
  const copied = await phone.evaluate(() => navigator.clipboard.readText());
  expect(copied.split('\n').slice(0, lines.length)).toEqual(lines);
  await closeSheet(phone);
  const fingerprint = await fingerprintOf(phone);

  await fromMenu(phone, 'Replay');
  const start = await boardOf(phone);
  await button(phone, 'Step forward').click();
  await expect(phone.getByRole('status')).toContainText(lines[0]);
  expect(await boardOf(phone)).not.toBe(start);
  await button(phone, 'Step back').click();
  await expect.poll(() => boardOf(phone)).toBe(start);
  await button(phone, 'Play').click();
  await expect(button(phone, 'Step forward')).toBeDisabled();
  await button(phone, 'Back').click();
  await expect(statusLine(phone)).toBeVisible();
  expect(await fingerprintOf(phone)).toBe(fingerprint);
});

test('a file goes to the share sheet as plain text, and is downloaded if the sheet fails', async ({
  newPhone,
}) => {
  const phone = await newPhone();
  await phone.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      if (window.failure) throw new DOMException('', window.failure);
      window.shared = { name: file.name, type: file.type, text: await file.text() };
    };
  });
  const downloads = [];
  phone.on('download', (download) => downloads.push(download.suggestedFilename()));
  await startCount(phone);
  await fromMenu(phone, 'Save a file');
  const { text, ...shared } = await (await phone.waitForFunction(() => window.shared)).jsonValue();
  expect(shared).toEqual({ name: 'Toll at the Pass.entaku.json.txt', type: 'text/plain' });
  expect(parseBattleFile(text).checkpoint.game).toBe('count');

  for (const failure of ['AbortError', 'NotAllowedError']) {
    await phone.evaluate((name) => (window.failure = name), failure);
    await button(phone, 'Save a file').click();
  }
  await expect.poll(() => downloads).toEqual(['Toll at the Pass.entaku.json']);
});

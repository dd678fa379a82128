// One phone that is passed round: what it may render, and whose move an undo takes back.
import { expect } from '@playwright/test';
import { cards as countCards } from '../src/games/count/content/cards';
import { sampleTeams } from '../src/games/grid/content/samples';
import { sampleDecks } from '../src/games/weiss/content/samples';
import { toPrinted } from '../src/games/weiss/import/printed';
import { startCount } from './support/count';
import {
  approve,
  cell,
  endPhase,
  expectPhase,
  importTeam,
  openGrid,
  openTable,
} from './support/grid';
import { importText } from './support/library';
import { button, dock, sheet, statusLine, test } from './support/phones';
import { installAuditor } from './support/privacy-auditor';
import { deployGridTeams, playCount, playGrid, playWeiss } from './support/privacy-players';

const MAX_STEPS = 400;

async function createAuditedPhone(newPhone, secrets) {
  const page = await newPhone();
  await page.addInitScript(installAuditor, secrets);
  return page;
}

/** Plays to the result with one reload on the way, and returns the labels of all taps. */
async function playWholeGame(page, play, stepsBeforeReload) {
  const first = await page.evaluate(play, stepsBeforeReload);
  await page.reload();
  await expect(dock(page)).toBeVisible();
  const second = await page.evaluate(play, MAX_STEPS);
  expect([first.isOver, second.isOver]).toEqual([false, true]);
  const seats = await page.evaluate(() => Object.keys(window.auditor.secrets));
  expect(new Set([...first.shownSeats, ...second.shownSeats])).toEqual(new Set(seats));
  return [...first.taps, ...second.taps].join('\n');
}

/** 50 plain characters with a name each, so that no revealed card excuses a hidden copy. */
function createWeissDeck(seat) {
  const cards = Array.from({ length: 50 }, (_, index) => {
    const name = `${seat}Card${index + 10}`;
    return toPrinted({ ...sampleDecks[0].cards[0], code: `T/${name}`, name, soul: 4 });
  });
  return { name: `Plain ${seat}`, rows: cards.map(({ code }) => ({ code, count: 1 })), cards };
}

function createSecretTeam(team) {
  const members = sampleTeams[team.toLowerCase()].members.slice(0, 6).map((member, index) => ({
    ...{ name: `${team}${index}`, stats: member.stats, secret: true },
    ability: {
      ...{ name: `${team}Ability${index}`, type: 'attached', targets: 'self', turns: 1, rate: 100 },
      effects: [{ kind: 'seal' }],
    },
  }));
  return { name: `Secret ${team}`, members };
}

test('a whole Weiss Schwarz game renders a hidden card only for its holder', async ({
  newPhone,
}) => {
  const decks = { White: createWeissDeck('White'), Black: createWeissDeck('Black') };
  const getNames = ({ cards }) => cards.map(({ name }) => name);
  const secrets = { White: getNames(decks.White), Black: getNames(decks.Black) };
  const page = await createAuditedPhone(newPhone, secrets);
  await page.goto('./#/new/weiss');
  for (const [seat, deck] of Object.entries(decks)) {
    await button(page, new RegExp(`^${seat}: `)).click();
    const items = [{ kind: 'weiss-deck', value: deck }];
    await importText(page, JSON.stringify({ format: 'entaku-pack', version: 1, items }));
    await button(page, 'Add to the library').click();
    await button(sheet(page), new RegExp(`^${deck.name}`)).click();
  }
  await button(page, /^One phone/).click();
  await button(page, 'Show the cards').waitFor();

  const taps = await playWholeGame(page, playWeiss, 25);
  for (const pattern of [/^No counter/m, /level/i, /Pay the cost/, /^Redo/m, /^White hand/im]) {
    expect(taps).toMatch(pattern);
  }

  // Undo leads back from the result, so nothing is open before it is confirmed.
  await page.evaluate(async () => {
    const { auditor } = window;
    auditor.getAddressedSeat = () => 'Table';
    for (const pile of auditor.findButtons(/^(White|Black)\W.*(hand|deck)/i)) {
      await auditor.openAndClose(pile);
    }
    await auditor.undoMove();
  });
});

test('a whole count battle renders an enemy’s card only for the GM', async ({ newPhone }) => {
  // The heroes' cards are among these, and are public from the start.
  const secrets = { GM: Object.values(countCards).map(({ name }) => name.en) };
  const page = await createAuditedPhone(newPhone, secrets);
  await startCount(page);
  expect(await playWholeGame(page, playCount, 12)).toMatch(/^Redo/m);
});

test('a whole grid battle renders a deployment or a secret ability only for its team', async ({
  newPhone,
}) => {
  const teams = { Red: createSecretTeam('Red'), Blue: createSecretTeam('Blue') };
  const getNames = ({ members }) => members.map(({ ability }) => ability.name);
  const secrets = { Red: getNames(teams.Red), Blue: getNames(teams.Blue) };
  const page = await createAuditedPhone(newPhone, secrets);
  await openTable(page, 'Every seat', 'Small map');
  for (const [side, team] of Object.entries(teams)) await importTeam(page, side, team);
  for (const side of Object.keys(teams)) await approve(page, side);
  await page.evaluate(deployGridTeams);
  expect(await playWholeGame(page, playGrid, 3)).toMatch(/^Approve/m);
});

test('on one phone a team undoes its own move, and another’s only with consent', async ({
  newPhone,
}) => {
  const page = await newPhone();
  await openGrid(page);
  await button(page, /^Sample: small/).click();
  await button(page, 'Deploy').click();

  // The second tap of a double tap lands on the next team's privacy screen, and reveals nothing.
  await button(page, 'Deploy 6').evaluate(async (commitButton) => {
    commitButton.click();
    await new Promise((resolve) => setTimeout(resolve));
    document.querySelector('[data-dock] [data-tone=primary]').click();
  });
  await expect(dock(page)).toContainText('only Blue may see');

  await button(page, 'Undo').click();
  await expect(sheet(page)).toContainText('Red must agree');
  await button(sheet(page), 'Cancel').click();
  await button(page, 'Deploy').click();

  await cell(page, 'C4').click();
  await cell(page, 'A5').click();
  await expect(cell(page, 'C4')).toHaveAccessibleName('C4');
  await button(page, 'Undo').click();
  await expect(cell(page, 'A5')).toHaveAccessibleName('A5');
  await expect(cell(page, 'C4')).toHaveAccessibleName(/Blue/);
  await button(page, 'Deploy 6').click();

  await endPhase(page);
  await expectPhase(page, 'Blue');
  await cell(page, 'C4').click();
  await button(dock(page), 'Wait').click();
  await button(page, 'Undo').click();
  await expect(statusLine(page)).toContainText('Blue takes a move back');
  await button(page, 'Undo').click();
  await button(sheet(page), 'Undo Red’s last move').click();
  await expect(statusLine(page)).toContainText('Red takes a move back');
  await expectPhase(page, 'Red');
});

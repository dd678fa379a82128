import { expect } from '@playwright/test';
import { sampleTeams } from '../../src/games/grid/content/samples';
import { importFile } from './library';
import { board, button, dock, sheet } from './phones';

export const cell = (page, name) => button(board(page), new RegExp(`^${name}(,|$)`));

export async function openGrid(page) {
  await page.goto('./');
  await button(page, /^Grid battle/).click();
}

export async function startSample(page) {
  await openGrid(page);
  await button(page, /^Sample: small/).click();
  await button(page, 'Quick start').click();
}

/** `options` are the names of buttons to press on the way. */
export async function openTable(page, ...options) {
  await openGrid(page);
  await button(page, /^Set up a table/).click();
  for (const option of options) await button(sheet(page), option).click();
  await button(sheet(page), 'Open the table').click();
}

export async function enlist(page, side, team) {
  await button(page, `Choose ${side}’s team`).click();
  await button(sheet(page), new RegExp(`^${team}`)).click();
}

export async function importTeam(page, side, team) {
  const buffer = Buffer.from(JSON.stringify(team));
  await button(page, `Choose ${side}’s team`).click();
  await importFile(page, { name: 'team.json', mimeType: 'application/json', buffer });
  await button(page, 'Add to the library').click();
  await button(sheet(page), new RegExp(`^${team.name}`)).click();
}

/** Enlists a sample team from a file, with every activation certain. */
export function enlistSure(page, side, changes = {}) {
  const members = sampleTeams[side.toLowerCase()].members.map((member) => ({
    ...member,
    ability: { ...member.ability, rate: 100, ...changes[member.name.en] },
  }));
  return importTeam(page, side, { name: `Sure ${side}`, members });
}

export async function approve(page, side) {
  await button(page, `Review ${side}’s rates`).click();
  await button(sheet(page), 'Approve these rates').click();
}

/** Picks a piece that has yet to act, and plans its move. */
export async function pick(page, name, to) {
  await button(dock(page), new RegExp(`^${name} `)).click();
  if (to) await cell(page, to).click();
}

/** Uses the picked piece's ability, aimed at a cell if it needs one. */
export async function use(page, ability, at) {
  await button(dock(page), new RegExp(`^${ability}`)).click();
  await (at ? cell(page, at) : button(dock(page), /^(Use|Arm)\b/)).click();
}

export const endPhase = (page) => button(page, 'End phase').click();

export const expectPhase = (page, text) =>
  expect(page.getByRole('heading', { level: 1 })).toContainText(text);

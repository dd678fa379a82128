import { button, sheet } from './phones';

export const nameField = (page) => sheet(page).getByLabel('Name', { exact: true });
export const done = (page) => button(sheet(page), 'Done').click();

export async function openShelf(page, game, shelf) {
  await page.goto('./');
  await button(page, 'Library').click();
  await button(page, game).click();
  await button(page, shelf).click();
}

export async function make(page, how, name) {
  await button(page, how).click();
  await nameField(page).fill(name);
}

export async function setNumber(page, label, digits) {
  const stepper = sheet(page).getByRole('group', { name: label, exact: true });
  await stepper.getByRole('button', { expanded: false }).click();
  for (const key of [...digits, 'OK']) await button(stepper, key).last().click();
}

export async function pickFrom(page, opener, name) {
  await button(sheet(page), opener).click();
  await button(sheet(page), new RegExp(`^${name}`)).click();
}

async function openImport(page) {
  await button(page, 'Import').last().click();
  await page.getByLabel('Or paste here').waitFor();
}

export async function importText(page, text) {
  await openImport(page);
  await page.getByLabel('Or paste here').fill(text);
  await button(page, 'Preview').click();
}

export async function importFile(page, file) {
  await openImport(page);
  await sheet(page).locator('input[type=file]').setInputFiles(file);
}

/** The path of the file that an action saves. */
export async function download(page, act) {
  const [file] = await Promise.all([page.waitForEvent('download'), act()]);
  return file.path();
}

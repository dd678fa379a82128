import { expect } from '@playwright/test';
import { done, importText, nameField, openShelf } from './support/library';
import { button, sheet, test } from './support/phones';
import { openLab } from './support/replay';

async function tapInSheet(page, ...names) {
  for (const name of names) await button(sheet(page), name).click();
}

async function addToLibrary(page, shelf, text) {
  await openShelf(page, 'Weiss Schwarz', shelf);
  await importText(page, text);
  await button(page, 'Add to the library').click();
  await expect(button(page, 'Add to the library')).toHaveCount(0);
}

async function openDeck(page) {
  await openShelf(page, 'Weiss Schwarz', 'Decks');
  await button(page, /^My deck/).click();
}

test('Fill in saves only an edit, and a manual ability names its cause', async ({ newPhone }) => {
  const page = await newPhone();
  await addToLibrary(page, 'Decks', '4 ZZ/W99-001\n4 ZZ/W99-002');
  await openDeck(page);
  await tapInSheet(page, /^4 × ZZ\/W99-001/, 'Fill in');
  await tapInSheet(page, 'Done', 'OK');
  await expect(button(page, /No data yet$/)).toHaveCount(2);
  await tapInSheet(page, /^4 × ZZ\/W99-002/, 'Fill in');
  await nameField(page).pressSequentially(' Buoy');
  await done(page);
  await tapInSheet(page, 'OK');
  await expect(button(page, /No data yet$/)).toHaveCount(1);

  const card = {
    ...{ code: 'ZZ/W99-001', name: 'Kite', type: 'Character', color: 'RED', attributes: ['Boat'] },
    ...{ level: 0, cost: 0, power: 500, soul: 1 },
    ability: ['【CONT】 All your 《Baot》 characters get +500 power.'],
  };
  await addToLibrary(page, 'Card sets', JSON.stringify([card]));
  await openDeck(page);
  await expect(button(page, /^4 × .*Buoy/)).toBeVisible();
  await tapInSheet(page, /^4 × Kite/);
  await expect(sheet(page)).toContainText('By hand');
  await expect(sheet(page)).toContainText('has the trait 《Baot》');
});

test('a move tried in the lab is compared under both refresh rules', async ({ newPhone }) => {
  const page = await newPhone();
  await openLab(page, /^Wei/);
  await button(page, /^W1 /).click();
  await button(page, 'Try moves').click();
  await button(page, 'Menu').click();
  await button(sheet(page), 'Correct the position').last().click();
  await button(page, 'Steps').click();
  await tapInSheet(page, 'Shuffle the deck');
  await button(page, 'Finish').click();
  await button(page, 'Step through').click();
  await button(page, 'Side by side').click();
  await expect(sheet(page).getByRole('listitem')).toHaveCount(4);
  await expect(button(sheet(page), /^Differs/)).toHaveCount(0);

  await button(sheet(page), 'Current rules, deduced').click();
  await button(page, 'Try moves').click();
  await button(page, /Source/)
    .first()
    .click();
  await button(page, /^Ability/).click();
  await tapInSheet(page, 'Use');
  await button(page, 'Step through').click();
  await expect(button(page, /^Differs/).first()).toBeVisible();
  await button(page, 'Side by side').click();
  await expect(sheet(page)).toContainText('Rules 1.86: These rules ask another question here.');
});

test('the odds sheet says when the search for an order was cut short', async ({ newPhone }) => {
  const page = await newPhone();
  await page.goto('./');
  await button(page, /^Wei/).click();
  await button(page, /^Real cards/).click();
  await button(page, 'Odds').click();
  for (const soul of [1, 2, 3, 4, 5, 6, 7]) await button(page, `Add ${soul}`).click();
  await expect(page.getByText('The search was cut short.')).toBeVisible();
});

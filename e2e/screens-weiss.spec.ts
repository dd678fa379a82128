import { expect } from '@playwright/test';
import { concede, expectNoMarkup, HOSTILE } from './support/cards';
import { inspectSheet, watchAsDisplay } from './support/cards';
import { expectFocusKept, press, tabAndEnter } from './support/keyboard';
import { importText, make, openShelf } from './support/library';
import { board, button, closeSheet, dock, invitationOf, join, sheet } from './support/phones';
import { inspect, test } from './support/screens';
import { cardsIn, playOn, position, startWeiss, verdict } from './support/weiss';

const tag = '@screens';

/** Plays up to the first tap with such a label, and gives the phone whose tap it is. */
async function playUpTo(pages, pattern) {
  let mover;
  await playOn(pages, (label, page) => pattern.test(label) && (mover = page));
  return mover;
}

test('Weiss Schwarz on two phones meets the standard', { tag }, async ({ newPhone }) => {
  const pages = await Promise.all([newPhone(), newPhone()]);
  const [white, black] = pages;
  await white.goto('./');
  await button(white, /^Weiss Schwarz Sealed/).click();
  await button(white, /^Two phones/).waitFor();
  await inspect(white, 'weiss-new');
  await button(white, /^Two phones/).click();
  const link = await invitationOf(white);
  await inspect(white, 'weiss-inviting');
  await join(black, link, 'Black');
  await inspect(black, 'weiss-deck-choice');
  await button(black, 'Choose a deck').click();
  await button(sheet(black), /^Hilltop Observatory/).click();

  await inspect(await playUpTo(pages, /^Keep this/), 'weiss-mulligan');
  await inspect(await playUpTo(pages, /target$/), 'weiss-placing');
  await inspect(await playUpTo(pages, /^No counter/), 'weiss-counter');
  const attacker = await playUpTo(pages, /^Frontal/);
  await inspect(attacker, 'weiss-attacking');
  await button(attacker, /^White deck/).click();
  await inspectSheet(attacker, 'weiss-odds');
  await button(attacker, / hand: \d/)
    .last()
    .click();
  await inspect(attacker, 'weiss-pile');
  await cardsIn(sheet(attacker)).first().click();
  await inspectSheet(attacker, 'weiss-card');
  await closeSheet(attacker);

  const asked = (page) => dock(page).getByText('Level up with which card?').isVisible();
  let levelling;
  await playOn(pages, async (_, page) => (await asked(page)) && (levelling = page));
  await inspect(levelling, 'weiss-level-up');

  const display = await watchAsDisplay(await newPhone(), link);
  await expect(board(display)).toBeVisible();
  await inspect(display, 'weiss-display');
  await display.close();

  await button(white, 'Menu').click();
  await inspect(white, 'weiss-menu');
  await concede(white);
  for (const page of pages) await button(page, 'Confirm and open the decks').click();
  await expect(dock(white)).toContainText('Both decks passed the check.');
  await inspect(white, 'weiss-result');
});

test('a hostile Weiss Schwarz deck, run by hand, meets it too', { tag }, async ({ newPhone }) => {
  const page = await newPhone();
  const card = {
    ...{ code: 'ZZ/W99-001', name: HOSTILE, type: 'Character', color: 'RED', trait: [HOSTILE] },
    ...{ level: 0, cost: 0, power: 1000, soul: 1 },
    ability: [`【AUTO】 When this card is placed on the stage from your hand, ${HOSTILE}.`],
  };
  await page.goto('./');
  await button(page, /^Weiss Schwarz/).click();
  await button(page, /^White: /).click();
  const deck = { Name: HOSTILE, Ratios: { [card.code]: 50 } };
  for (const file of [[card], deck]) {
    await importText(page, JSON.stringify(file));
    await button(page, 'Add to the library').click();
  }
  await button(sheet(page), /^<img/).click();
  await button(page, /^Black: /).click();
  await button(sheet(page), /^<img/).click();
  await inspect(page, 'weiss-hostile-new');
  await button(page, /^One phone/).click();
  await button(page, 'Show the cards').waitFor();
  await inspect(page, 'weiss-privacy');

  await playUpTo([page], /^No, go on/);
  await inspect(page, 'weiss-ability-due');
  await button(dock(page), /AUTO/).click();
  await inspect(page, 'weiss-by-hand');
  await position(page, '\\w+', '\\d, <img').click();
  await inspectSheet(page, 'weiss-card-tools');
  await button(page, 'Steps').click();
  for (const tab of ['Pay', 'Move', 'Effects']) {
    await button(sheet(page), tab).click();
    await inspect(page, `weiss-steps-${tab}`);
  }
  await button(sheet(page), 'Search and show').click();
  await cardsIn(dock(page)).nth(20).waitFor();
  await inspect(page, 'weiss-search');
  await expectNoMarkup(page);

  await button(page, 'None').click();
  await button(page, 'Menu').click();
  await concede(page);
  await button(page, 'Confirm and open the decks').click();
  await button(page, 'The check found faults').click();
  await expect(sheet(page)).toContainText(`${HOSTILE}: 50 copies`);
  await inspect(page, 'weiss-findings');
  await expectNoMarkup(page);
});

test('the companion for real cards meets the standard', { tag }, async ({ newPhone }) => {
  const page = await newPhone();
  await startWeiss(page, /^Real cards/);
  await inspect(page, 'weiss-paper');
  await button(page, 'Correct White’s counts').click();
  await inspectSheet(page, 'weiss-paper-counts');
  await button(page, 'Attack').click();
  await inspect(page, 'weiss-paper-soul');
  await button(dock(page), '2').click();
  await inspect(page, 'weiss-paper-trigger');
  await button(page, 'No icon').click();
  await inspect(page, 'weiss-paper-damage');
  await button(page, 'Menu').click();
  await concede(page);
  await expect(verdict(page)).toHaveText('Black wins');
  await inspect(page, 'weiss-paper-result');
  await button(page, 'New game').click();
  await expect(button(page, /^Real cards/)).toBeVisible();
});

test('the Weiss Schwarz editors meet the standard', { tag }, async ({ newPhone }) => {
  const page = await newPhone();
  await openShelf(page, 'Weiss Schwarz', 'Decks');
  await make(page, /^Hilltop Observatory/, 'Mine');
  await inspect(page, 'weiss-deck-editor');
  await button(page, 'Add a card').click();
  await inspectSheet(page, 'weiss-card-search');
  await button(sheet(page), /^\d × Returning Comet/).click();
  await inspect(page, 'weiss-deck-row');
  await button(page, 'Edit this card').click();
  await inspect(page, 'weiss-card-editor');
});

test('Weiss Schwarz is played by keyboard alone', { tag }, async ({ newPhone }) => {
  const page = await newPhone();
  const hand = cardsIn(dock(page));
  await page.goto('./');
  await tabAndEnter(button(page, /^Weiss Schwarz Sealed/));
  await tabAndEnter(button(page, /^One phone/));
  await tabAndEnter(button(page, 'Show the cards'));

  await expect(button(page, 'Keep this hand')).toBeFocused();
  await press(page, 'Shift+Tab');
  await press(page, 'ArrowLeft');
  await expect(hand.nth(3)).toBeFocused();
  await press(page, 'Enter');
  await expect(button(page, 'Redraw 1')).toBeVisible();
  await press(page, 'Escape');
  await expect(button(page, 'Keep this hand')).toBeVisible();

  // A card that is picked up leads the focus to its first lit place.
  await playOn([page], (label) => /target$/.test(label), tabAndEnter);
  await expect(position(page, '\\w+', '1, target')).toBeFocused();
  await press(page, 'ArrowRight');
  await press(page, 'Enter');
  await expect(position(page, '\\w+', '2, .*Power')).toBeVisible();

  let attacks = 0;
  const hasAttacked = (label) => /^(Direct|Frontal)/.test(label) && ++attacks > 2;
  await playOn([page], hasAttacked, async (target) => {
    await tabAndEnter(target);
    await expectFocusKept(page);
  });
  await tabAndEnter(button(page, 'Menu'));
  await concede(page, tabAndEnter);
  await expect(verdict(page)).toHaveText('Black wins');
  await expectFocusKept(page);
});

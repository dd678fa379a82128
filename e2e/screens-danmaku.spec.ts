import { expect } from '@playwright/test';
import { concede, expectNoMarkup, HOSTILE } from './support/cards';
import { inspectSheet, watchAsDisplay } from './support/cards';
import { area, flick, handOf, look, move, openDanmaku, pickCharacter } from './support/danmaku';
import { playOwn, reachBattle, reachCountdown, startDanmaku } from './support/danmaku';
import { station, verdict } from './support/danmaku';
import { expectFocusKept, press, tabAndEnter, tabTo } from './support/keyboard';
import { make, openShelf } from './support/library';
import { button, fromMenu, invitationOf, join, sheet } from './support/phones';
import { inspect, test } from './support/screens';

const tag = '@screens';

/** Table time follows `performance.now`, so a countdown lasts for as long as the work takes. */
async function whileTimeStands(page, work) {
  await page.evaluate(() => {
    const stopped = performance.now();
    performance.now = () => stopped;
  });
  await work();
  await page.evaluate(() => delete performance.now);
}

test('the danmaku duel on two phones meets the standard', { tag }, async ({ newPhone }) => {
  const [sun, moon] = await Promise.all([newPhone(), newPhone()]);
  const seats = Object.entries({ sun, moon }).map(([side, page]) => [page, side]);
  await openDanmaku(sun);
  await button(sun, /^Two phones/).waitFor();
  await inspect(sun, 'danmaku-new');
  await button(sun, /^Two phones/).click();
  const link = await invitationOf(sun);
  await inspect(sun, 'danmaku-lobby');
  await button(sun, 'Cards of Hinoko').click();
  await inspectSheet(sun, 'danmaku-character');
  await join(moon, link, 'Moon');
  await pickCharacter(sun, 'Hinoko');
  await pickCharacter(moon, 'Tobi');
  await expect(handOf(sun, 'sun')).toHaveCount(4);
  await inspect(sun, 'danmaku-before');
  await reachBattle(seats);
  for (const seat of seats) await move(...seat);
  await inspect(sun, 'danmaku-battle');

  const display = await watchAsDisplay(await newPhone(), link);
  await area(display, 1).waitFor();
  await inspect(display, 'danmaku-display');
  await display.close();

  await button(sun, 'Ask for a restart').click();
  await button(moon, 'Agree to a restart').click();
  await button(sun, 'Play on').waitFor();
  await inspect(sun, 'danmaku-paused');
  await button(sun, /^area \d: Hinoko|^area \d: Tobi/)
    .first()
    .click();
  await inspectSheet(sun, 'danmaku-pile');
  for (const page of [sun, moon]) await button(page, 'Play on').click();
  await expect(sun.getByText(/^Restart: one card each/)).toBeVisible();
  await inspect(sun, 'danmaku-restart');
  await button(sun, 'Menu').click();
  await inspect(sun, 'danmaku-menu');
  await button(sun, 'Correct the score').click();
  await inspectSheet(sun, 'danmaku-correction');
  await concede(sun);
  await expect(verdict(sun)).toHaveText('Tobi wins');
  await inspect(sun, 'danmaku-result');
});

test('hostile characters on one tablet meet it too', { tag }, async ({ newPhone }) => {
  const page = await newPhone();
  const hostile = (initial, power, rest) => ({
    name: initial + HOSTILE.slice(1),
    title: HOSTILE,
    cards: [{ name: HOSTILE, copies: 20, power, colour: 'red', damage: 1 }],
    ...rest,
  });
  const skill = (phase, effect) => ({ name: HOSTILE, phase, effects: [effect] });
  const roster = [
    hostile('A', 1, { spells: [skill('before', { do: 'erode', amount: 13 })] }),
    hostile('B', 3, { spells: [skill('after', { do: 'heal', amount: 1 })] }),
  ];
  const seats = ['sun', 'moon'].map((side) => [page, side]);
  const tap = (side, name) => button(station(page, side), name).tap();
  await startDanmaku(page, 'One tablet');
  await playOwn(page, roster);
  await button(page, /^Spell card/).waitFor();
  await inspect(page, 'danmaku-spell');
  await tap('sun', /^Spell card/);
  await reachCountdown(seats);
  await whileTimeStands(page, () => inspect(page, 'danmaku-countdown'));
  await reachBattle(seats);
  const [near, far] = [await look(page, 'sun'), await look(page, 'moon')];
  await flick(page, { from: far.hand[0], to: far.areas[0] });
  await inspect(page, 'danmaku-tablet');
  await flick(page, { from: near.hand[0], to: near.areas[0] });

  await tap('sun', 'Ask for a restart');
  await tap('moon', 'Agree to a restart');
  for (const side of ['sun', 'moon']) await tap(side, 'End the battle');
  await button(station(page, 'sun'), 'Continue').waitFor();
  await inspect(page, 'danmaku-accident');
  for (const side of ['sun', 'moon']) await tap(side, 'Continue');
  await tap('moon', 'Pass');
  await button(page, /^Return to the deck/).waitFor();
  await inspect(page, 'danmaku-floor');
  await expectNoMarkup(page);

  await fromMenu(page, 'End the match');
  await inspect(page, 'danmaku-hostile-finish');
  await button(sheet(page), /^A.* wins$/).click();
  await inspect(page, 'danmaku-hostile-result');
  await expectNoMarkup(page);
});

test('the referee for paper cards meets the standard', { tag }, async ({ newPhone }) => {
  const page = await newPhone();
  await startDanmaku(page, 'Referee');
  await button(page.getByRole('region', { name: 'Moon' }), 'Deck −1').click({ clickCount: 13 });
  await inspect(page, 'danmaku-referee');
  await button(page, 'Next step').click();
  await inspect(page, 'danmaku-referee-turns');
  await button(page, 'Neither has anything').click();
  await button(page, 'Next step').click();
  await inspect(page, 'danmaku-referee-check');
  await button(page, 'Next step').click();
  await button(page, 'Skip to damage').click();
  await inspect(page, 'danmaku-referee-damage');
});

test('the danmaku editors meet the standard', { tag }, async ({ newPhone }) => {
  const page = await newPhone();
  await openShelf(page, 'Danmaku duel', 'Decks');
  await make(page, /^Hinoko/, 'Mine');
  await inspect(page, 'danmaku-deck-editor');
  await button(sheet(page), /^\d × /)
    .first()
    .click();
  await inspectSheet(page, 'danmaku-card-editor');
  await sheet(page).getByRole('list', { name: 'Ability' }).getByRole('button').first().click();
  await inspect(page, 'danmaku-ability-editor');
  await sheet(page).getByRole('list', { name: 'Effects' }).getByRole('button').first().click();
  await inspect(page, 'danmaku-effect-editor');
});

test('the danmaku duel is played by keyboard alone', { tag }, async ({ newPhone }) => {
  const page = await newPhone();
  const own = (name) => button(station(page, 'sun'), name);
  await page.goto('./');
  await tabAndEnter(button(page, /^Danmaku duel Two/));
  await tabAndEnter(button(page, /^One tablet/));
  await tabAndEnter(button(page, /^Hinoko/));
  await press(page, 'ArrowDown');
  await expect(button(page, /^Shizuku/)).toBeFocused();
  await press(page, 'Enter');
  await expect(async () => {
    const asked = button(page, /^(Pass|Ready|Ability)/).last();
    if (await asked.isVisible()) await tabAndEnter(asked);
    await expect(own('Ask for a restart')).toBeEnabled({ timeout: 500 });
  }).toPass();
  await expect(handOf(page, 'sun').first()).toBeFocused();

  await press(page, '2');
  await expect(button(page, /^area \d: Hinoko/)).toHaveCount(1);
  await tabAndEnter(own('Take back'));
  await tabTo(handOf(page, 'sun').first());
  await press(page, 'ArrowRight');
  await expect(area(page, 3)).toHaveAccessibleName(/Hinoko/);
  await expect(handOf(page, 'sun').first()).toBeFocused();

  await tabAndEnter(own('Ask for a restart'));
  await tabAndEnter(button(page, 'Agree to a restart'));
  await tabAndEnter(own('End the battle'));
  await expectFocusKept(page);
  await tabAndEnter(button(page, 'End the battle'));
  await expect(button(page, 'End the battle')).toHaveCount(0);
  await tabAndEnter(button(page, 'Menu'));
  await tabAndEnter(button(page, 'End the match'));
  await tabAndEnter(button(page, 'Hinoko wins'));
  await expect(verdict(page)).toHaveText('Hinoko wins');
  await expectFocusKept(page);
});

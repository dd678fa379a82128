import { expect } from '@playwright/test';
import {
  area,
  flick,
  handOf,
  playOwn,
  look,
  move,
  openDanmaku,
  pickCharacter,
  plain,
  playOn,
  reachBattle,
  startDanmaku,
  station,
  verdict,
} from './support/danmaku';
import { heal, needsPrivateNetwork, split, test } from './support/network';
import {
  BROWSER_DEFAULTS,
  button,
  expectOneFingerprint,
  fromMenu,
  invitationOf,
  join,
  journalOf,
  statusLine,
} from './support/phones';

const topsOn = async (page) => (await look(page, 'sun')).areas.map(({ label }) => label);

test(
  'two phones play a whole match at five cards a second, through a dropped link and a restart',
  { tag: '@danmaku' },
  async ({ newHandsets }) => {
    needsPrivateNetwork();
    const handsets = await newHandsets(2);
    const phones = handsets.map(({ page }) => page);
    const [sun, moon] = phones;
    const seats = [
      [sun, 'sun'],
      [moon, 'moon'],
    ];
    const onBoth = (work) => Promise.all(seats.map(([page, side]) => work(page, side)));
    await startDanmaku(sun, 'Two phones');
    await join(moon, await invitationOf(sun), 'Moon');
    await pickCharacter(sun, 'Hinoko');
    await pickCharacter(moon, 'Tobi');
    await reachBattle(seats);
    await expect(handOf(sun, 'moon')).toHaveCount(0);
    await onBoth(move);

    split(...handsets.map((handset) => [handset]));
    // Each takes the same area unseen by the other, so one card must come back.
    await onBoth(async (page, side) => {
      const { hand, areas } = await look(page, side);
      await flick(page, { from: hand.toSorted((a, b) => b.power - a.power)[0], to: areas[2] });
    });
    await onBoth((page) => expect(page.getByText('paused until it is back')).toBeVisible());
    heal(handsets);
    await onBoth((page) => expect(button(page, 'Play on')).toBeVisible({ timeout: 90_000 }));
    expect(await topsOn(moon)).toEqual(await topsOn(sun));
    await onBoth((page, side) => playOn(page, side, () => page.getByRole('timer').isVisible()));
    const journal = (await journalOf(moon)).join('\n');
    expect(journal).toMatch(/too late for area 3[^]*The link dropped[^]*sets a card face down/);

    const gaps = await onBoth(playOn);
    const rates = gaps.map((own) => 1000 / own.toSorted((a, b) => a - b)[own.length >> 1]);
    test.info().annotations.push({ type: 'cards a second', description: rates.join(', ') });
    for (const own of gaps) expect(own.length).toBeGreaterThan(5);

    await expect(verdict(moon)).toHaveText(await verdict(sun).textContent());
    await expectOneFingerprint(phones);
    await onBoth((page) => button(page, 'Confirm and open the decks').click());
    await expect(async () => {
      const lines = await journalOf(sun);
      expect(lines.filter((line) => line.startsWith('Checked: every card'))).toHaveLength(2);
      expect(lines.filter((line) => line.includes('did not count'))).toEqual([]);
    }).toPass();
  },
);

test(
  'on one tablet, both flick at once, and an illegal card is taken back or paid for',
  { tag: '@danmaku' },
  async ({ newPhone }) => {
    const page = await newPhone({ ...BROWSER_DEFAULTS, viewport: { width: 820, height: 1180 } });
    const press = (side, name) => button(station(page, side), name).tap();
    await openDanmaku(page);
    await button(page, /^One tablet/).click();
    await playOwn(page, [plain('Ant', 1), plain('Bear', 3)]);
    await reachBattle([
      [page, 'sun'],
      [page, 'moon'],
    ]);

    // The card is on its area by the end of the very event that lifts the finger.
    await page.evaluate(() =>
      addEventListener('pointerup', () => {
        const names = [...document.querySelectorAll('button > .spoken')];
        window.emptyAreas = names.filter((name) => name.textContent.endsWith(': empty')).length;
      }),
    );
    const [near, far] = [await look(page, 'sun'), await look(page, 'moon')];
    await flick(
      page,
      { from: near.hand[0], to: near.areas[2] },
      { from: far.hand[0], to: far.areas[0] },
    );
    await expect(area(page, 1)).toHaveAccessibleName(/Bear/);
    await expect(area(page, 3)).toHaveAccessibleName(/Ant/);
    expect(await page.evaluate(() => window.emptyAreas)).toBe(1);

    const illegal = { from: near.hand[0], to: near.areas[0] };
    // Longer than the time in which a card that has just landed excuses a play.
    await page.waitForTimeout(500);
    await flick(page, illegal);
    await press('sun', 'Take back');
    await expect(handOf(page, 'sun')).toHaveCount(5);
    await button(station(page, 'sun'), 'Take back').tap({ force: true });
    await expect(page.getByRole('alert')).toContainText('twice in a row');
    await flick(page, { ...illegal, from: (await look(page, 'sun')).hand[4] });

    await press('sun', 'Ask for a restart');
    await press('moon', 'Agree to a restart');
    for (const side of ['sun', 'moon']) await press(side, 'End the battle');
    await expect(station(page, 'moon').getByText(/^Ant’s .* could not cancel/)).toBeVisible();
    await expect(button(page, /^Ant: life 17, accidents 1/)).toBeVisible();

    await fromMenu(page, 'End the match');
    await button(page, 'Bear wins').click();
    await button(page, 'Confirm and open the decks').click();
    await button(page, 'Rematch').click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText(/Sun \d – Moon \d/);
    await expect(button(page, /^Ant: life 20, accidents 0/)).toBeVisible();
  },
);

test(
  'assisted play dims an illegal card, and refuses it with the reason',
  { tag: '@danmaku' },
  async ({ newPhone }) => {
    const page = await newPhone({ viewport: { width: 820, height: 1180 } });
    await openDanmaku(page);
    await page.getByRole('switch', { name: /^Assisted/ }).click();
    await button(page, /^One tablet/).click();
    await playOwn(page, [plain('Ant', 1), plain('Bear', 3)]);
    await reachBattle(['sun', 'moon'].map((side) => [page, side]));
    const card = handOf(page, 'sun').first();
    await expect(card).not.toHaveAttribute('data-dim');

    const far = await look(page, 'moon');
    for (const to of far.areas) await flick(page, { from: far.hand[0], to });
    await expect(card).toHaveAttribute('data-dim');
    // A card that has only just landed would beat the play, with no reason given.
    await expect(async () => {
      await card.tap();
      await expect(page.getByRole('alert')).toContainText('higher power', { timeout: 500 });
    }).toPass();
    await expect(button(page, /^area \d: Bear/)).toHaveCount(3);
    await expect(handOf(page, 'sun')).toHaveCount(4);
  },
);

test('a replay tells nobody to tap a card', { tag: '@danmaku' }, async ({ newPhone }) => {
  const page = await newPhone();
  const advice = page.getByText(/^Tap a card to play it/);
  await startDanmaku(page, 'One tablet');
  await playOwn(page, [plain('Ant', 1), plain('Bear', 3)]);
  await expect(advice).toHaveCount(2);
  await fromMenu(page, 'Replay');
  await page.getByRole('slider').press('End');
  await expect(area(page, 1)).toBeVisible();
  await expect(advice).toHaveCount(0);
});

test(
  'the table waits for a duellist by their character’s name',
  { tag: '@danmaku' },
  async ({ newPhone }) => {
    const [sun, moon] = [await newPhone(), await newPhone()];
    await startDanmaku(sun, 'Two phones');
    await join(moon, await invitationOf(sun), 'Moon');
    await pickCharacter(sun, 'Hinoko');
    await pickCharacter(moon, 'Shizuku');
    const lines = () => Promise.all([sun, moon].map((page) => statusLine(page).textContent()));
    await expect.poll(async () => (await lines()).join()).toMatch(/Waiting: (Hinoko|Shizuku)/);
  },
);

test(
  'a pass before the battle also says that its player is ready',
  { tag: '@danmaku' },
  async ({ newPhone }) => {
    const page = await newPhone();
    const spells = [{ name: 'Balm', phase: 'before', effects: [{ do: 'heal', amount: 1 }] }];
    await startDanmaku(page, 'One tablet');
    await playOwn(page, [{ ...plain('Ant', 1), spells }, plain('Bear', 3)]);
    await button(station(page, 'sun'), 'Pass: I am ready').tap();
    await button(station(page, 'moon'), 'Ready').tap();
    await expect(button(station(page, 'sun'), 'Ask for a restart')).toBeEnabled();
  },
);

test(
  'the referee skips to the damage, and one undo goes back',
  { tag: '@danmaku' },
  async ({ newPhone }) => {
    const page = await newPhone();
    const step = page.getByRole('heading', { level: 2 });
    const moon = page.getByRole('region', { name: 'Moon' });
    await startDanmaku(page, 'Referee');
    for (const name of ['Next step', 'Neither has anything', 'Next step', 'Next step']) {
      await button(page, name).click();
    }
    await button(page, 'Skip to damage').click();
    await button(page, 'Undo').click();
    await expect(step).toHaveText('Optional abilities');
    await button(page, 'Skip to damage').click();
    await button(moon, 'Life −3').click({ clickCount: 7 });
    await expect(moon).toContainText('life 0');
  },
);

test(
  'in landscape the hand lies under the areas, the computer plays, and sound stays muted',
  { tag: '@danmaku' },
  async ({ newPhone }) => {
    const page = await newPhone({ viewport: { width: 640, height: 360 } });
    await startDanmaku(page, 'Practise alone');
    await pickCharacter(page, 'Shizuku');
    await reachBattle([[page, 'sun']]);
    await expect(button(page, /^area \d: (Hinoko|Tobi|Tsuzuri)/).first()).toBeVisible();
    await expect(handOf(page, 'moon')).toHaveCount(0);

    const { hand, areas } = await look(page, 'sun');
    expect(hand[0].x).toBeLessThan(areas[0].x);
    expect(hand[0].y).toBeGreaterThan(areas[0].y);

    await button(page, 'Mute').click();
    await page.reload();
    await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'true');
  },
);

test(
  'the referee keeps the floor, the turns and the ladder for paper cards',
  { tag: '@danmaku' },
  async ({ newPhone }) => {
    const page = await newPhone();
    const moon = page.getByRole('region', { name: 'Moon' });
    await startDanmaku(page, 'Referee');
    await button(moon, 'Deck −1').click({ clickCount: 13 });
    await expect(moon.getByText('Deck floor: pick 3')).toBeVisible();
    await button(page, 'Next step').click();

    await button(page, 'Pass').click();
    await expect(page.getByText('Moon: resolve, or pass to end')).toBeVisible();
    await button(page, 'Pass').click();
    await button(page, 'Next step').click();

    for (const figures of [
      'life 17, accidents 1',
      'life 11, accidents 2',
      'life 11, accidents 3',
    ]) {
      await button(moon, 'Accident').click();
      await expect(moon).toContainText(figures);
    }
    await button(page, 'Declare the result').click();
    await expect(verdict(page)).toHaveText('Sun wins');
  },
);

test(
  'characters come from the library, and a deck under the floor takes back the cards that its player picks',
  { tag: '@danmaku' },
  async ({ newPhone }) => {
    const page = await newPhone();
    const ability = { name: 'Gnaw', phase: 'before', effects: [{ do: 'erode', amount: 13 }] };
    const roster = [{ ...plain('Moth', 0), ability }, plain('Wool', 1)];
    await openDanmaku(page);
    await button(page, /^One tablet/).click();
    await playOwn(page, roster);
    await reachBattle([
      [page, 'sun'],
      [page, 'moon'],
    ]);

    // Wool plays out and Moth can cancel nothing, so the battle ends by itself.
    for (let left = 7; left > 0; left--) await handOf(page, 'moon').first().tap();
    await expect(handOf(page, 'moon')).toHaveCount(13);
    for (const index of [0, 5, 12]) await handOf(page, 'moon').nth(index).click();
    await button(page, 'Return to the deck (3/3)').click();
    expect((await journalOf(page)).join()).toMatch(
      /Neither can play.*Wool takes back Pebble, Pebble, Pebble for/,
    );
  },
);

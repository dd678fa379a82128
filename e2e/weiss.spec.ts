import { expect } from '@playwright/test';
import { importFile, importText } from './support/library';
import { board, button, closeSheet, dock, expectOneFingerprint, fromMenu } from './support/phones';
import { BROWSER_DEFAULTS, invitationOf, join, journalOf, sheet, test } from './support/phones';
import { cardsIn, playOn, position, setCounts, setNumber } from './support/weiss';
import { startWeiss, verdict } from './support/weiss';

const tag = '@weiss';

async function chooseDeck(page, name) {
  await button(page, 'Choose a deck').click();
  await button(sheet(page), name).click();
}

test(
  'two phones play a whole game with sealed hands, and check it',
  { tag },
  async ({ newPhone }) => {
    const [white, black, onlooker] = await Promise.all([
      newPhone(),
      newPhone(BROWSER_DEFAULTS),
      newPhone(),
    ]);
    await startWeiss(white, /^Two phones/);
    const link = await invitationOf(white);
    await join(black, link, 'Black');
    await chooseDeck(black, /^Hilltop Observatory/);
    await join(onlooker, link);
    for (const player of [white, black]) await expect(cardsIn(dock(player))).toHaveCount(5);
    for (const other of [black, onlooker]) {
      await button(other, 'White hand: 5').click();
      await expect(button(sheet(other), 'A face-down card')).toHaveCount(5);
      await closeSheet(other);
    }
    await onlooker.close();

    let attacks = 0;
    await playOn([white, black], (label) => /^(Direct|Frontal)/.test(label) && ++attacks > 3);
    await black.reload();
    await expectOneFingerprint([white, black]);
    await playOn([white, black]);

    const result = await verdict(white).textContent();
    expect(result).toMatch(/wins$/);
    await expect(verdict(black)).toHaveText(result);
    for (const player of [white, black]) await button(player, 'Confirm and open the decks').click();
    await expect(async () => {
      const lines = await journalOf(white);
      expect(lines.filter((line) => line.startsWith('Checked'))).toHaveLength(2);
    }).toPass();
    await expectOneFingerprint([white, black]);
  },
);

const REFRESH = /^Refresh now, without this card/;
const PENALTY_NEXT = /^Now the penalty card/;
const PENALTY = /^The penalty card goes to the clock/;
const [LEVEL_UP, TO_CLOCK, CANCEL] = [/^Level up to 1/, /into the clock/, /^Cancelled/];

for (const [name, rule, last, first, then, after] of [
  ['W1', /^Rules 1.86/, 'Not a climax', [REFRESH, TO_CLOCK, LEVEL_UP], [PENALTY], [1, 6]],
  ['W2', /^Rules 1.86/, 'Climax', [REFRESH, CANCEL], [PENALTY, LEVEL_UP], [0, 7]],
  ['W1', /^Current/, 'Not a climax', [REFRESH], [PENALTY, LEVEL_UP, TO_CLOCK], [1, 6]],
  ['W2', /^Current/, 'Climax', [REFRESH], [PENALTY, LEVEL_UP, CANCEL], [0, 7]],
]) {
  test(
    `the paper companion walks through ${name} under ${rule.source.slice(1)}`,
    { tag },
    async ({ newPhone }) => {
      const page = await newPhone();
      const steps = page.getByRole('region', { name: 'What to do' }).locator('li > span');
      await startWeiss(page, /^Real cards/, rule);
      await setCounts(page, 'White', { Deck: 1, Clock: 6, 'Waiting room': 20 });
      await button(page, 'Take damage').click();
      await button(dock(page), '1').click();
      await button(dock(page), last).click();
      await expect(steps).toHaveText([...first, PENALTY_NEXT]);
      await button(dock(page), 'Not a climax').click();
      await expect(steps).toHaveText(then);
      for (const pile of [
        'level: 1',
        `clock: ${after[0]}`,
        `waiting room: ${after[1]}`,
        'deck: 19',
      ]) {
        await expect(button(page, new RegExp(`^White ${pile}\\b`))).toBeVisible();
      }
    },
  );
}

test(
  'one tap answers a run of flips that no refresh breaks into',
  { tag },
  async ({ newPhone }) => {
    const page = await newPhone();
    async function takeThree() {
      await button(page, 'Take damage').click();
      await button(dock(page), '3').click();
    }
    await startWeiss(page, /^Real cards/);
    await takeThree();
    await button(page, 'No climax in all 3').click();
    await expect(button(page, 'White clock: 3')).toBeVisible();
    await button(page, 'Undo').click();
    await expect(page.getByText('Flip damage card 1 of 3.')).toBeVisible();
    await button(dock(page), 'Climax').click();

    await setCounts(page, 'White', { Deck: 3, 'Climaxes left': 0 });
    await takeThree();
    await expect(button(dock(page), 'Not a climax')).toBeVisible();
    await expect(button(page, /^No climax in all/)).toHaveCount(0);
  },
);

test(
  'a card goes to its lit place, and the next attacker is ready',
  { tag },
  async ({ newPhone }) => {
    const page = await newPhone();
    const lit = board(page).locator('[data-target]');
    await startWeiss(page, /^One phone/);
    await playOn([page], (label) => label === 'Clock it');
    await expect(lit).toHaveAccessibleName(/clock: 0$/);
    await position(page, '\\w+', 1).first().click();
    await expect(page.getByRole('alert')).toContainText('Tap a lit place');
    await lit.click();
    await expect(button(page, /clock: 1$/)).toBeVisible();

    const taps = [];
    await playOn([page], async (label) => {
      taps.push(label);
      const heading = await page.getByRole('heading', { level: 1 }).textContent();
      if (!heading.includes('Attack')) return false;
      expect(label).not.toMatch(/ position \d.*Stand$/);
      return /^(Direct|Frontal)/.test(label);
    });
    expect(taps.at(-1)).toMatch(/^(Direct|Frontal)/);
    await expect(board(page).getByRole('button', { pressed: true })).toHaveAccessibleName(/Stand$/);
  },
);

test('the odds follow the counts, and offer a better order', { tag }, async ({ newPhone }) => {
  const page = await newPhone();
  await startWeiss(page, /^Real cards/);
  await setCounts(page, 'Black', {
    ...{ Deck: 25, Hand: 0, Level: 3, 'Waiting room': 12 },
    'Climaxes in the waiting room': 2,
  });
  await button(page, 'Odds').click();
  const replaceHits = async (...souls) => {
    while (await button(page, /^soul \d/).count())
      await button(page, /^soul \d/)
        .first()
        .click();
    for (const soul of souls) await button(page, `Add ${soul}`).click();
  };
  await replaceHits(3, 3, 3);
  await expect(page.getByRole('status', { name: 'Lethal' })).toHaveText('14.8%');
  await expect(page.getByRole('listitem', { name: '1: 24.0%' })).toBeVisible();

  await closeSheet(page);
  await setCounts(page, 'Black', { Deck: 2, 'Climaxes left': 1, Clock: 3 });
  await button(page, 'Odds').click();
  await replaceHits(4, 1);
  await button(page, /^Best order: soul 1, soul 4/).click();
  await expect(page.getByText('No other order is likelier.')).toBeVisible();
});

test(
  'an imported deck is checked, mended, kept and played by hand',
  { tag },
  async ({ newPhone }) => {
    const page = await newPhone();
    const cards = [
      {
        ...{ code: 'ZZ/W99-001', name: 'Puzzler', type: 'Character', color: 'RED' },
        ...{ level: 0, cost: 0, power: 1000, soul: 1 },
        ability: ['【AUTO】 When this card is placed on the stage from your hand, solve a riddle.'],
      },
    ];
    const openDecks = async (seat) => button(page, new RegExp(`^${seat}: `)).click();
    await page.goto('./');
    await button(page, /^Weiss Schwarz/).click();
    await openDecks('White');
    const file = {
      name: 'set.json',
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify(cards)),
    };
    await importFile(page, file);
    await button(page, 'Add to the library').click();
    await expect(page.getByText('Added: 1.')).toBeVisible();
    await importText(page, '49 ZZ/W99-001\nmany ZZ/W99-002');
    await expect(sheet(page).getByRole('alert')).toContainText('Line 2');
    await closeSheet(page);
    await importText(page, '49 ZZ/W99-001SP\n1 ZZ/W99-002');
    await expect(sheet(page)).toContainText('Puzzler: 49 copies');
    await button(page, 'Add to the library').click();
    await button(sheet(page), /^My deck/).click();
    await expect(page.getByRole('alert')).toContainText('each with its data');
    for (const name of ['Edit', /No data yet$/, 'Fill in', 'Save as shown', 'OK', 'Done']) {
      await button(sheet(page), name).click();
    }

    await page.reload();
    for (const seat of ['White', 'Black']) {
      await openDecks(seat);
      await expect(button(sheet(page), /^My deck/)).toContainText('Puzzler');
      await button(sheet(page), /^My deck/).click();
    }
    await button(page, /^One phone/).click();
    await playOn([page], (label) => label === 'Clock it');
    await button(page, 'Skip').click();
    await button(dock(page), /^Puzzler/)
      .first()
      .click();
    await button(board(page), /position 2, target$/).click();
    await button(dock(page), /^Puzzler .*riddle/).click();
    await button(page, 'Steps').click();
    await setNumber(page, 'How many', 3);
    await button(sheet(page), 'Mill').click();
    await expect(button(page, /waiting room: 3$/)).toBeVisible();
    const puzzler = position(page, '\\w+', '2, Puzzler');
    await puzzler.click();
    await button(page, 'Raise Power').click();
    await button(page, 'Give to this one').click();
    await button(page, 'Finish').click();
    await expect(puzzler).toHaveAccessibleName(/Power 1500/);

    await fromMenu(page, 'How to play');
    await expect(sheet(page)).toContainText('deduced');
  },
);

import { expect } from '@playwright/test';
import { importText } from './library';
import { button } from './phones';

const PACE_MS = 200;

const startingWith = (name) => new RegExp(`^${name.replace(/\W/g, '\\$&')}`);

export const verdict = (page) => page.getByRole('heading', { level: 2, name: /wins$|^A draw$/ });
export const station = (page, side) => page.locator(`[data-side=${side}]`);
export const area = (page, number) => button(page, new RegExp(`^area ${number}:`));
export const handOf = (page, side) => button(station(page, side), /Power \d/);

/** A character whose cards are all alike. */
export const plain = (name, power) => ({
  name,
  cards: [{ name: 'Pebble', copies: 20, power, colour: 'red', damage: 1 }],
});

export async function openDanmaku(page) {
  await page.goto('./');
  await button(page, /^Danmaku duel Two/).click();
}

/** In the lobby of one tablet: imports these characters, and brings and picks each in turn. */
export async function playOwn(page, roster) {
  for (const character of roster) {
    await button(page, 'Bring my deck').click();
    if (character === roster[0]) {
      await importText(page, JSON.stringify({ roster }));
      await button(page, 'Add to the library').click();
    }
    await button(page.getByRole('dialog'), startingWith(character.name)).click();
    await pickCharacter(page, character.name);
  }
}

export async function startDanmaku(page, mode) {
  await openDanmaku(page);
  await button(page, new RegExp(`^${mode}`)).click();
}

export const pickCharacter = (page, name) => button(page, startingWith(name)).click();

/** What a player sees of one side's hand and buttons and of the areas, with where to touch them. */
export const look = (page, side) =>
  page.evaluate((own) => {
    const read = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const label =
        element.ariaLabel ?? (element.querySelector(':scope > .spoken') ?? element).textContent;
      const [, power, colour] = /Power (\d), (\w+)/.exec(label) ?? [];
      return { label, power: power && Number(power), colour, x: x + width / 2, y: y + height / 2 };
    };
    const all = (selector) => [...document.querySelectorAll(selector)].map(read);
    const buttons = all(`[data-side=${own}] button:enabled:not([aria-disabled=true])`);
    return {
      areas: all('button').filter(({ label }) => label.startsWith('area ')),
      hand: buttons.filter(({ colour }) => colour),
      buttons: buttons.filter(({ colour }) => !colour),
      isLive: buttons.some(({ label }) => /a restart$/.test(label)),
      isPledging: document.querySelector(`[data-side=${own}]`)?.textContent.includes('face down'),
      isOver: !document.querySelector('[data-side]'),
    };
  }, side);

function cancels(card, top) {
  if (top.label.includes('taken for the restart')) return false;
  const evades = /Can cancel (.*)/.exec(card.label)?.[1];
  if (evades && top.label.includes('Cannot be evaded')) return false;
  return !top.colour || card.power >= top.power || !!evades?.includes(top.colour);
}

/** Makes one legal move by touch, if there is one, and says what kind it was. */
export async function move(page, side) {
  const { areas, hand, buttons, isLive, isPledging, isOver } = await look(page, side);
  if (isOver) return 'over';
  const fit = hand.find((card) => areas.some((top) => cancels(card, top)));
  const card = isLive || isPledging ? fit : undefined;
  const wanted = /^(End it!|Ready|Play on|Pass|Continue|Go on with|Return to|! ability|Ability)/;
  const floor = buttons.every(({ label }) => /^(Undo|Redo)$/.test(label)) && hand.length > 0;
  if (floor && (await button(page, /^Return to/).count()) > 0) {
    await station(page, side).getByRole('button', { pressed: false, name: /Power/ }).first().tap();
  }
  const target = card ?? buttons.find(({ label }) => wanted.test(label));
  if (target) await page.touchscreen.tap(target.x, target.y);
  return card && isLive ? 'card' : 'other';
}

/** Moves five times a second until told to stop. Returns the times between consecutive cards. */
export async function playOn(page, side, isDone = () => false) {
  const gaps = [];
  let lastCard;
  for (let kind; kind !== 'over' && !(await isDone());) {
    const began = Date.now();
    kind = await move(page, side);
    if (kind === 'card' && lastCard) gaps.push(began - lastCard);
    lastCard = kind === 'card' ? began : undefined;
    await new Promise((resolve) => setTimeout(resolve, Math.max(0, began + PACE_MS - Date.now())));
  }
  return gaps;
}

export const reachCountdown = (seats) =>
  getReadyUntil(seats, (page) => page.getByRole('timer').first().isVisible());

export const reachBattle = (seats) =>
  getReadyUntil(seats, async (page, side) => (await look(page, side)).isLive);

/** Passes and gets ready on every side, until each has come so far. */
async function getReadyUntil(seats, hasArrived) {
  await expect(async () => {
    for (const [page, side] of seats) {
      const { buttons } = await look(page, side);
      const target =
        buttons.find(({ label }) => /^(Ready|Pass)/.test(label)) ??
        buttons.find(({ label }) => /^Ability/.test(label));
      if (target) await page.touchscreen.tap(target.x, target.y);
    }
    for (const seat of seats) expect(await hasArrived(...seat)).toBe(true);
  }).toPass({ intervals: [300], timeout: 60_000 });
}

/** Flicks cards with one finger each, all at once: a short stroke from `from` towards `to`. */
export async function flick(page, ...strokes) {
  const session = await page.context().newCDPSession(page);
  const at = (share) =>
    strokes.map(({ from, to }, id) => ({
      id,
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    }));
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
  await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(0.25) });
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await session.detach();
}

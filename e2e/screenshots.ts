// `npm run screenshots`: plays a little of each game, for the pictures of the READMEs and the manifest.
import manifest from '../manifest.json' with { type: 'json' };
import * as count from './support/count';
import * as danmaku from './support/danmaku';
import * as grid from './support/grid';
import { button, dock, test } from './support/phones';
import { speak } from './support/screens';
import * as weiss from './support/weiss';

const PHONE = { width: 360, height: 640 };
/** Long enough for a roll or a flip to leave the screen. */
const SETTLE_MS = 3000;

const scenes = {
  async count(page) {
    await count.startCount(page);
    await count.fight([page], 6);
    await dock(page).locator('[data-playable]').first().click();
  },
  async grid(page) {
    await grid.openGrid(page);
    await button(page, /^Sample: standard/).click();
    await button(page, 'Quick start').click();
    await grid.pick(page, 'Oriko');
  },
  async weiss(page) {
    await weiss.startWeiss(page, /^One phone/);
    let attacks = 0;
    await weiss.playOn([page], (label) => /^(Direct|Frontal)/.test(label) && ++attacks > 5);
  },
  async danmaku(page) {
    await danmaku.startDanmaku(page, 'One tablet');
    await danmaku.pickCharacter(page, 'Hinoko');
    await danmaku.pickCharacter(page, 'Tobi');
    const sides = ['sun', 'moon'];
    await danmaku.reachBattle(sides.map((side) => [page, side]));
    for (const [area, side] of [...sides, 'sun'].entries()) {
      const { hand, areas } = await danmaku.look(page, side);
      await danmaku.flick(page, { from: hand[0], to: areas[area] });
    }
  },
};

/** The manifest says which pictures there are: a game's id, and a size at 1.5 pixels to the point. */
async function saveForManifest(page, game) {
  for (const { src, sizes } of manifest.screenshots.filter(({ src }) => src.includes(game))) {
    const [width, height] = sizes.split('x').map((pixels) => pixels / 1.5);
    await page.setViewportSize({ width, height });
    await page.screenshot({ path: `public/${src}`, quality: 70, animations: 'disabled' });
  }
}

async function saveRow(browser, pictures, path) {
  const page = await browser.newPage({
    viewport: { width: 1500, height: 660 },
    deviceScaleFactor: 1.25,
  });
  const frame = `width:${PHONE.width}px;border-radius:16px;outline:1px solid #888`;
  const images = pictures.map(
    (png) => `<img style="${frame}" src="data:image/png;base64,${png.toString('base64')}">`,
  );
  await page.setContent(
    `<body style="margin:10px;display:flex;justify-content:space-between">${images.join('')}`,
  );
  await page.screenshot({ path, quality: 85, omitBackground: true });
  await page.close();
}

test('screenshots', async ({ newPhone, browser }) => {
  const pictures = { en: [], ja: [] };
  for (const [index, [game, play]] of Object.entries(scenes).entries()) {
    const colorScheme = index % 2 === 0 ? 'light' : 'dark';
    const page = await newPhone({ viewport: PHONE, deviceScaleFactor: 1.5, colorScheme });
    await play(page);
    await page.waitForTimeout(SETTLE_MS);
    for (const language of ['ja', 'en']) {
      await speak(page, language);
      pictures[language].push(await page.screenshot({ animations: 'disabled' }));
    }
    await saveForManifest(page, game);
    await page.close();
  }
  await saveRow(browser, pictures.en, 'docs/games.webp');
  await saveRow(browser, pictures.ja, 'docs/games.ja.webp');
});

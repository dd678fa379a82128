import { fight, GRID, startCount } from '../../e2e/support/count';
import * as danmaku from '../../e2e/support/danmaku';
import * as grid from '../../e2e/support/grid';
import { board, button, dock } from '../../e2e/support/phones';
import * as weiss from '../../e2e/support/weiss';
import { percentile, slowDown, takeTaps, withPhones } from '../browser';

const TAPS = 60;
const SIDES = ['sun', 'moon'];

const hasEnough = (page) => page.evaluate((wanted) => window.taps.length >= wanted, TAPS);

async function advanceOnePiece(page) {
  await dock(page).locator('[data-shrinks]').first().click();
  await board(page).locator('[data-light=reach]').last().click();
  await button(dock(page), /^(Move to|Wait)/).click();
}

/** For each game: how to get into a battle, and how to play on in it. */
const players = {
  count: [(page) => startCount(page, GRID), (page) => fight([page], TAPS / 2)],
  weiss: [
    (page) => weiss.startWeiss(page, /^One phone/),
    (page) => weiss.playOn([page], () => hasEnough(page)),
  ],
  grid: [
    async (page) => {
      await grid.openGrid(page);
      await button(page, /^Sample: standard/).click();
      await button(page, 'Quick start').click();
    },
    async (page) => {
      while (!(await hasEnough(page))) await advanceOnePiece(page);
    },
  ],
  danmaku: [
    async (page) => {
      await danmaku.startDanmaku(page, 'One tablet');
      for (const name of ['Hinoko', 'Tobi']) await danmaku.pickCharacter(page, name);
    },
    (page) => Promise.all(SIDES.map((side) => danmaku.playOn(page, side, () => hasEnough(page)))),
  ],
};

export default () =>
  withPhones(async (newPhone) => {
    const rows = [];
    for (const [game, [start, play]] of Object.entries(players)) {
      const page = await newPhone();
      await start(page);
      await slowDown(page);
      await takeTaps(page);
      await play(page);
      const taps = await takeTaps(page);
      const scripts = taps.map(({ script }) => script);
      const drawn = percentile(
        taps.flatMap((tap) => tap.drawn ?? []),
        0.5,
      );
      await page.close();
      rows.push({
        name: `tap to own screen, ${game}, slow phone, p95 (median ${percentile(scripts, 0.5).toFixed(1)}, drawn in ${drawn.toFixed(0)})`,
        unit: 'ms of script',
        value: percentile(scripts, 0.95),
        atMost: 16,
      });
    }
    return rows;
  });

import * as danmaku from './support/danmaku';
import * as grid from './support/grid';
import { button, invitationOf } from './support/phones';
import { inspect, test } from './support/screens';
import { startWeiss } from './support/weiss';

const tag = '@screens';

const starts = {
  grid: (page) => grid.startSample(page),
  weiss: async (page) => {
    await startWeiss(page, /^One phone/);
    await button(page, 'Show the cards').click();
  },
  'danmaku tablet': async (page) => {
    await danmaku.startDanmaku(page, 'One tablet');
    for (const name of ['Hinoko', 'Tobi']) await danmaku.pickCharacter(page, name);
  },
  'danmaku referee': (page) => danmaku.startDanmaku(page, 'Referee'),
};

for (const [game, start] of Object.entries(starts)) {
  test(`a notice leaves the ${game} board fit to play on`, { tag }, async ({ newPhone }) => {
    const [holder, newcomer] = [await newPhone(), await newPhone()];
    await start(holder);
    await newcomer.goto(await invitationOf(holder));
    await button(newcomer, /^Ask: /)
      .first()
      .click();
    await button(holder, 'Say no').waitFor();
    await inspect(holder, `${game} under a notice`);
  });
}

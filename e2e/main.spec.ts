import { expect } from '@playwright/test';
import { card, fight, GRID, LINE, startCount, verdict } from './support/count';
import { BROWSER_DEFAULTS, expectOneFingerprint, invitationOf, join, test } from './support/phones';

for (const [space, encounter] of [
  ['on the line', LINE],
  ['on the grid', GRID],
]) {
  test(
    `a GM and three players fight to the end ${space}`,
    { tag: '@main' },
    async ({ newPhone }) => {
      const phones = await Promise.all([
        newPhone(),
        newPhone(BROWSER_DEFAULTS),
        newPhone(),
        newPhone(),
      ]);
      const [gm, kaede, hayate, latecomer] = phones;
      await startCount(gm, encounter);
      const link = await invitationOf(gm);
      await join(kaede, link, 'Kaede');
      await join(hayate, link, 'Hayate', 'Suzu');
      await expectOneFingerprint([gm, kaede, hayate]);
      await fight([gm, kaede, hayate], 8);

      await kaede.reload();
      await expect(card(kaede, 'Level Cut')).toBeVisible();
      await join(latecomer, link, 'Akari');
      await expectOneFingerprint(phones);
      await fight(phones);

      const result = await verdict(gm).textContent();
      expect(result).toMatch(/wins$/);
      for (const phone of phones) await expect(verdict(phone)).toHaveText(result);
      await expectOneFingerprint(phones);
    },
  );
}

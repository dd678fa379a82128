import { expect } from '@playwright/test';
import { button } from './phones';

export const scrubber = (page) => page.getByRole('slider', { name: 'Step' });

export async function openLab(page, game) {
  await page.goto('./');
  await button(page, 'Rulings lab').click();
  await button(page, game).click();
  await expect(button(page, /^Your own position/)).toBeVisible();
}

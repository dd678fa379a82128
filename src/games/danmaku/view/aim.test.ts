import { expect, test } from 'vitest';
import { areaAimedAt } from './aim';

const areas = [0, 120, 240].map((x) => ({ x, y: 200, width: 120, height: 160 }));

test.each([
  ['straight up from the left card', { x: 45, y: 540 }, { x: 45, y: 500 }, 0],
  ['up and right from the left card', { x: 45, y: 540 }, { x: 65, y: 500 }, 1],
  ['sharply right from the left card', { x: 45, y: 540 }, { x: 90, y: 505 }, 2],
  ['from the far side of a tablet', { x: 310, y: 40 }, { x: 310, y: 80 }, 2],
  ['that is dragged onto an area', { x: 45, y: 540 }, { x: 125, y: 355 }, 1],
  ['away from the areas', { x: 180, y: 540 }, { x: 180, y: 580 }, undefined],
])('a flick %s goes where it points', (_, from, to, area) => {
  expect(areaAimedAt(areas, from, to)).toBe(area);
});

import { leastBy } from '../../../engine/lists';

export interface Point {
  x: number;
  y: number;
}

export type Box = Point & { width: number; height: number };

export const centreOf = ({ x, y, width, height }: Box): Point => ({
  x: x + width / 2,
  y: y + height / 2,
});

const heading = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);

const holds = (box: Box, { x, y }: Point): boolean =>
  x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;

/** The area that a drag ends on, or else that a flick points at. A flick away from all is none. */
export function areaAimedAt(areas: readonly Box[], from: Point, to: Point): number | undefined {
  const beneath = areas.findIndex((box) => holds(box, to));
  if (beneath >= 0) return beneath;
  const alignment = (box: Box): number =>
    Math.cos(heading(from, centreOf(box)) - heading(from, to));
  const best = leastBy(areas, (box) => -alignment(box));
  return best && alignment(best) > Math.SQRT1_2 ? areas.indexOf(best) : undefined;
}

export function areaNearest(areas: readonly Box[], { x }: Point): number {
  const nearest = leastBy(areas, (box) => Math.abs(centreOf(box).x - x));
  return nearest ? areas.indexOf(nearest) : 0;
}

import { expect, test, vi } from 'vitest';
import { journalOf } from '../../engine/timeline/journal';
import { game } from '../../games/count/game';
import { playAlone, sampleTable } from '../../client/testing/samples';
import { latestActions } from './actions';

const table = sampleTable(game);
playAlone(table);

test('the actions hold every line of the journal, in its order', () => {
  expect(latestActions(table, Infinity).flat()).toEqual(journalOf(game, table.timeline));
});

test('a roll stands with the card that called for it', () => {
  const isRoll = ({ text }) => /^\d+D\d+/.test(text.en);
  const rolled = latestActions(table, Infinity).filter((lines) => lines.some(isRoll));
  expect(rolled.length).toBeGreaterThan(0);
  for (const [first] of rolled) expect(first.text.en).toContain(' plays ');
});

test('the last actions are found without wording the earlier ones', () => {
  const describe = vi.fn(game.describe);
  const last = latestActions({ game: { ...game, describe }, timeline: table.timeline }, 2);
  expect(last).toEqual(latestActions(table, Infinity).slice(-2));
  const events = table.timeline.history.moves.flatMap((move) => move.events);
  expect(describe.mock.calls.length).toBeLessThan(events.length / 2);
});

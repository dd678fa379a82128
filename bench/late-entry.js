// Runs in a browser page: how long a table takes over an entry that lands ten back in a long log.
import * as Y from 'yjs';
import { guestPhone, send } from '../src/client/testing/phones';
import { longBattle, playUpTo } from './games';

const table = longBattle(10_000);
const others = ['second', 'third'].map((device) => guestPhone(table, device));

/** Two phones act unseen while the table writes ten entries, so theirs go before those ten. */
window.timeLateEntry = () => {
  const [second, third] = others;
  send(table, second);
  second.roll('1D6');
  send(second, third);
  third.roll('1D6');
  playUpTo(table, table.timeline.steps.length + 10);
  const update = Y.encodeStateAsUpdate(third.doc, Y.encodeStateVector(table.doc));

  const start = performance.now();
  Y.applyUpdate(table.doc, update, 'remote');
  const ms = performance.now() - start;
  if (table.timeline.steps.at(-1).entry.device !== table.device) throw new Error('It landed last');
  return ms;
};

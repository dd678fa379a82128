import { createInformationSet } from '../../bots/information-set';
import { Problem } from '../../engine/text';
import type { Practice } from '../../storage/records';
import type { BattleClient } from '../../client/battle-client';
import { isComputers } from './computer';
import type { SearchMove } from './search.worker';

const SEARCH_MS = 550;
/** Every move takes this long, so that it can be followed and its timing tells nothing of a hand. */
const MOVE_MS = 700;

export interface Opponent {
  table: BattleClient;
  practice: Practice;
  searchMove: SearchMove;
  /** Table time. */
  now: () => number;
  signal: AbortSignal;
}

/** Plays the computer's seats until the signal stops it. It throws if it cannot move. */
export async function playOpponent(opponent: Opponent): Promise<void> {
  const { table, signal } = opponent;
  let wake = (): void => undefined;
  const unsubscribe = table.subscribe(() => wake());
  signal.addEventListener('abort', () => wake());
  try {
    while (!signal.aborted) {
      const changed = new Promise<void>((resolve) => (wake = resolve));
      await move(opponent);
      await changed;
    }
  } finally {
    unsubscribe();
  }
}

async function move({ table, practice, searchMove, now, signal }: Opponent): Promise<void> {
  const { game, timeline, dealer } = table;
  const { history } = timeline;
  const { tip, match } = history;
  const seat = match.waitingFor.find((one) => isComputers(table, practice, one));
  if (seat === undefined) return;
  if (match.question && match.question.kind !== 'choice') {
    const refusal = table.deal();
    if (refusal) throw new Problem(refusal);
    return;
  }

  const { level } = practice;
  const seenAt = now();
  const view = createInformationSet(history, seat, dealer.sight([seat]));
  const { input, openings } = await searchMove({
    game: game.id,
    view,
    level,
    timeoutMs: SEARCH_MS,
  });
  if (!input) return;
  const action = input.kind === 'action' ? input.action : undefined;
  const racesAt = action && game.strategy.moveAt?.(view.rest.state, action, seenAt, level);
  if (racesAt === Infinity) return;
  await new Promise((resolve) => setTimeout(resolve, (racesAt ?? seenAt + MOVE_MS) - now()));

  // In a race it taps what it saw a moment ago, as a person does. Otherwise it thinks again.
  const isCurrent = history.tip === tip;
  const isRacing = racesAt !== undefined && tip !== undefined && history.inEffect(tip);
  if (signal.aborted || !(isCurrent || isRacing)) return;
  Object.assign(dealer.secrets.openings, openings);
  // As automatic moves, they are undone together with the player's move before them.
  const refusal =
    input.kind === 'action' ? table.act(seat, input.action, true) : table.answer(input.value, true);
  if (refusal && isCurrent) throw new Problem(refusal);
}

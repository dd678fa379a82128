// What must hold in every game, however its phones are partitioned. `--mode thorough` plays 1,000 of each.
import { describe, expect, test } from 'vitest';
import { createRandomBot } from '../bots/playout';
import { refusals } from '../engine/refusals';
import { decksOf } from '../engine/timeline/final-check';
import { journalOf } from '../engine/timeline/journal';
import { games } from '../games/registry';
import { PartitionedTable } from './testing/partitioned-table';
import { guestPhone } from './testing/phones';

const isThorough = import.meta.env.MODE === 'thorough';
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 1);
const BATTLE_COUNT = Number(process.env.BATTLE_COUNT ?? (isThorough ? 1000 : 8));

const describeView = ({ game, fingerprint, timeline }) => ({
  fingerprint,
  holders: [...timeline.standing.holders],
  journal: journalOf(game, timeline).map(({ kind, text }) => `${kind} ${text.en}`),
});

function expectOneState(phones) {
  const expected = describeView(guestPhone(phones[0], 'late'));
  for (const phone of phones) expect(describeView(phone)).toEqual(expected);
}

function isInEffect(move, { standing }) {
  let ancestor = standing.tip;
  while (ancestor && ancestor.index > move.index) ancestor = ancestor.previous;
  return ancestor === move;
}

/** Whether an undo had the word of those who held the deciding seats at the move, or of their chosen successors. */
function wasUndoneWithConsent({ steps, seats }, moveIndex) {
  const { move, standing } = steps[moveIndex];
  const undoIndex = steps.findLastIndex((step) => isInEffect(move, step)) + 1;
  const holders = new Map(standing.holders);
  for (let index = moveIndex + 1; index < undoIndex; index++) {
    const [before, after] = [steps[index - 1], steps[index]].map((step) => step.standing.holders);
    for (const { id, teammateOf = id } of seats) {
      // A team's first seat decides who its teammates are.
      const isChosen = [id, teammateOf].some(
        (seat) => holders.get(seat) === steps[index].entry.device,
      );
      if (isChosen && before.get(id) !== after.get(id)) holders.set(id, after.get(id));
    }
  }

  const { entry } = steps[undoIndex];
  const getMotionId = ({ body, parents }) => body.motion ?? parents[0];
  const undoId = entry.body.type === 'vote' ? getMotionId(entry) : entry.id;
  const undo = steps.find((step) => step.entry.id === undoId).entry;
  if (undo.device === move.device && !move.showed && steps[undoIndex - 1].standing.tip === move) {
    return true;
  }
  const votes = steps.filter(({ entry }) => entry.body.agree && getMotionId(entry) === undoId);
  const consenting = [undo.device, ...votes.map(({ entry }) => entry.device)];
  const held = seats.filter(({ id }) => holders.get(id) !== undefined);
  const ownSides = held.filter(({ id }) => holders.get(id) === undo.device).map(({ side }) => side);
  const referees = held.filter(({ referee }) => referee);
  const opponents = held.filter(({ side, secret }) => secret && !ownSides.includes(side));
  const deciding = referees.length > 0 ? referees : opponents;
  return deciding.every(({ id }) => consenting.includes(holders.get(id)));
}

function expectWitnessedMovesToStand({ phones: [{ timeline }], witnessedMoves }) {
  for (const id of witnessedMoves) {
    const index = timeline.steps.findIndex(({ move }) => move?.stamp.id === id);
    expect(index, 'a move that a majority watched was rejected').toBeGreaterThan(0);
    if (timeline.history.inEffect(timeline.steps[index].move)) continue;
    expect(wasUndoneWithConsent(timeline, index), 'a move was undone without consent').toBe(true);
  }
}

function expectNoForeignSecrets(phones) {
  const { seats, standing } = phones[0].timeline;
  for (const { device, dealer } of phones) {
    const held = seats.filter(({ id }) => standing.holders.get(id) === device);
    const allowed = held.map(({ id, teammateOf }) => teammateOf ?? id);
    const foreign = Object.values(dealer.secrets.openings).filter(
      ({ seat }) => !allowed.includes(seat),
    );
    expect(foreign.map(({ seat }) => `${device} holds a secret of ${seat}`)).toEqual([]);
  }
}

async function expectPlayToGoOn(table) {
  const { game } = table;
  for (let moveCount = 0; moveCount < 40; moveCount++) {
    await table.agreeToAll(({ type }) => type === 'act');
    const [first] = table.phones;
    const { match } = first.timeline;
    if (game.rules.outcome(match.state)) return;
    const freeSeat = match.waitingFor.find((seat) => first.timeline.playerOf(seat) === undefined);
    const hasMoved = freeSeat
      ? !first.sit(freeSeat)
      : [game.bot, createRandomBot(game)].some((bot) =>
          table.phones.some((one) => table.makeMove(one, bot)),
        );
    expect(hasMoved, `the table waits for ever on ${match.question?.kind ?? 'an action'}`).toBe(
      true,
    );
  }
}

async function expectFinalCheckToPass(table) {
  await table.agreeToAll(({ type }) => type === 'act');
  table.phones.some((phone) => table.concede(phone));
  await table.agreeToAll(({ type }) => type === 'act');
  for (const phone of table.phones) if (phone.canConfirm()) phone.confirm();
  await table.settle(table.phones[0]);
  const { timeline } = table.phones[0];
  const heldSeals = table.phones.flatMap(({ dealer }) => Object.keys(dealer.secrets.openings));
  const unopened = decksOf(timeline).filter(
    ({ seal }) => heldSeals.includes(seal) && !timeline.standing.opened[seal],
  );
  expect(unopened.map(({ owner }) => owner)).toEqual([]);
  expect(timeline.steps.filter(({ note }) => note?.en.includes('check failed'))).toEqual([]);
}

async function playBattle(game, seed) {
  const table = new PartitionedTable(game, seed);
  for (let stepCount = 30 + table.random(150); stepCount > 0; stepCount--)
    await table.takeRandomStep();
  await table.repartition(1);
  expectOneState(table.phones);
  expectWitnessedMovesToStand(table);
  expectNoForeignSecrets(table.phones);

  if (table.random(2)) {
    await table.agreeToAll(() => false);
    await table.losePhone();
  }
  await expectPlayToGoOn(table);
  await expectFinalCheckToPass(table);
  expectOneState(table.phones);
  const { steps } = table.phones[0].timeline;
  expect(steps.filter(({ refusal }) => refusal === refusals.fault)).toHaveLength(0);
  return steps;
}

describe.each(games)('$id', (listing) => {
  test(
    'partitions, restarts, undo and takeovers leave one playable state, the majority’s moves and no stray secret',
    { timeout: BATTLE_COUNT * 15_000 },
    async () => {
      const game = await listing.load();
      const failures = [];
      const counts = { entries: 0, rejected: 0, undos: 0, takeovers: 0 };
      for (let seed = FIRST_SEED; seed < FIRST_SEED + BATTLE_COUNT; seed++) {
        const steps = await playBattle(game, seed).catch((error) => {
          failures.push(`seed ${seed}: ${error.stack.split('\n', 3).join(' ')}`);
          return [];
        });
        counts.entries += steps.length;
        counts.rejected += steps.filter(({ refusal }) => refusal).length;
        counts.undos += steps.filter(({ note }) => note?.en.includes('takes a move back')).length;
        counts.takeovers += steps.filter(({ note }) => note?.en.includes('takes over')).length;
      }
      if (isThorough) console.log(listing.id, counts);
      expect(failures).toEqual([]);
      // A run of a few battles, to look into one seed, need not hold every kind of event.
      if (!process.env.BATTLE_COUNT) expect(Math.min(...Object.values(counts))).toBeGreaterThan(0);
    },
  );
});

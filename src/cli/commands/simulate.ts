import { writeFile } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import { Command, Option } from 'commander';
import { parseJson } from '../../engine/files';
import type { Game } from '../../engine/game';
import { createRandomBot } from '../../bots/playout';
import { seededRandom } from '../../engine/random';
import type { GameTypes } from '../../engine/ruleset';
import { getEffort, LEVELS } from '../../engine/levels';
import type { Player } from '../../bots/line-up';
import { Dealer } from '../../engine/secrets/dealer';
import { hash } from '../../engine/secrets/hash';
import { type Simulation, runSimulations } from '../../bots/simulation';
import { getConfidenceInterval } from '../../bots/tally';
import { games, loadGame } from '../../games/registry';
import { makeBattleFile } from '../../sync/battle-file';
import { createCheckpoint } from '../../engine/timeline/checkpoint';
import { recordPlayout } from '../../client/record-playout';
import { type Output, report, withFile } from '../io';
import { encodeDoc } from '../../sync/doc';
import { JSON_OPTION, wholeNumberBetween } from '../options';
import { describeTally } from './simulate-report';

const MAX_GAMES = 10_000_000;
const MAX_PLAYOUTS = 100_000;
const PROGRESS_MS = 200;
/** The exit code that shells give to Ctrl-C. */
const INTERRUPTED = 130;
const PLAYERS = ['tactics', 'random', ...LEVELS] as const;

type PlayerName = (typeof PLAYERS)[number];

interface Options extends Output {
  game: string;
  games: number;
  seed: string;
  player: PlayerName;
  against?: PlayerName;
  playouts?: number;
  encounter?: string;
  save?: string;
}

export const simulate = new Command('simulate')
  .description('let bots play the sample content, or an encounter of yours')
  .addOption(new Option('--game <game>').choices(games.map(({ id }) => id)).makeOptionMandatory())
  .option('--games <n>', 'how many to play', wholeNumberBetween(1, MAX_GAMES), 100)
  .option('--seed <seed>', 'the same seed gives the same games', '1')
  .addOption(new Option('--player <player>', 'how bots choose').choices(PLAYERS).default('tactics'))
  .addOption(
    new Option('--against <player>', 'its opponent, on each side in turn').choices(PLAYERS),
  )
  .option(
    '--playouts <n>',
    'the hard level’s playouts for each decision',
    wholeNumberBetween(0, MAX_PLAYOUTS),
  )
  .option('--encounter <file>', 'play this instead of the samples')
  .option('--save <file>', 'write the last battle to a file')
  .option(...JSON_OPTION)
  .action(async (options: Options) => {
    const game = await loadGame(options.game);
    const dealer = new Dealer({ key: options.seed, openings: {} });
    const encounter =
      options.encounter === undefined
        ? undefined
        : { setup: await readEncounter(game, options.encounter, dealer), dealer };
    const running = runSimulations(game, {
      bot: playerOf(game, options.player, options),
      rival: options.against && playerOf(game, options.against, options),
      random: seededRandom(options.seed),
      encounter,
    });
    const { last, player, ...tally } = await run(running, options.games);

    const { table, doc } = recordPlayout(game, last.setup, last.inputs);
    if (options.save) {
      const update = encodeDoc(doc);
      const id = hash({ setup: last.setup, inputs: last.inputs }).slice(0, 16);
      await writeFile(
        options.save,
        makeBattleFile({ id, update, checkpoint: createCheckpoint(table) }),
      );
    }
    const { fingerprint } = table;
    const intervals = Object.fromEntries(
      Object.entries(tally.wins).map(([side, wins]) => [
        side,
        getConfidenceInterval(wins, tally.games),
      ]),
    );
    report(options, { ...tally, intervals, player, fingerprint }, [
      ...describeTally(tally, player),
      `fingerprint: ${fingerprint}`,
    ]);
  });

const readEncounter = (game: Game, path: string, dealer: Dealer): Promise<unknown> =>
  withFile(path, (text) => {
    if (!game.readEncounter) throw new Error(`The game "${game.id}" has no encounter files.`);
    return game.readEncounter(parseJson(text), dealer.seal);
  });

function playerOf(game: Game, name: PlayerName, { playouts }: Options): Player<GameTypes> {
  if (name === 'tactics') return game.bot;
  if (name === 'random') return createRandomBot(game);
  return getEffort(name, playouts ?? game.strategy.playouts);
}

/** Shows progress on a terminal. Ctrl-C stops early, with the games played so far. */
async function run(
  running: Generator<Simulation<GameTypes>, never>,
  total: number,
): Promise<Simulation<GameTypes>> {
  const interrupted = new AbortController();
  process.once('SIGINT', () => interrupted.abort());
  const show = (text: string): unknown =>
    process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  for (let shownAt = performance.now(); ;) {
    const { value } = running.next();
    if (performance.now() - shownAt > PROGRESS_MS) {
      show(`${value.games} of ${total} games`);
      await setImmediate();
      shownAt = performance.now();
    }
    if (value.games < total && !interrupted.signal.aborted) continue;
    show('');
    if (value.games < total) process.exitCode = INTERRUPTED;
    return value;
  }
}

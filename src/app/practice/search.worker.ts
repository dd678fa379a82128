import { expose } from 'comlink';
import type { Input } from '../../engine/match/match';
import { seededRandom } from '../../engine/random';
import type { GameTypes } from '../../engine/ruleset';
import { getEffort, type Level } from '../../engine/levels';
import { search } from '../../bots/search';
import type { InformationSet } from '../../bots/information-set';
import { Dealer, type Openings } from '../../engine/secrets/dealer';
import { loadGame } from '../../games/registry';

interface SearchRequest {
  game: string;
  view: InformationSet<GameTypes>;
  level: Level;
  /** How long it may search. */
  timeoutMs: number;
}

interface SearchResult {
  input: Input<GameTypes> | undefined;
  /** What the move seals, for the table's dealer to keep. */
  openings: Openings;
}

export type SearchMove = (request: SearchRequest) => Promise<SearchResult>;

async function searchMove({
  game: id,
  view,
  level,
  timeoutMs,
}: SearchRequest): Promise<SearchResult> {
  const deadline = performance.now() + timeoutMs;
  const game = await loadGame(id);
  const { seal, secrets } = new Dealer({ key: crypto.randomUUID(), openings: {} });
  const input = search(game, view, {
    ...getEffort(level, game.strategy.playouts),
    seal,
    random: seededRandom(crypto.randomUUID()),
    isTimeUp: () => performance.now() > deadline,
  });
  return { input, openings: secrets.openings };
}

expose(searchMove);

import type { Game, GameListing } from '../engine/game';
import { Problem } from '../engine/text';
import { count } from './count/listing';
import { danmaku } from './danmaku/listing';
import { grid } from './grid/listing';
import { weiss } from './weiss/listing';

export const games: readonly GameListing[] = [count, grid, weiss, danmaku];

export function findGame(id: string): GameListing {
  const listing = games.find((game) => game.id === id);
  if (listing) return listing;
  const known = games.map((game) => game.id).join(', ');
  throw new Problem({
    en: `This version has no game "${id}". It has: ${known}.`,
    ja: `このバージョンには「${id}」というゲームがありません。`,
  });
}

export const loadGame = async (id: string): Promise<Game> => findGame(id).load();

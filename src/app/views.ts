import type { Game } from '../engine/game';
import { loadGame } from '../games/registry';
import type { GameView } from '../ui/game-view';

const views = import.meta.glob<GameView>('../games/*/view/index.tsx', { import: 'view' });

export interface Playable {
  game: Game;
  view: GameView;
}

/** A game's rules and screens, fetched when it is first played. */
export async function loadPlayable(id: string): Promise<Playable> {
  const [game, view] = await Promise.all([
    loadGame(id),
    views[`../games/${id}/view/index.tsx`]?.(),
  ]);
  if (!view) throw new Error(`The game "${id}" has no view`);
  return { game, view };
}

import type { JSX } from '@solidjs/web';
import type { GameListing } from '../engine/game';

/** A style that gives an element, and all within it, a game's accent colour. */
export const getAccent = (listing: GameListing | undefined): JSX.CSSProperties =>
  listing ? { '--accent-light': listing.accent.light, '--accent-dark': listing.accent.dark } : {};

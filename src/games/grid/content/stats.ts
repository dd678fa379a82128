import type { Stats } from '../rules/ability';

export const stats = (
  attack: number,
  defence: number,
  stamina: number,
  spirit: number,
  fs: number,
): Stats => ({ attack, defence, stamina, spirit, fs });

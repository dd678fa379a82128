import type { Status } from '../rules/cards';

/** Every encounter can name these without defining them. */
export const statuses = {
  poison: { name: { en: 'Poison', ja: '毒' }, rounds: 3, harmful: true, hpPerRound: -2 },
  regeneration: { name: { en: 'Regeneration', ja: '再生' }, rounds: 3, hpPerRound: 2 },
  slow: { name: { en: 'Slow', ja: '鈍足' }, rounds: 2, harmful: true, speed: -3 },
  haste: { name: { en: 'Haste', ja: '加速' }, rounds: 2, speed: 3 },
  guard: { name: { en: 'Guard', ja: '防護' }, rounds: 2, armour: 1 },
  bind: { name: { en: 'Bind', ja: '拘束' }, rounds: 2, harmful: true, binds: true },
} satisfies Record<string, Status>;

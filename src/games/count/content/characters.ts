import type { CharacterFile } from '../encounter';

export const heroes = {
  kaede: {
    name: { en: 'Kaede', ja: 'カエデ' },
    emblem: 'sword',
    side: 'party',
    hp: 20,
    actionValue: 12,
    abilities: { body: 5, skill: 3, mind: 2 },
    cards: ['cut', 'cleave', 'brace', 'advance', 'retreat'],
    tactics: [{ card: 'cleave' }, { card: 'cut' }],
  },
  hayate: {
    name: { en: 'Hayate', ja: 'ハヤテ' },
    emblem: 'bow',
    side: 'party',
    hp: 15,
    actionValue: 14,
    abilities: { body: 3, skill: 5, mind: 2 },
    cards: ['arrow', 'snipe', 'nettle', 'pin', 'dash'],
    tactics: [{ card: 'snipe' }, { card: 'arrow' }],
  },
  akari: {
    name: { en: 'Akari', ja: 'アカリ' },
    emblem: 'flame',
    side: 'party',
    hp: 13,
    actionValue: 11,
    abilities: { body: 1, skill: 4, mind: 5 },
    cards: ['ember', 'blaze', 'frost', 'tailwind', 'advance'],
    tactics: [{ card: 'blaze' }, { card: 'frost' }, { card: 'ember' }],
  },
  suzu: {
    name: { en: 'Suzu', ja: 'スズ' },
    emblem: 'drop',
    side: 'party',
    hp: 16,
    actionValue: 10,
    abilities: { body: 3, skill: 2, mind: 5 },
    cards: ['chime', 'mend', 'spring', 'rouse', 'advance'],
    tactics: [{ card: 'rouse' }, { card: 'mend', hpAtMost: 0.5 }, { card: 'chime' }],
  },
} satisfies Record<string, CharacterFile>;

export const enemies = {
  hound: {
    name: { en: 'Hill Hound', ja: '山犬' },
    emblem: 'paw',
    side: 'enemy',
    hp: 16,
    actionValue: 12,
    cards: ['bite', 'pounce', 'dash'],
    tactics: [{ card: 'pounce' }, { card: 'bite' }],
  },
  bandit: {
    name: { en: 'Toll Robber', ja: '追いはぎ' },
    emblem: 'mask',
    side: 'enemy',
    hp: 20,
    actionValue: 11,
    cards: ['cudgel', 'strike', 'advance', 'flee', 'yield'],
    tactics: [{ card: 'flee', hpAtMost: 0.1 }, { card: 'cudgel' }, { card: 'strike' }],
  },
  slinger: {
    name: { en: 'Slinger', ja: '石投げ' },
    emblem: 'stone',
    side: 'enemy',
    hp: 14,
    actionValue: 10,
    cards: ['sling', 'advance', 'flee'],
    tactics: [{ card: 'sling' }],
  },
  spider: {
    name: { en: 'Eaves Spider', ja: '軒蜘蛛' },
    emblem: 'spider',
    side: 'enemy',
    hp: 24,
    actionValue: 13,
    cards: ['fang', 'bite', 'web', 'dash'],
    tactics: [{ card: 'fang' }, { card: 'bite' }, { card: 'web' }],
  },
  wisp: {
    name: { en: 'Marsh Light', ja: '沼火' },
    emblem: 'wisp',
    side: 'enemy',
    hp: 16,
    actionValue: 12,
    cards: ['chill', 'kindle', 'advance'],
    tactics: [{ card: 'kindle', hpAtMost: 0.4 }, { card: 'chill' }],
  },
  warden: {
    name: { en: 'Bell Warden', ja: '鐘守' },
    emblem: 'bell',
    side: 'enemy',
    hp: 48,
    actionValue: 17,
    cards: ['toll', 'crush', 'harden', 'advance'],
    tactics: [{ card: 'harden', hpAtMost: 0.5 }, { card: 'toll' }, { card: 'crush' }],
  },
} satisfies Record<string, CharacterFile>;

/** What a combatant made from just a name, HP and action value can do. */
export const basicHand = ['strike', 'advance'];

import { en, ja, type Text } from '../../../engine/text';
import type { CharacterFile, EncounterFile } from '../encounter';
import { cards } from './cards';
import { enemies, heroes } from './characters';

export interface Sample {
  blurb: Text;
  file: EncounterFile & { name: Text };
}

const at = (
  character: CharacterFile,
  place: CharacterFile['place'],
  letter = '',
): CharacterFile => ({
  ...character,
  place,
  name: { en: `${en(character.name)} ${letter}`, ja: `${ja(character.name)}${letter}` },
});

const partyInLine = [
  at(heroes.kaede, 'front'),
  at(heroes.hayate, 'back'),
  at(heroes.akari, 'back'),
  at(heroes.suzu, 'front'),
];

export const samples: Sample[] = [
  {
    blurb: {
      en: 'Robbers and their dogs block the road. A first fight.',
      ja: '追いはぎと山犬が道をふさぐ。はじめての戦闘に。',
    },
    file: {
      name: { en: 'Toll at the Pass', ja: '峠の通行料' },
      space: 'line',
      cards,
      characters: [
        ...partyInLine,
        at(enemies.bandit, 'front'),
        at(enemies.hound, 'front', 'A'),
        at(enemies.hound, 'front', 'B'),
        at(enemies.slinger, 'back'),
      ],
    },
  },
  {
    blurb: {
      en: 'Spiders among the pillars. Mind who stands next to whom.',
      ja: '柱の陰に蜘蛛がひそむ。隣り合えば乱戦になる。',
    },
    file: {
      name: { en: 'The Sunken Storehouse', ja: '沈んだ蔵' },
      space: 'grid',
      width: 7,
      height: 6,
      obstacles: [
        [2, 3],
        [6, 3],
        [4, 4],
      ],
      cards,
      characters: [
        at(heroes.kaede, [3, 5]),
        at(heroes.hayate, [6, 6]),
        at(heroes.akari, [2, 6]),
        at(heroes.suzu, [4, 6]),
        at(enemies.spider, [2, 1], 'A'),
        at(enemies.spider, [6, 2], 'B'),
        at(enemies.hound, [4, 2]),
        at(enemies.wisp, [4, 1]),
      ],
    },
  },
  {
    blurb: {
      en: 'A bronze giant whose toll hits everyone. A hard fight.',
      ja: '鐘の音で全員を打つ青銅の巨人。手ごわい相手。',
    },
    file: {
      name: { en: 'The Last Bell', ja: '最後の鐘' },
      space: 'line',
      cards,
      characters: [
        ...partyInLine,
        at(enemies.warden, 'front'),
        at(enemies.wisp, 'back', 'A'),
        at(enemies.wisp, 'back', 'B'),
      ],
    },
  },
];

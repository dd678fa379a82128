import { parseInput } from '../../../engine/schemas';
import { type Character, characterSchema } from '../rules/cards';
import hinoko from './hinoko.json' with { type: 'json' };
import shizuku from './shizuku.json' with { type: 'json' };
import tobi from './tobi.json' with { type: 'json' };
import tsuzuri from './tsuzuri.json' with { type: 'json' };

export const roster: Character[] = [hinoko, shizuku, tsuzuri, tobi].map((character) =>
  parseInput(characterSchema, character),
);

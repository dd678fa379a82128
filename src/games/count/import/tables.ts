// Rosters and card lists from a spreadsheet.
import type { Found } from '../../../content/kind';
import { within } from '../../../content/problems';
import type { Row } from '../../../content/row';
import { layout } from '../../../content/layout';
import { plain } from '../../../content/typed';
import { parseInput } from '../../../engine/schemas';
import { en, ja } from '../../../engine/text';
import { characterSchema } from '../cast';
import { statuses } from '../content/statuses';
import { parseCard } from '../encounter';
import { terms } from '../i18n/terms';
import { cardKind, characterKind } from '../kinds';
import { type Card, MAX_HP, MAX_VALUE, type Status } from '../rules/cards';
import {
  ACTION_LABELS,
  actionQuery,
  HP_LABELS,
  hpQuery,
  INITIATIVE_LABELS,
} from './character-sheet';

const SIDES = { ...terms.sides, pc: 'PC', ally: 'Ally', hero: 'Hero', foe: 'エネミー' };

export const characterTable = layout({
  columns: {
    name: [
      'Name',
      '名前',
      'Character',
      'キャラクター名',
      'キャラクター',
      'キャラ名',
      'PC名',
      '名称',
    ],
    hp: [...HP_LABELS, '現在HP', 'Current HP', '体力'],
    maxHp: ['Max HP', '最大HP', 'Maximum HP', 'HP max', 'HP最大値', 'HP上限'],
    actionValue: ACTION_LABELS,
    initiative: INITIATIVE_LABELS,
    side: ['Side', '陣営'],
    body: ['Body', '体'],
    skill: ['Skill', '技'],
    mind: ['Mind', '心'],
  },
  required: ['name'],
  read: (rows) =>
    rows.map((row) =>
      within(row.place, (): Found => {
        const { blank } = characterKind;
        const [now, most] = row.text('hp')?.split(/[/／]/) ?? [];
        const maxHp = row.whole('maxHp', 1, MAX_HP) ?? row.whole('hp', 1, MAX_HP, most ?? now);
        const actionValue =
          row.whole('actionValue', 1, MAX_VALUE) ?? row.whole('initiative', 1, MAX_VALUE);
        const side = row.word('side', SIDES);
        const score = (column: 'body' | 'skill' | 'mind'): number =>
          row.whole(column, 1, 5) ?? blank.abilities[column];
        const value = parseInput(characterSchema, {
          ...blank,
          name: row.text('name') ?? row.missing('name'),
          side: side === 'enemy' || side === 'foe' ? 'enemy' : 'party',
          hp: row.whole('hp', 0, maxHp ?? MAX_HP, now) ?? maxHp ?? blank.hp,
          maxHp: maxHp ?? blank.maxHp,
          actionValue: actionValue ?? blank.actionValue,
          abilities: { body: score('body'), skill: score('skill'), mind: score('mind') },
        });
        const queries = [maxHp ? [] : hpQuery(), actionValue ? [] : actionQuery()].flat();
        return { kind: characterKind, value, queries };
      }),
    ),
});

/** Other words for the targets in `terms.targets`. */
const TARGET_ALIASES: Record<Card['target'], string[]> = {
  enemy: ['One enemy', 'Opponent', '敵', '敵単体', '敵1体', '相手'],
  ally: ['味方', '味方単体', '味方1体', '仲間'],
  self: ['自身'],
  enemies: ['All enemies', '敵全体', '敵全員'],
  allies: ['味方全体', '味方全員'],
};

function readTarget(row: Row<'target'>): Card['target'] | undefined {
  const text = row.text('target');
  const match = Object.entries(TARGET_ALIASES).find(([, aliases]) =>
    aliases.map(plain).includes(plain(text ?? '')),
  );
  return row.word('target', terms.targets, match?.[0] ?? text);
}

/** The text of an effect's cell. Spreadsheets fill those of unused effects with 0 or "None". */
function readEffect<Column extends string>(row: Row<Column>, column: Column): string | undefined {
  const text = row.text(column);
  const isUnused = /^(?:0+(?:\.0+)?|none|なし|無し|無)$/.test(plain(text ?? ''));
  return isUnused ? undefined : text;
}

/** A sample status by its name, or else a tag. */
function statusIn(row: Row<'status' | 'rounds'>): Status | undefined {
  const name = readEffect(row, 'status');
  if (name === undefined) return undefined;
  const known: Status | undefined = Object.values(statuses).find((status) =>
    [en(status.name), ja(status.name)].map(plain).includes(plain(name)),
  );
  return { name, ...known, rounds: row.whole('rounds', 1, 99) ?? known?.rounds };
}

export const cardTable = layout({
  columns: {
    name: ['Name', '名前', 'Card', 'Card name', 'カード名', 'カード', '名称'],
    cost: ['Cost', 'コスト'],
    target: ['Target', '対象'],
    range: ['Range', '射程'],
    damage: ['Damage', 'ダメージ'],
    threshold: ['Threshold', '閾値', 'しきい値'],
    heal: ['Heal', '回復', 'Healing'],
    revive: ['Revive', '蘇生'],
    move: ['Move', '移動'],
    status: ['Status', '状態'],
    rounds: ['Rounds', 'ラウンド', 'ラウンド数', '持続'],
  },
  required: ['name', 'cost'],
  read: (rows) =>
    rows.map((row) =>
      within(row.place, (): Found => {
        const card = {
          name: row.text('name') ?? row.missing('name'),
          cost: row.whole('cost', 1, MAX_VALUE) ?? row.missing('cost'),
          target: readTarget(row),
          range: row.whole('range', 0, 99),
          damage: readEffect(row, 'damage'),
          threshold: row.whole('threshold', 0, MAX_HP) || undefined,
          heal: readEffect(row, 'heal'),
          revive: readEffect(row, 'revive'),
          move: row.whole('move', 0, 99) || undefined,
        };
        return { kind: cardKind, value: parseCard(card, statusIn(row)) };
      }),
    ),
});

// A team from a spreadsheet, or from the table that players keep on their wiki.
import { layout } from '../../content/layout';
import { at, problems, within } from '../../content/problems';
import { MAX_NAME_LENGTH, parseInput } from '../../engine/schemas';
import { Problem, type Text } from '../../engine/text';
import { teamKind } from './kinds';
import { memberSchema, type Roster } from './roster';
import { MAX_STAT, STATS } from './rules/ability';
import { MAX_ROSTER } from './rules/state';

const say = {
  asRuled: { en: 'As the GK rules.', ja: 'GKの裁定による。' },
  special: {
    en: 'Abilities come in as special effects, which the GK rules on. Give them effects in the editor to have them resolved for you.',
    ja: '特殊能力は、GKが裁定する特殊効果として読み込みます。自動で処理するには、編集画面で効果を設定してください。',
  },
  cut: {
    en: `Its notes were cut to ${MAX_NAME_LENGTH} characters.`,
    ja: `備考を${MAX_NAME_LENGTH}文字に縮めました。`,
  },
  noRate: {
    en: 'It has no activation rate, so 100% was taken.',
    ja: '発動率がないため、100%としました。',
  },
};

export const rosterTable = layout({
  columns: {
    name: ['Name', '名前', 'Character', 'キャラクター名', 'キャラクター', 'キャラ名'],
    attack: ['Attack', '攻撃', '攻撃力', '攻', 'ATK'],
    defence: ['Defence', '防御', 'Defense', '防御力', '防', 'DEF'],
    stamina: ['Stamina', '体力', '体', 'HP'],
    spirit: ['Spirit', '精神', '精神力', '精'],
    fs: ['FS', 'フリースキル', 'Free skill'],
    ability: ['Ability', '能力名', 'Ability name', '能力', '特殊能力', '特殊能力名'],
    rate: ['Activation', '発動', '発動率', 'Activation rate', 'Rate'],
    success: ['Success', '成功', '成功率', 'Success rate'],
    notes: ['Effect', '効果', 'Notes', '備考', 'Note', 'Remarks'],
  },
  required: ['name', ...STATS],
  customary: [
    '名前',
    '性別',
    '攻撃',
    '防御',
    '体力',
    '精神',
    'FS',
    '能力名',
    '発動',
    '成功',
    '備考',
  ],
  read(rows, { title }) {
    if (rows.length > MAX_ROSTER) throw new Problem(problems.tooMany(MAX_ROSTER));
    const notes: Text[] = [];
    const members = rows.map((row) =>
      within(row.place, () => {
        const name = row.text('name') ?? row.missing('name');
        const stats = STATS.map(
          (stat) => [stat, row.whole(stat, 0, MAX_STAT) ?? row.missing(stat)] as const,
        );
        const [called, text] = [row.text('ability'), row.text('notes')];
        const percent = (column: 'rate' | 'success'): number | undefined => {
          // Wikis list a rate as it was worked out, which FS may have taken past certainty.
          const listed = row.whole(column, 0, 999);
          return listed && Math.min(100, listed);
        };
        if (called && text && text.length > MAX_NAME_LENGTH) notes.push(at(name, say.cut));
        if (called && percent('rate') === undefined) notes.push(at(name, say.noRate));
        const ability = called && {
          ...{ name: called, type: 'special', targets: 'self', finalRate: true },
          ...{ rate: percent('rate'), success: percent('success') },
          text: text?.slice(0, MAX_NAME_LENGTH) ?? say.asRuled,
        };
        return parseInput(memberSchema, { name, stats: Object.fromEntries(stats), ability });
      }),
    );
    if (members.some(({ ability }) => ability)) notes.push(say.special);
    const value: Roster = { name: title ?? teamKind.blank.name, members };
    return [{ kind: teamKind, value, notes }];
  },
});

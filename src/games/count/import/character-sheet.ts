// A character from another tool: a name and labelled numbers, among which HP and the action value are sought.
import type { Found, Query } from '../../../content/kind';
import { at, problems } from '../../../content/problems';
import { isBlank, oneLine, plain, wholeOf } from '../../../content/typed';
import { MAX_NAME_LENGTH } from '../../../engine/schemas';
import type { Text } from '../../../engine/text';
import type { Character } from '../cast';
import { terms } from '../i18n/terms';
import { characterKind } from '../kinds';
import { MAX_HP, MAX_VALUE } from '../rules/cards';
import { ABILITIES } from '../rules/state';

export interface Figure {
  label: string;
  value: string;
  /** Only a gauge has one. */
  max?: string;
}

type Option = Query['options'][number];

export const HP_LABELS = ['HP', 'ヒットポイント', 'Hit points', 'Health', '耐久力', '耐久値'];
export const ACTION_LABELS = ['Action value', '行動値', '基本行動値', 'Base action value'];
export const INITIATIVE_LABELS = ['Initiative', 'イニシアティブ', 'イニシアチブ', 'Init'];

const LIKE_HP = /hp|生命[力点]|体力|耐久|ライフ|life|health/;
const LIKE_ACTION = /行動|イニシア|initiative|敏捷|素早|先制|^dex$|speed/;
const MOST_OPTIONS = 8;

const say = {
  whichHp: { en: 'Which of these is its HP?', ja: 'HPはどれですか？' },
  noHp: { en: 'The file gives no HP. What is it?', ja: 'HPがありません。いくつにしますか？' },
  whichAction: { en: 'Which of these is its action value?', ja: '行動値はどれですか？' },
  noAction: {
    en: 'The file gives no action value or initiative. What is it?',
    ja: '行動値もイニシアティブもありません。いくつにしますか？',
  },
  noName: { en: 'The file gives no name.', ja: '名前がありません。' },
  longName: {
    en: `Its name was cut to ${MAX_NAME_LENGTH} characters.`,
    ja: `名前を${MAX_NAME_LENGTH}文字に縮めました。`,
  },
  overMax: {
    en: 'HP was above its maximum, which has been raised.',
    ja: 'HPが最大値を超えていたため、最大値を上げました。',
  },
  belowZero: { en: 'HP below 0 was taken as 0.', ja: '0未満のHPは0としました。' },
};

export const hpQuery = (options: Option[] = []): Query => ({
  text: options.length > 0 ? say.whichHp : say.noHp,
  ...{ label: terms.hp, least: 1, most: MAX_HP, fields: ['maxHp', 'hp'], options },
});

export const actionQuery = (options: Option[] = []): Query => ({
  text: options.length > 0 ? say.whichAction : say.noAction,
  ...{ label: terms.actionValue, least: 1, most: MAX_VALUE, fields: ['actionValue'], options },
});

interface Reading {
  options: Option[];
  notes: Text[];
}

function readHp({ label, value, max = '' }: Figure): Reading {
  // Ccfolia writes a maximum of 0 for a gauge that has none.
  const limit = isBlank(max) || wholeOf(max) === 0 ? value : max;
  const [now, most] = [wholeOf(isBlank(value) ? limit : value), wholeOf(limit)];
  if (now === undefined || most === undefined || most < 1 || Math.max(now, most) > MAX_HP) {
    const typed = now === undefined || now > MAX_HP ? value : limit;
    return { options: [], notes: [at(label, problems.notWhole(typed, 1, MAX_HP))] };
  }
  const changes = { hp: Math.max(0, now), maxHp: Math.max(now, most) };
  return {
    options: [{ label: `${label.slice(0, 24)} ${now}/${most}`, changes }],
    notes: [now > most ? say.overMax : [], now < 0 ? say.belowZero : []].flat(),
  };
}

function readAction({ label, value }: Figure): Reading {
  const actionValue = wholeOf(value);
  return actionValue !== undefined && actionValue >= 1 && actionValue <= MAX_VALUE
    ? {
        options: [{ label: `${label.slice(0, 24)} ${actionValue}`, changes: { actionValue } }],
        notes: [],
      }
    : { options: [], notes: [at(label, problems.notWhole(value, 1, MAX_VALUE))] };
}

/** Takes the figure that is named for it. With none, or several that differ, it offers the likely ones. */
function seek(
  named: Figure[],
  likely: Figure[],
  read: (figure: Figure) => Reading,
  query: (options: Option[]) => Query,
): { changes?: object; notes: Text[]; queries: Query[] } {
  const readings = named.slice(0, MOST_OPTIONS).map(read);
  const notes = readings.flatMap((one) => one.notes);
  const options = readings.flatMap((one) => one.options);
  const meanings = new Set(options.map(({ changes }) => JSON.stringify(changes)));
  if (meanings.size === 1) return { changes: options[0]?.changes, notes, queries: [] };
  const offered = options.length > 0 ? options : likely.flatMap((one) => read(one).options);
  return { notes, queries: [query(offered.slice(0, MOST_OPTIONS))] };
}

const orElse = (first: Figure[], second: Figure[]): Figure[] => (first.length > 0 ? first : second);

export function characterFrom(typedName: string, all: Figure[]): Found {
  const figures = all.filter(({ value, max = '' }) => !isBlank(value) || !isBlank(max));
  const called = (labels: readonly string[]): Figure[] =>
    figures.filter(({ label }) => labels.map(plain).includes(plain(label)));
  const like = (pattern: RegExp): Figure[] =>
    figures.filter(({ label }) => pattern.test(plain(label)));
  const gauges = figures.filter(({ max }) => max !== undefined);

  const hp = seek(called(HP_LABELS), orElse(like(LIKE_HP), gauges), readHp, hpQuery);
  const action = seek(
    orElse(called(ACTION_LABELS), called(INITIATIVE_LABELS)),
    like(LIKE_ACTION),
    readAction,
    actionQuery,
  );
  const { blank } = characterKind;
  // Other games have scores of these names on other scales, so only a whole set that fits is taken.
  const scores = ABILITIES.map(
    (ability) => wholeOf(called(Object.values(terms.abilities[ability]))[0]?.value ?? '') ?? 0,
  );
  const [body = 0, skill = 0, mind = 0] = scores;
  const abilities = scores.every((score) => score >= 1 && score <= 5)
    ? { body, skill, mind }
    : blank.abilities;

  const name = oneLine(typedName);
  const value: Character = {
    ...{ ...blank, abilities, ...hp.changes, ...action.changes },
    name: name.slice(0, MAX_NAME_LENGTH) || blank.name,
  };
  const notes = [name ? [] : say.noName, name.length > MAX_NAME_LENGTH ? say.longName : []].flat();
  return {
    ...{ kind: characterKind, value },
    notes: [...notes, ...hp.notes, ...action.notes],
    queries: [...hp.queries, ...action.queries],
  };
}

// One card of a card set, or of an Encore Decks reply.
import * as v from 'valibot';
import { field } from '../../../content/typed';
import { en, type Name, Problem, type Text } from '../../../engine/text';
import { problems } from '../i18n/problems';
import { splitKind } from '../recognise/wording';
import { cardSchema, MAX_ABILITIES } from '../rules/cards';
import { MAX_POWER, MAX_TEXT_LENGTH } from '../rules/script-schema';
import { type CardType, type Colour, type Icon, isIcon } from '../rules/vocabulary';
import { tidy } from './codes';
import { textOf, textsOf, wholeIn } from './fields';
import type { Printed } from './printed';
import { completeTriggers } from './reminders';

const TYPES: Record<CardType, RegExp> = {
  character: /^(?:character|ch|キャラ(?:クター)?)$/,
  event: /^(?:event|ev|イベント)$/,
  climax: /^(?:climax|cx|クライマックス)$/,
};

const COLOURS: Record<Colour, RegExp> = {
  yellow: /^(?:yellow|黄色?)$/,
  green: /^(?:green|緑色?)$/,
  red: /^(?:red|赤色?)$/,
  blue: /^(?:blue|青色?)$/,
  purple: /^(?:purple|紫色?)$/,
};

const NICKNAMES = new Map<string, Icon>([
  ['wind', 'return'],
  ['bounce', 'return'],
  ['bag', 'pool'],
  ['door', 'comeback'],
  ['salvage', 'comeback'],
  ['book', 'draw'],
  ['bar', 'treasure'],
  ['pants', 'gate'],
  ['arch', 'gate'],
]);

const plain = (value: unknown): string => tidy(textOf(value)).toLowerCase();

function wordIn<Word extends string>(
  words: Record<Word, RegExp>,
  value: unknown,
): Word | undefined {
  return (Object.keys(words) as Word[]).find((word) => words[word].test(plain(value)));
}

export function codeOf(entry: unknown): string {
  const given = tidy(textOf(field(entry, 'code', 'cardcode', 'card_number')));
  const [set, side = '', release = '', sid] = ['set', 'side', 'release', 'sid'].map((name) =>
    tidy(textOf(field(entry, name))),
  );
  // Some sets have the side in the release already.
  const sided = /^[WS]/i.test(release) ? release : side + release;
  return given || (set && release && sid ? `${set}/${sided}-${sid}` : '');
}

const iconsOf = (value: unknown): string[] =>
  textsOf(value)
    .flatMap((text) => plain(text).split(/[\s,、/]+/))
    .filter((icon) => icon !== '0' && icon !== '')
    .map((icon) => NICKNAMES.get(icon) ?? icon);

/** Drops an icon's reminder, and joins a line that has no mark to the one that it continues. */
function abilityTexts(value: unknown): string[] {
  const texts: string[] = [];
  const lines = textsOf(value).flatMap((text) => textsOf(text.split('\n')));
  for (const line of lines.filter((one) => !/^[(（][^]*[)）]$/.test(one))) {
    const earlier = splitKind(line).kind === 'event' ? texts.pop() : undefined;
    texts.push(earlier === undefined ? line : `${earlier} ${line}`);
  }
  return texts;
}

const inBoth = (english: string | undefined, japanese: string | undefined): Name =>
  english && japanese ? { en: english, ja: japanese } : (english ?? '') || (japanese ?? '');

function paired(english: string[], japanese: string[]): Name[] {
  if (english.length !== japanese.length) return english.length > 0 ? english : japanese;
  return english.map((text, index) => inBoth(text, japanese[index]));
}

function wordsOf(entry: unknown): Pick<Printed, 'name' | 'traits' | 'texts'> {
  const locale = field(entry, 'locale');
  const read = (...sources: unknown[]): [string, string[], string[]] => {
    const source = sources.find((one) => textOf(field(one, 'name'))) ?? sources.at(-1);
    return [
      textOf(field(source, 'name')),
      textsOf(field(source, 'attributes', 'traits')),
      abilityTexts(field(source, 'ability', 'abilities')),
    ];
  };
  const [english, japanese] = [read(field(locale, 'en'), entry), read(field(locale, 'np', 'jp'))];
  return {
    name: inBoth(english[0], japanese[0]),
    traits: paired(english[1], japanese[1]),
    texts: paired(english[2], japanese[2]),
  };
}

/** The ability texts in every language, with their reminders. */
function getRawTexts(entry: unknown): string[] {
  const locale = field(entry, 'locale');
  return [entry, field(locale, 'en'), field(locale, 'np', 'jp')].flatMap((source) =>
    textsOf(field(source, 'ability', 'abilities')),
  );
}

/** Throws a Problem where nothing of use can be read. */
export function readCard(entry: unknown): Printed {
  const fail = (name: string, value: unknown): never => {
    const typed = textOf(value).slice(0, 40);
    throw new Problem(typed ? problems.badField(name, typed) : problems.noField(name));
  };
  const code = codeOf(entry) || fail('code', '');
  const words = wordsOf(entry);
  const [kind, hue] = [field(entry, 'type', 'cardtype'), field(entry, 'color', 'colour')];
  const type = wordIn(TYPES, kind) ?? fail('type', kind);
  const colour = wordIn(COLOURS, hue);
  const gaps = [...(colour ? [] : ['colour']), ...(words.name ? [] : ['name'])];
  const number = (name: string, most: number, isNeeded: boolean): number => {
    const value = field(entry, name);
    if (isNeeded && (name === 'power' ? !textOf(value) : value === undefined)) gaps.push(name);
    return wholeIn(textOf(value) || '0', most) ?? fail(name, value);
  };
  const printed: Printed = {
    ...{ code, type, colour: colour ?? 'yellow', ...words },
    name: words.name || code,
    level: number('level', 9, type !== 'climax'),
    cost: number('cost', 50, type !== 'climax'),
    power: number('power', MAX_POWER, type === 'character'),
    soul: number('soul', 9, type === 'character'),
    triggers: completeTriggers(
      { type, triggers: iconsOf(field(entry, 'trigger', 'triggers')) },
      getRawTexts(entry),
    ),
  };

  const { texts } = words;
  const isLong = (text: Name): boolean => JSON.stringify(text).length > MAX_TEXT_LENGTH;
  if (texts.length > MAX_ABILITIES || texts.some(isLong)) fail('text', en(texts[0] ?? ''));
  const [issue] = v.safeParse(cardSchema, { ...printed, abilities: [] }).issues ?? [];
  if (issue) fail(String(issue.path?.[0].key), issue.input);
  return gaps.length > 0 ? { ...printed, gaps } : printed;
}

/** What its owner should know of a card that can be kept all the same. */
export const doubtsAbout = ({ code, gaps = [], triggers }: Printed): Text[] =>
  [
    ...gaps.map(problems.noField),
    ...triggers.filter((icon) => !isIcon(icon)).map(problems.unknownIcon),
  ].map((cause) => problems.at(problems.same(code), cause));

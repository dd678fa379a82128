// Brings the official English and the common fan translations to one plain wording.
import { itemAt } from '../../../engine/lists';
import type { Ability } from '../rules/script';

/** Thrown at any words that are not fully understood, which leaves the ability to be run by hand. */
class Unclear extends Error {}

export function unclear(): never {
  throw new Unclear();
}

export interface Wording {
  /** Lower case. `@0` stands for a card's name, `#0` for a trait, `%0` for a quoted ability. */
  text: string;
  quoted: string[];
}

const KINDS: [RegExp, Ability['kind']][] = [
  [/^(?:【(?:AUTO|A|自)】|\[A\]|AUTO\s*[-:])/i, 'auto'],
  [/^(?:【(?:ACT|S|起)】|\[S\]|ACT\s*[-:])/i, 'act'],
  [/^(?:【(?:CONT|C|永)】|\[C\]|CONT\s*[-:])/i, 'cont'],
];

/** Splits off the mark of the ability's kind. Text without one is an event's effect. */
export function splitKind(printed: string): { kind: Ability['kind']; rest: string } {
  const text = printed.normalize('NFKC').trim();
  const [mark = /^/, kind = 'event'] = KINDS.find(([pattern]) => pattern.test(text)) ?? [];
  return { kind, rest: text.replace(mark, '').trim() };
}

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

const REWRITES: [RegExp, string][] = [
  [/\((?![\dx]+\))[^()]*(?:\(\d+\)[^()]*)*\)/g, ''],
  [/【(?:counter|cxcombo|clock)】|^(?:counter|cx ?combo)\b\s*-?/g, ' '],
  [/[【】]/g, ' '],
  [/\s+/g, ' '],
  [/ ?(?=[,.\]])|(?<=\[) /g, ''],
  [/\b(?:an?|a single)\b/g, '1'],
  [/\banother\b/g, '1 or more other'],
  [/\b(?:cx(?:es|s)?|climaxes|climax cards?)\b/g, 'climax'],
  [/\b(card|character|event)s\b(?!')/g, '$1'],
  [/\bevent card\b/g, 'event'],
  [/\bcancelled\b/g, 'canceled'],
  [/\bconcentration\b/g, 'brainstorm'],
  [/\blibrary\b/g, 'deck'],
  [/^support\b/, 'assist'],
  [
    /^assist (\+\d+)(?: to (.+))?$/,
    'assist all your $2 character in front of this card get $1 power',
  ],
  [/character character|(?<=your ) character/g, 'character'],
  [/\bheal 1\b/g, 'put the top 1 card of clock in waiting room'],
  [/\bmill (\d+)\b/g, 'put the top $1 card of deck in waiting room'],
  [/\bthis card is reversed\b/g, 'this card becomes reverse'],
  [/\bthe battle opponent's level is (\d)/g, "this card's battle opponent is level $1"],
  [/\bfront row\b/g, 'center stage'],
  [/\bback row\b/g, 'back stage'],
  [/\bclimax (?:slot|zone)\b/g, 'climax area'],
  [
    /\b(?:the|your|his or her|their) (?=(?:stage|hand|deck|waiting|clock|stock|memory|climax area|center|back stage|opponent)\b)/g,
    '',
  ],
  [/\b(?:place|send|add|return)\b/g, 'put'],
  [/\b(?:is|are) (?:placed|sent|put)\b/g, 'is put'],
  [
    /\b(?:into|onto|on|at|in|to) (?=(?:stage|hand|waiting|clock|stock|memory|climax area|center|back stage|opponent's)\b)/g,
    'in ',
  ],
  [/\b(?:in|into|to) deck\b/g, 'in deck'],
  [/\b(?:on|at|to) (?:the )?bottom (?:of )?(?:opponent's )?deck\b/g, 'in bottom'],
  [/\b(?:on|to) (?:the )?top (?:of )?deck\b/g, 'in top'],
  [/\bthe top card (?:of|from)\b/g, 'the top 1 card of'],
  [/\b(\d+|x) card from (?:the top of|your top|top of) /g, 'the top $1 card of '],
  [/\bthis(?= (?:gets|gains|attacks|is|has|becomes|cannot|in|to 1)\b|[\].,])/g, 'this card'],
  [/\bthis's\b/g, "this card's"],
  [/\b(?:gets|gains|gain)\b/g, 'get'],
  [/\bpay cost\b/g, 'pay the cost'],
  [/\bif you did\b/g, 'if you do'],
  [/\bor less\b/g, 'or lower'],
  [/\bor more\b/g, 'or higher'],
  [/\bshuffle deck afterwards\b/g, 'shuffle deck'],
  [/\bthe remaining card\b/g, 'the rest'],
  [/(?:,| and) (?:show|reveal) (?:it|them)(?: to opponent)?(?=,| and)/g, ', show it'],
  [
    /\bdiscard (\d+|x) ([^,.&\]]*?(?:card|character|climax))(?: from hand)?/g,
    'put $1 $2 from hand in waiting room',
  ],
  [
    /(?:during )?\bthis turn, ([^,.]*? get [^,.]*(?:, [+-][^,.]*|[,.] ?%\d+)*)/g,
    '$1 until end of turn',
  ],
  [
    /\buntil (?:the )?end of opponent's next turn, ([^,.]*? get [^,.]*(?:[,.] ?%\d+)?)/g,
    '$1 until next turn',
  ],
  [/\buntil (?:the )?end of opponent's next turn\b/g, 'until next turn'],
  [/\buntil the end of (?:the )?turn\b/g, 'until end of turn'],
  [/\bthe following ability( until (?:end of|next) turn)?[.,:]? ?(%\d+)/g, '$2$1'],
  [/ ?[x×*] ?(?=\d{3})/g, ' times '],
  [/\.\s*$|^ | $/g, ''],
];

const QUOTATIONS: [placeholder: string, pattern: RegExp][] = [
  ['%', /『([^]*)』/],
  ['%', /"((?:【(?:AUTO|CONT|ACT)】|(?:AUTO|CONT|ACT) -)[^]*)"/],
  ['@', /「([^」]*)」/],
  ['@', /"((?:"[^"]*")?[^"]*)"/],
  ['#', /[《<]([^》>]*)[》>]/],
];

/** One pass, so that the outermost quotation wins and the marks inside it stay part of its text. */
const QUOTATION = new RegExp(QUOTATIONS.map(([, { source }]) => source).join('|'), 'g');

export function plainWording(printed: string): Wording {
  const quoted: string[] = [];
  function replaceQuotation(_whole: string, ...groups: (string | undefined)[]): string {
    const index = groups.findIndex((group) => group !== undefined);
    return `${itemAt(QUOTATIONS, index)[0]}${quoted.push(groups[index]?.trim() ?? '') - 1}`;
  }
  let text = printed
    .replace(/[’‘]/g, "'")
    .replace(
      /,? (?:perform|repeat|resolve) the following (?:action|effect)[.,] ?["『]([^"』.]*)\.?["』]\.?$/i,
      ', $1',
    )
    .replace(/["『](backup|assist)["』]/gi, 'backup')
    .replace(QUOTATION, replaceQuotation)
    .toLowerCase()
    .replace(/[a-z]+/g, (word) => String(NUMBERS.indexOf(word) + 1 || word));
  for (const [pattern, plain] of REWRITES) text = text.trim().replace(pattern, plain);
  return { text: text.trim(), quoted };
}

export type Reading<Result> = [pattern: RegExp, read: (...parts: string[]) => Result];

/** A pattern for a whole phrase. A part that is left out reads as empty. */
export const phrase = <Result>(
  source: string,
  read: (...parts: string[]) => Result,
): Reading<Result> => [new RegExp(`^(?:${source})$`), read];

export function attempt<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unclear) return undefined;
    throw error;
  }
}

/** The meaning of the first reading that covers all of the words. */
export function readAs<Result>(words: string, readings: Reading<Result>[]): Result | undefined {
  for (const [pattern, read] of readings) {
    const parts: (string | undefined)[] | undefined = pattern.exec(words)?.slice(1);
    const result = parts && attempt(() => read(...parts.map((part) => part ?? '')));
    if (result !== undefined) return result;
  }
  return undefined;
}

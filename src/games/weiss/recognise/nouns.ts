// The noun phrases of card text: which cards, how many, and under what condition.
import type { Amount, Condition, Cost, Filter, Group } from '../rules/script';
import { CARD_TYPES, COLOURS, ICONS, type Place, type Zone } from '../rules/vocabulary';
import { phrase, readAs, type Reading, unclear } from './wording';

const ZONE_WORDS: Partial<Record<string, Zone>> = {
  ...{ hand: 'hand', deck: 'deck', stock: 'stock', clock: 'clock', memory: 'memory' },
  ...{ 'waiting room': 'waiting', 'climax area': 'climax', top: 'deck' },
};

const ZONE = '(hand|deck|stock|clock|memory|waiting room|climax area)';
export const PLACE = '(hand|stock|clock|memory|waiting room|top|bottom)';

export const zoneIn = (words: string): Zone => ZONE_WORDS[words] ?? unclear();
export const placeIn = (words: string): Place => (words === 'bottom' ? words : zoneIn(words));

const bound = (count: string, side: string): { least: number } | { most: number } =>
  side === 'higher' ? { least: Number(count) } : { most: Number(count) };

const TIMES = '(?: times (\\d+))?';

/** Reads the noun phrases of one ability, whose quoted names and traits it is given. */
export class Nouns {
  constructor(private readonly quoted: readonly string[]) {}

  quotes = (words: string): string[] =>
    [...words.matchAll(/\d+/g)].map(([index]) => this.quoted[Number(index)] || unclear());

  /** Nothing where any card will do. */
  filter(words: string): Filter | undefined {
    const filter: Filter = {};
    const parts: Reading<Filter>[] = [
      [/(?:with )?level (?:higher than|above) opponent's level/, () => ({ early: true })],
      [/(?:with )?level (\d) or lower/, (level) => ({ maxLevel: Number(level) })],
      [/(?:with )?level (\d) or higher/, (level) => ({ minLevel: Number(level) })],
      [/with (?:1 )?level equal (?:to )?or lower than your level/, () => ({ within: 0 })],
      [/(?:with )?cost (\d) or lower/, (cost) => ({ maxCost: Number(cost) })],
      [/with (?:1 )?(\w+) (?:in its trigger )?icon/, (icon) => ({ icon: oneOf(ICONS, icon) })],
      [/(?:named )?(@\d+(?: or @\d+)*)/, (names) => ({ names: this.quotes(names) })],
      [/(#\d+(?:,? (?:or )?#\d+)*)/, (traits) => ({ traits: this.quotes(traits) })],
      [/\b(yellow|green|red|blue)\b/, (colour) => ({ colour: oneOf(COLOURS, colour) })],
      [/\b(character|event|climax)\b/, (type) => ({ type: oneOf(CARD_TYPES, type) })],
      [/\bcard\b/, () => ({})],
    ];
    let left = words;
    for (const [pattern, read] of parts) {
      left = left.replace(pattern, (_whole, part: string) => {
        Object.assign(filter, read(part));
        return '';
      });
    }
    if (left.trim() !== '' || words === '') unclear();
    return Object.keys(filter).length > 0 ? filter : undefined;
  }

  /** Characters on the stage, as in "your other #0 character in back stage". */
  group(words: string): Group {
    const pattern =
      /^(?:of )?(your |opponent's )?(other )?(.+?)(?: (in center stage|in back stage|in battle|in front of this card))?$/;
    const [, whose, other, kind = '', where = ''] = pattern.exec(words) ?? unclear();
    const rows = { center: 'centre', back: 'back', battle: 'battle', front: 'front' } as const;
    const row = Object.entries(rows).find(([word]) => where.includes(word))?.[1];
    const { type = 'character', ...filter } = this.filter(kind) ?? unclear();
    if (type !== 'character' || (filter.early && whose !== "opponent's ")) unclear();
    return {
      ...(whose === "opponent's " && { foe: true }),
      ...(other && { other: true }),
      ...(row && { row }),
      ...(Object.keys(filter).length > 0 && { filter }),
    };
  }

  /** What "X is equal to" goes on to say. */
  amount(words: string): Amount {
    const flipped = words.replace(/^(\d+) multiplied by (.+)/, '$2 times $1');
    const scale = (times: string): number => Number(times || 1);
    const readings = [
      phrase<Amount>(`that character's level${TIMES}`, (times) => ({
        per: 'level',
        times: scale(times),
      })),
      phrase<Amount>("(?:that|the revealed) card's level(?: \\+(\\d))?", (plus) => ({
        per: 'seenLevel',
        plus: Number(plus),
      })),
      phrase<Amount>(
        `the number of (.+?)(?: revealed)? among (?:those card|them)${TIMES}`,
        (kind, times) => ({
          per: 'seen',
          filter: this.filter(kind),
          times: scale(times),
        }),
      ),
      phrase<Amount>(`the number of (.+?)(?: you have)?${TIMES}`, (kind, times) => ({
        per: 'card',
        of: /you have|your/.test(flipped) ? this.group(kind) : unclear(),
        times: scale(times),
      })),
    ];
    return readAs(flipped, readings) ?? unclear();
  }

  condition(words: string): Condition {
    const count = (of: Group, number: string, side: string): Condition => ({
      is: 'count',
      of,
      ...bound(number, side || 'higher'),
    });
    const inZone = (zone: string, kind: string): Group => {
      const filter = this.filter(kind);
      // What lies in a hidden zone can be counted, but not told apart.
      return filter && /hand|deck|stock/.test(zone) ? unclear() : { zone: zoneIn(zone), filter };
    };
    const of =
      (is: 'every' | 'seen' | 'facing' | 'opponent') =>
      (kind: string): Condition => ({
        is,
        filter: this.filter(kind) ?? unclear(),
      });
    const MANY = '(\\d+) or (higher|lower)';
    const readings: Reading<Condition>[] = [
      phrase(`you have (?:${MANY}|(1)) (.+)`, (n, side, one, kind) =>
        count(this.group(kind), n || one, side),
      ),
      phrase('you have (other .+|#.+)', (kind) => count(this.group(kind), '1', '')),
      phrase(`you have ${MANY} (hand|stock)`, (n, side, zone) =>
        count({ zone: zoneIn(zone) }, n, side),
      ),
      phrase('you (?:do not have 1(?: or higher)?|have no) (.+)', (kind) =>
        count(this.group(kind), '0', 'lower'),
      ),
      phrase(`the number of (.+) you have is ${MANY}`, (kind, n, side) =>
        count(this.group(kind), n, side),
      ),
      phrase(`${ZONE} has ${MANY} (.+)`, (zone, n, side, kind) =>
        count(inZone(zone, kind), n, side),
      ),
      phrase(`(?:you have|there are) ${MANY} (.+) in ${ZONE}`, (n, side, kind, zone) =>
        count(inZone(zone, kind), n, side),
      ),
      phrase(`the number of (.+) in ${ZONE} is ${MANY}`, (kind, zone, n, side) =>
        count(inZone(zone, kind), n, side),
      ),
      phrase(`(?:1 )?(.+) is in (climax area|clock|memory)`, (kind, zone) =>
        count(inZone(zone, kind), '1', ''),
      ),
      phrase(`your level is ${MANY}`, (n, side) => count({ zone: 'level' }, n, side)),
      phrase('all (?:of )?your character are (.+)', of('every')),
      phrase('(?:that card|it|the revealed card) is (?:1 )?(.+)', of('seen')),
      phrase('there is 1 (.+?)(?: revealed)? among (?:those card|them)', of('seen')),
      phrase('the character facing this card is (.+)', of('facing')),
      phrase("this card's battle opponent is (.+)", of('opponent')),
      phrase(
        "(?:the level of this card's battle opponent|this card's battle opponent's level) is higher than opponent's level",
        () => ({ is: 'opponent', filter: { early: true } }),
      ),
      phrase(
        'there is 1 marker under(?:neath)? this card|this card has (?:1 )?marker(?: underneath it)?',
        () => ({ is: 'marked' }),
      ),
      phrase('this card is in center stage', () => ({ is: 'centre' })),
    ];
    return readAs(words, readings) ?? unclear();
  }

  /** What stands between the square brackets. */
  cost(words: string): Cost {
    const [, stock, others = ''] = /^(?:\((\d+)\) ?)?(.*)$/.exec(words) ?? unclear();
    const readings: Reading<Cost>[] = [
      phrase('rest this card', () => ({ restSelf: true })),
      phrase('rest (\\d) (?:of your )?(?:stand )?character', (count) => ({ rest: Number(count) })),
      phrase('put the top 1 card of deck in clock', () => ({ clock: 1 })),
      phrase('put this card(?: from hand)? in (waiting room|memory|clock|stock)', (to) => ({
        sendSelf: placeIn(to),
      })),
      phrase('put (\\d) (.+) (?:from|in) hand in waiting room', (count, kind) => ({
        discard: Number(count),
        discardFilter: this.filter(kind),
      })),
    ];
    const cost: Cost = stock ? { stock: Number(stock) } : {};
    for (const words of others.split(/ ?[&,] ?/).filter(Boolean)) {
      const part = readAs(words, readings) ?? unclear();
      Object.assign(cost, Object.keys(part).some((key) => key in cost) ? unclear() : part);
    }
    return cost;
  }
}

const oneOf = <Word extends string>(known: readonly Word[], word: string): Word =>
  known.find((one) => one === word) ?? unclear();

// The verbs of card text, read into steps.
import type { Ability, Amount, Bonus, Cost, PickStep, Step, Target } from '../rules/script';
import { TOP_ZONES } from '../rules/script';
import { DECK_SIZE, isIcon, POSES } from '../rules/vocabulary';
import { type Nouns, PLACE, placeIn, zoneIn } from './nouns';
import { phrase, readAs, type Reading, unclear } from './wording';

export interface Surroundings {
  nouns: Nouns;
  cost?: Cost;
  /** What X stands for. */
  x?: Amount;
  /** Reads an ability that this one gives. */
  granted(text: string): Ability;
  /** Who "that character" is until another is chosen. */
  that?: Target;
}

const N = '(\\d+|x)';
const SOME = `(up to )?${N}`;
const IT = '(?:it|them|that character|those character)';
const WHO = `(this card|${IT}|they|that battle opponent|all (?:of )?your character)`;
const AND = '(?:, and |, | and )';
const SHOWN = '(, show it)?';
const JOINT = /^(?:[,.]? and then |[,.]? then,? |,? and |[,.] )/;
const SPOT = '(?:position|slot)';

export class Effects {
  private that: Target | undefined;
  /** Whether "it" is the card that was last looked at. */
  private isLooking = false;
  /** Whether some cards have been turned face up, for later words to speak of. */
  private hasSeen = false;
  private readonly readings = this.verbs();
  /** A cost that no step pays, or an X that none uses, means that something was missed. */
  readonly used = new Set<'cost' | 'x'>();

  constructor(private readonly around: Surroundings) {
    this.that = around.that;
  }

  /** Reads clause after clause, each as long as can be understood. */
  steps(words: string): Step[] {
    if (words === '') return [];
    const block = readAs(words, this.blocks());
    if (block) return block;
    const ends = [...words.matchAll(/[,.]| and /g)].map(({ index }) => index);
    for (const end of [words.length, ...ends.reverse()]) {
      const steps = readAs(words.slice(0, end), this.readings);
      if (!steps) continue;
      const rest = words.slice(end);
      return [
        ...steps,
        ...this.steps(rest && (JOINT.test(rest) ? rest.replace(JOINT, '') : unclear())),
      ];
    }
    return unclear();
  }

  bonus(words: string): Bonus {
    const bonus: Bonus = {};
    for (const part of words.split(/(?:, and |, | and )(?:get )?/)) {
      const [, sign, size = '', field] = /^([+-])(\d+|x) (power|soul|level)$/.exec(part) ?? [];
      if (/^%\d+$/.test(part))
        bonus.ability = this.around.granted(this.around.nouns.quotes(part).join());
      else if (field === 'power' && `${sign ?? ''}${size}` === '+x')
        bonus.power = this.amount(size);
      else if (size === 'x') unclear();
      else if (field === 'power' || field === 'soul' || field === 'level') {
        bonus[field] = Number(size) * (sign === '-' ? -1 : 1);
      } else unclear();
    }
    return bonus;
  }

  private amount(word: string): Amount {
    if (word !== 'x') return Number(word);
    const { x = unclear() } = this.around;
    this.used.add('x');
    return typeof x === 'object' && x.per.startsWith('seen') && !this.hasSeen ? unclear() : x;
  }

  private turnedOver(faceUp: boolean): void {
    this.hasSeen = faceUp;
    this.isLooking = false;
    this.that = undefined;
  }

  private target(words: string): Target {
    if (words === 'this card') return 'self';
    if (words.startsWith('all')) return 'all';
    return words === 'that battle opponent' ? 'opponent' : (this.that ?? unclear());
  }

  /** These take in all that follows. Where a later sentence might lie outside, they give up. */
  private blocks(): Reading<Step[]>[] {
    const { nouns } = this.around;
    const SENTENCE = '([^.]+)';
    return [
      phrase('you may pay the cost\\. if you do, (.+)', (then) => {
        this.used.add('cost');
        return [{ do: 'pay', cost: this.around.cost ?? unclear(), steps: this.steps(then) }];
      }),
      phrase(
        `you may (put that character in opponent's \\w+)\\. if you do, ${SENTENCE}`,
        (first, then) => {
          const [send] = this.steps(first);
          if (send?.do !== 'send') return unclear();
          return [{ do: 'maySend', on: send.on, to: send.to, steps: this.steps(then) }];
        },
      ),
      phrase(
        `you may reveal up to (the top \\d card of deck)\\. if (?:you revealed 1 or higher card|1 or higher (?:card )?(?:is|are) revealed), ${SENTENCE}`,
        (cards, then) => [
          ...this.steps(`reveal up to ${cards}`),
          { do: 'if', condition: { is: 'seen', filter: {} }, steps: this.steps(then) },
        ],
      ),
      phrase(`you may ${SENTENCE}`, (then) => {
        const [first, ...others] = this.steps(then);
        // "Up to" already lets the player decline, with one question fewer.
        const isOne = first?.do === 'pick' && first.count === 1 && others.length === 0;
        return isOne
          ? [{ ...first, upTo: true }]
          : [{ do: 'may', steps: [first ?? unclear(), ...others] }];
      }),
      phrase(`if ([^,.]+), ([^.]+(?:\\. if you do, [^.]+)?)`, (test, then) => {
        const condition = nouns.condition(test);
        if (condition.is === 'seen' && !this.hasSeen) unclear();
        return [{ do: 'if', condition, steps: this.steps(then) }];
      }),
      phrase(
        `for each ([^,.]+?)(?: revealed)?(?: among (?:those card|them))?, ${SENTENCE}`,
        (kind, then) => {
          const filter = kind === 'climax' && this.hasSeen ? nouns.filter(kind) : unclear();
          return [
            { do: 'repeat', times: { per: 'seen', filter, times: 1 }, steps: this.steps(then) },
          ];
        },
      ),
    ];
  }

  private pick(from: PickStep['from'], [upTo, count, kind, shown, to]: string[]): PickStep {
    const filter = this.around.nouns.filter(kind ?? '');
    if (filter?.early) unclear();
    return {
      ...{ do: 'pick', from, count: this.amount(count ?? ''), to: placeIn(to ?? '') },
      ...(upTo && { upTo: true }),
      ...(filter && { filter }),
      ...(shown && { show: true }),
    };
  }

  private verbs(): Reading<Step[]>[] {
    const top = (from: string, count: Amount, to: string, more = {}): Step[] => {
      const zone = TOP_ZONES.find((one) => one === from) ?? unclear();
      this.turnedOver(to === 'waiting room' || to === 'clock');
      return [{ do: 'top', from: zone, count, to: placeIn(to), ...more }];
    };
    const TAKE = `${SHOWN}${AND}put ${IT} in ${PLACE}`;
    return [
      phrase(`draw ${SOME} card`, (upTo, n) => [
        { do: 'draw', count: this.amount(n), upTo: !!upTo },
      ]),
      phrase(`deal ${N} damage to opponent`, (n) => [{ do: 'damage', amount: this.amount(n) }]),
      phrase(`put the top ${N} card of (deck|clock|stock) in ${PLACE}`, (n, from, to) =>
        top(from, this.amount(n), to),
      ),
      phrase(`put up to the top 1 card of (deck|clock) in ${PLACE}`, (from, to) => [
        { do: 'may', steps: top(from, 1, to) },
      ]),
      phrase(
        `put the (top|bottom) (\\d*) ?card of opponent's (deck|stock) in (waiting room)`,
        (end, n, from, to) =>
          top(from, Number(n || 1), to, { foe: true, bottom: end === 'bottom' }),
      ),
      phrase('put all card (?:in|from) waiting room in deck', () =>
        top('waiting', DECK_SIZE, 'deck'),
      ),
      phrase(
        `(?:flip over|flip|reveal) the top ${N} card of deck(?:${AND}|, then )put them in waiting room`,
        (n) => {
          const count = this.amount(n);
          this.turnedOver(true);
          return [{ do: 'flip', count }];
        },
      ),
      phrase(`(look at|reveal) (up to )?the top ${N} card of deck`, (verb, upTo, n) => {
        const count = this.amount(n);
        this.turnedOver(verb === 'reveal');
        this.isLooking = true;
        return [{ do: 'look', count, show: verb === 'reveal', upTo: !!upTo }];
      }),
      phrase(
        `put it (?:on (?:the )?top|in top) or (?:in )?(bottom|waiting room)(?: deck)?`,
        (to) =>
          this.isLooking ? [this.pick('looked', ['up to', '1', 'card', '', to])] : unclear(),
      ),
      phrase(`put it in ${PLACE}`, (to) =>
        this.isLooking ? [{ do: 'others', to: placeIn(to) }] : unclear(),
      ),
      phrase('put it (?:face (?:up|down) )?under(?:neath)? this card as 1 marker', () =>
        this.isLooking ? [{ do: 'others', to: 'markers' }] : unclear(),
      ),
      phrase(`put the rest in ${PLACE}`, (to) => [{ do: 'others', to: placeIn(to) }]),
      phrase(`choose ${SOME} (.+?) (?:from )?among them${TAKE}`, (...parts) => [
        this.pick('looked', parts),
      ]),
      phrase(`search deck for ${SOME} (.+?)${TAKE}`, (...parts) => [this.pick('deck', parts)]),
      phrase(
        `choose ${SOME} (.+?) (?:in|from) (waiting room|hand|clock|memory)${TAKE}`,
        (upTo, n, kind, from, shown, to) => [this.pick(zoneIn(from), [upTo, n, kind, shown, to])],
      ),
      phrase(`put ${SOME} (.+?) from (hand) in ${PLACE}`, (upTo, n, kind, from, to) => [
        this.pick(zoneIn(from), [upTo, n, kind, '', to]),
      ]),
      phrase(`choose ${SOME} ([^,]+?)${TAKE}(?=, (?:and )?put the rest|$)`, (...parts) =>
        this.isLooking ? [this.pick('looked', parts)] : unclear(),
      ),
      phrase('shuffle (deck|stock)', (zone) => [
        { do: 'shuffle', zone: zone === 'deck' ? zone : 'stock' },
      ]),
      phrase("choose (up to )?(\\d) ((?:of )?(?:your|opponent's) [^,]+)", (upTo, n, kind) => {
        const of = this.around.nouns.group(kind);
        this.that = 'chosen';
        this.isLooking = false;
        return [{ do: 'choose', of, count: Number(n), upTo: !!upTo }];
      }),
      phrase(`${WHO} get (.+?) until (end of|next) turn`, (who, bonus, until) => [
        { do: 'boost', on: this.target(who), bonus: this.bonus(bonus), nextTurn: until === 'next' },
      ]),
      phrase(`(stand|rest|reverse) ${WHO}`, (pose, who) => [
        { do: 'pose', on: this.target(who), pose: POSES.find((one) => one === pose) ?? unclear() },
      ]),
      phrase(`put ${WHO} in (?:opponent's )?${PLACE}`, (who, to) => [
        { do: 'send', on: this.target(who), to: placeIn(to) },
      ]),
      phrase(
        `move this card (?:to|into) 1 (?:open|empty) (?:${SPOT} (?:of|in) )?(center|back) stage(?: ${SPOT})?`,
        (row) => [{ do: 'shift', row: row === 'back' ? row : 'centre' }],
      ),
      phrase(
        'during (?:that|this) attack, perform (?:1 )?trigger check (\\d) times (?:on|in|during) the trigger step',
        (n) => [{ do: 'checks', count: Number(n) }],
      ),
      phrase('perform the (\\w+) effect', (word) => {
        const icon = word === 'switch' ? 'standby' : word;
        return isIcon(icon) && icon === 'standby' ? [{ do: 'icon', icon }] : unclear();
      }),
    ];
  }
}

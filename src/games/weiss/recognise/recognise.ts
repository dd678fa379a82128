// Turns an ability's English text into a script. It never guesses: any word left over, and the
// ability is run by hand.
import * as v from 'valibot';
import { en, type Name } from '../../../engine/text';
import type { Ability, Aura, Condition, Script, Step } from '../rules/script';
import { abilitySchema } from '../rules/script-schema';
import { Effects, type Surroundings } from './effects';
import { momentIn, pausesFor } from './moments';
import { Nouns } from './nouns';
import { attempt, phrase, plainWording, readAs, type Reading, splitKind, unclear } from './wording';

/** Longer than any text that the phrases cover, and short enough to read in no time. */
const MAX_SCRIPTED_LENGTH = 700;

type Meaning = Pick<Ability, 'when' | 'script'>;

export function recognise(text: Name): Ability {
  const { kind, rest } = splitKind(en(text));
  const meaning = rest.length > MAX_SCRIPTED_LENGTH ? undefined : attempt(() => read(kind, rest));
  const scripted = meaning && v.safeParse(abilitySchema, { text, kind, ...meaning });
  return scripted?.success ? scripted.output : byHand(text);
}

export function byHand(text: Name): Ability {
  const { kind, rest } = splitKind(en(text));
  const when = pausesFor(rest, kind);
  const isAlarm = /^(?:【CLOCK】)?\s*(?:alarm|アラーム)/i.test(rest);
  return { text, kind, ...(when.length > 0 && { when }), ...(isAlarm && { alarm: true }) };
}

/** An ability given by another. Of the continuous ones, the rules can pass on only a ban. */
function granted(text: string): Ability {
  const ability = recognise(text);
  const { kind, script } = ability;
  const isSupported = script && (kind !== 'cont' || script.aura?.noSideAttack);
  return isSupported && kind !== 'event' ? ability : unclear();
}

function read(kind: Ability['kind'], printed: string): Meaning {
  const { text, quoted } = plainWording(printed);
  const nouns = new Nouns(quoted);
  const [, body = '', x] = /^(.*?)(?:\. x (?:is equal to|equals) (.+))?$/.exec(text) ?? unclear();
  const [, before = '', cost, after = ''] =
    /^(?:([^[]*?) ?\[([^\]]*)\] ?)?(.*)$/.exec(body) ?? unclear();
  const limit = /^this ability (?:activates|can be activated) up to 1 time (?:per|each) turn\. /;
  const around: Surroundings = {
    ...{ nouns, granted },
    ...(x !== undefined && { x: nouns.amount(x) }),
    ...(cost !== undefined && { cost: nouns.cost(cost) }),
  };
  const words = after.replace(limit, '').replace(/^brainstorm /, '');
  const keyword = before.replace(/^brainstorm$/, '');
  const meaning = keyword
    ? readKeyword(kind, keyword, words, around)
    : readPlain(kind, words, around);
  return limit.test(after)
    ? { ...meaning, script: { ...meaning.script, oncePerTurn: true } }
    : meaning;
}

function readKeyword(
  kind: Ability['kind'],
  keyword: string,
  rest: string,
  around: Surroundings,
): Meaning {
  const { nouns, cost = unclear() } = around;
  const paying = (step: Step): Script => ({ steps: [{ do: 'pay', cost, steps: [step] }] });
  const readings: Reading<Meaning>[] = [
    phrase('auto encore', () => ({
      when: [{ on: 'left', of: 'self' }],
      script: paying({ do: 'encore' }),
    })),
    phrase('auto bond ?/ ?(@\\d+)', (name) => ({
      when: [{ on: 'played', of: 'self' }],
      script: paying({
        do: 'pick',
        from: 'waiting',
        to: 'hand',
        count: 1,
        filter: nouns.filter(name),
      }),
    })),
    phrase('act (?:backup|assist) (\\d+),? level (\\d)', (power, level) => ({
      script: {
        ...{ backup: Number(level), cost: cost.sendSelf === 'waiting' ? cost : unclear() },
        steps: [
          { do: 'choose', of: { row: 'battle' }, count: 1 },
          { do: 'boost', on: 'chosen', bonus: { power: Number(power) } },
        ],
      },
    })),
  ];
  return (rest === '' ? readAs(`${kind} ${keyword}`, readings) : undefined) ?? unclear();
}

/** Takes the conditions off the front, as in "during your turn, if ..., and ..., ". */
function conditionsIn(words: string, nouns: Nouns): { conditions: Condition[]; rest: string } {
  const pattern = /^(?:during (your|opponent's) turn|(?:if|and) ([^,]+)), (.+)$/;
  const [, turn, test, rest] = pattern.exec(words) ?? [];
  if (rest === undefined) return { conditions: [], rest: words };
  const later = conditionsIn(rest, nouns);
  const first: Condition = test
    ? nouns.condition(test)
    : { is: turn === 'your' ? 'yourTurn' : 'theirTurn' };
  return { conditions: [first, ...later.conditions], rest: later.rest };
}

function readPlain(kind: Ability['kind'], words: string, around: Surroundings): Meaning {
  const { nouns, cost, x } = around;
  const [, opening = '', following = ''] = /^([^,]+), (.+)$/.exec(words) ?? [];
  const moment = kind === 'auto' ? (momentIn(opening, nouns) ?? unclear()) : undefined;
  const effects = new Effects({ ...around, that: moment?.that });
  const hasConditions = kind === 'auto' || kind === 'cont';
  const { conditions, rest } = hasConditions
    ? conditionsIn(moment ? following : words.replace(/^assist /, ''), nouns)
    : { conditions: [], rest: words };
  const all = [...(moment?.conditions ?? []), ...conditions];
  if (all.some(({ is }) => is === 'seen')) unclear();
  const script: Script = {
    ...(all.length > 0 && { conditions: all }),
    ...(kind === 'cont'
      ? { aura: auraIn(rest, nouns, effects) }
      : { steps: effects.steps(rest || unclear()) }),
    ...(kind === 'act' && { cost }),
  };
  if ((cost && kind !== 'act' && !effects.used.has('cost')) || (x && !effects.used.has('x')))
    unclear();
  return { ...(moment && { when: moment.when }), script };
}

function auraIn(words: string, nouns: Nouns, effects: Effects): Aura {
  const each = (power: string, group: string): Aura => ({
    bonus: { power: { per: 'card', of: nouns.group(group), times: Number(power) } },
  });
  const readings: Reading<Aura>[] = [
    phrase('this card cannot side attack', () => ({ bonus: {}, noSideAttack: true })),
    phrase('this card get -(\\d) level (?:while )?in hand', (level) => ({
      bonus: { level: -Number(level) },
      inHand: true,
    })),
    phrase('this card get \\+(\\d+) power for each (.+)', each),
    phrase('for each (.+), this card get \\+(\\d+) power', (group, power) => each(power, group)),
    phrase('this card get (.+)', (bonus) => ({ bonus: effects.bonus(bonus) })),
    phrase('all (.+?) get (.+)', (group, bonus) => ({
      on: /your|opponent's|in front of/.test(group) ? nouns.group(group) : unclear(),
      bonus: effects.bonus(bonus),
    })),
  ];
  return readAs(words, readings) ?? unclear();
}

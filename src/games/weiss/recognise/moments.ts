// When an automatic ability fires: exactly where the words are understood, and widely where not.
import type { Ability, Condition, Target, Trigger } from '../rules/script';
import type { Cue } from '../rules/vocabulary';
import type { Nouns } from './nouns';
import { phrase, readAs, type Reading, unclear } from './wording';

export interface Moment {
  when: Trigger[];
  conditions?: Condition[];
  that?: Target;
}

const PHASES: Partial<Record<string, Cue>> = {
  ...{ 'draw phase': 'drawPhase', 'main phase': 'mainPhase', 'climax phase': 'climaxPhase' },
  ...{ 'attack phase': 'attackPhase', 'encore step': 'encoreStep' },
};

export function momentIn(words: string, nouns: Nouns): Moment | undefined {
  const on = (cue: Cue, of: Trigger['of'] = 'self', kind = 'card'): Moment => {
    const filter = nouns.filter(kind);
    return { when: [{ on: cue, of, ...(filter && { filter }) }] };
  };
  const side = (whose: string): Trigger['of'] => (whose ? 'foe' : 'own');
  const readings: Reading<Moment>[] = [
    phrase('when this card is put in stage from hand', () => on('played')),
    // Whether it came by that other way is for its owner to say.
    phrase(
      'when this card is put in stage from hand or (?:by 1 @\\d+ effect|deck|waiting room)',
      () => ({
        when: [...on('played').when, { on: 'placed', of: 'self', byHand: true }],
      }),
    ),
    phrase('when this card is put in climax area from hand', () => on('climax')),
    phrase('when this card is put (?:in waiting room from stage|from stage in waiting room)', () =>
      on('left'),
    ),
    phrase("when (?:1 )?(.+) is put in (opponent's )?climax area", (kind, whose) =>
      on('climax', side(whose), kind),
    ),
    phrase('when this card attacks', () => on('attack')),
    phrase('when your other (.+) attacks', (kind) => on('attack', 'other', kind)),
    phrase('when this card is (?:being )?front(?:al)? attacked', () => on('attacked')),
    phrase("at the end of this card's attack", () => on('attackEnd')),
    phrase('when this card becomes reversed?( in battle)?', (inBattle) => ({
      ...on('reversed'),
      that: 'opponent',
      conditions: inBattle ? [{ is: 'battling' }] : [],
    })),
    phrase("when this card's battle opponent becomes reversed?", () => ({
      ...on('victory'),
      that: 'opponent',
    })),
    phrase(
      "when (?:damage dealt by this card|this card's dealt damage) is (not )?canceled",
      (not) => on(not ? 'dealt' : 'cancelled'),
    ),
    phrase(
      "when (this card|your character)(?:'s|s')? trigger checks?(?: reveals)? 1 (.+)",
      (who, kind) => on('trigger', who === 'this card' ? 'self' : 'own', kind),
    ),
    phrase("when you use this card's backup", () => on('backup')),
    phrase('when you use (?:1 act|s)', () => on('act', 'own')),
    phrase('when you level up', () => on('levelUp', 'own')),
    phrase("at the (?:beginning|start) of (your|opponent's|the) (\\w+ \\w+)", (whose, phase) =>
      on(PHASES[phase] ?? unclear(), whose === 'the' ? 'any' : whose === 'your' ? 'own' : 'foe'),
    ),
  ];
  return readAs(words, readings);
}

/** Words that hint at a moment, in English and Japanese, and the cues that they may mean. */
const HINTS: [RegExp, Cue[]][] = [
  [
    /when[^.]*(?:placed|put|played|enters)[^.,]*stage|舞台に置かれた時|\bbond\b|絆/i,
    ['played', 'placed'],
  ],
  [
    /when[^.]*(?:stage[^.,]*waiting|waiting[^.,]*stage|leaves)|舞台から.*時|encore ?[[(]|アンコール/i,
    ['left'],
  ],
  [
    /when[^.]*(?:climax|cx) (?:area|slot|zone)[^.,]*(?<!is in your \w+ \w+),|(?:クライマックス|CX)置場に.*置かれた時/i,
    ['climax'],
  ],
  [/when[^.,]*attacks|アタックした時/i, ['attack']],
  [/when[^.,]*attacked|アタックされた時/i, ['attacked']],
  [/end of[^.,]*(?:attack|battle)|アタックの終わり/i, ['attackEnd']],
  [/when[^.,]*trigger|トリガーチェックで/i, ['trigger']],
  [/when[^.,]*(?:damage|cancel)|キャンセルされ.*時/i, ['cancelled', 'dealt']],
  [/when[^.,]*revers|リバース】?した時/i, ['reversed', 'victory']],
  [/when you use[^.,]*(?:backup|assist)|助太刀』?を使った時/i, ['backup']],
  [/when[^.,]*uses? [^.,]*(?:act|【S】|brainstorm)|を使った時/i, ['act']],
  [/levels? up|レベルアップした時/i, ['levelUp']],
  [/of[^.,]*draw phase|ドローフェイズの始め/i, ['drawPhase']],
  [/of[^.,]*main phase|メインフェイズの始め/i, ['mainPhase']],
  [/of[^.,]*(?:climax|cx) phase|(?:クライマックス|CX)フェイズの始め/i, ['climaxPhase']],
  [/of[^.,]*attack phase|アタックフェイズの始め/i, ['attackPhase']],
  [/of[^.,]*encore step|アンコールステップの始め/i, ['encoreStep']],
  [/at the end of[^.,]*turn|end phase|ターンの終わりに/i, ['turnEnd']],
];

const PHASE_CUES: Cue[] = [
  'drawPhase',
  'mainPhase',
  'climaxPhase',
  'attackPhase',
  'encoreStep',
  'turnEnd',
];
const ANY_TIME: Cue[] = [
  'played',
  'left',
  'attack',
  'attackEnd',
  'climaxPhase',
  'attackPhase',
  'turnEnd',
];

/** Whose doing the ability may wait on, erring on the wide side. */
function subjectOf(text: string, cue: Cue): Trigger['of'] {
  const clauses = text.match(/\b(?:when|at the (?:beginning|start|end) of)\b[^,.]*/gi) ?? [];
  const all = (pattern: RegExp): boolean => clauses.every((clause) => pattern.test(clause));
  const isGiven =
    /following abilit|『【|"【/.test(text) && !/this (?:card )?g(?:et|ain)s/i.test(text);
  const isAboutCard = !PHASE_CUES.includes(cue) && cue !== 'levelUp' && cue !== 'act';
  if (clauses.length === 0)
    return isAboutCard && /^[^。]*このカード[がの]|encore|bond/i.test(text) ? 'self' : 'any';
  if (isAboutCard && all(/\bthis\b/i) && all(/^(?!.* or )/)) return isGiven ? 'own' : 'self';
  return all(/\byour? (?!opponent)/i) && !/opponent|receive/i.test(clauses.join()) ? 'own' : 'any';
}

/** Where an ability that is run by hand might matter, so that the game pauses there. */
export function pausesFor(text: string, kind: Ability['kind']): Trigger[] {
  if (kind === 'event' || kind === 'act') return [];
  const hinted = HINTS.flatMap(([pattern, cues]) => (pattern.test(text) ? cues : []));
  const pauses = hinted.map((on): Trigger => ({ on, of: subjectOf(text, on) }));
  if (kind === 'auto')
    return pauses.length > 0 ? pauses : ANY_TIME.map((on) => ({ on, of: 'any' }));
  // A continuous bonus has to be entered before the numbers are used.
  if (/power|パワー/i.test(text)) pauses.push({ on: 'battleStep', of: 'any' });
  if (/soul|ソウル/i.test(text)) pauses.push({ on: 'damageStep', of: 'own' });
  return pauses;
}

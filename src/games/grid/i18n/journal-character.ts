import { en, ja, type Text } from '../../../engine/text';
import { cellName } from '../rules/board';
import type { CharacterEvent, Check, Occasion, Source } from '../rules/types';
import { effectsText } from './ability-text';
import { terms, untilText } from './terms';

type Line = [english: string, japanese: string];

const OCCASIONS: Record<Occasion, Text> = {
  cast: { en: 'as it is cast', ja: '発動時' },
  phase: { en: 'again as its side’s phase begins', ja: '自軍フェイズ開始時' },
  entry: { en: 'on entry', ja: '侵入時' },
};

const OUTCOMES: Record<Check, [failed: Text, passed: Text]> = {
  hit: [
    { en: 'a miss', ja: '回避された' },
    { en: 'a hit', ja: '命中' },
  ],
  activation: [
    { en: 'it fails', ja: '不発' },
    { en: 'it activates', ja: '発動' },
  ],
  success: [
    { en: 'it fails', ja: '失敗' },
    { en: 'it succeeds', ja: '成功' },
  ],
  spirit: [
    { en: 'resisted', ja: '抵抗した' },
    { en: 'it works', ja: '効いた' },
  ],
};

const PLAIN = {
  wait: [' waits.', 'は待機した。'],
  rests: [' rests through its next phase.', 'は次の自軍フェイズ終了まで能力休み。'],
  stuck: [' can be moved no further.', 'はそれ以上動かせない。'],
  disarmed: [
    '’s counter is no longer armed: its time is up.',
    'のカウンターは待ち受け時間が終了した。',
  ],
  slain: [' is struck by instant death.', 'は即死効果を受けた。'],
  saved: [' is saved from death.', 'は死亡を免れた。'],
  death: [' dies.', 'が死亡した。'],
  benched: [' goes back to the bench.', 'はベンチに戻った。'],
  vanished: [' vanishes.', 'は消滅した。'],
} satisfies Record<string, Line>;

const STAT_VERBS = {
  loss: ['loses', '失った'],
  gain: ['regains', '回復した'],
  cost: ['pays', '消費した'],
} satisfies Record<string, Line>;

export const sourceText = ({ ability, caster }: Source): Text => ({
  en: `${en(caster)}’s ${en(ability)}`,
  ja: `${ja(caster)}の「${ja(ability)}」`,
});

function abilityLine(event: Extract<CharacterEvent, { ability: unknown }>): Line {
  const [name, quoted] = [en(event.ability), `「${ja(event.ability)}」`];
  switch (event.type) {
    case 'use':
      return [` uses ${name}.`, `が${quoted}を使用。`];
    case 'passive':
      return [` enters with the passive ${name}.`, `のパッシブ能力${quoted}。`];
    case 'reveal':
      return [` reveals a secret ability: ${name}.`, `がシークレット能力${quoted}を公開した。`];
    case 'sentBack':
      return [
        `’s ${name} is sent back over its rate. The action is not spent.`,
        `の${quoted}は発動率が差し戻された。行動は消費しない。`,
      ];
    case 'special':
      return [
        `’s ${name} is special: play stops for a ruling.`,
        `の${quoted}は特殊型。裁定を待つ。`,
      ];
    case 'ruled':
      return [`’s ${name} has been ruled on.`, `の${quoted}の裁定が終わった。`];
    case 'armed': {
      const until = untilText(event.until);
      return [` arms ${name}, ${until.en}.`, `は${quoted}を構えた（${until.ja}）。`];
    }
    case 'counter': {
      const [trigger, timing] = [
        terms.triggers[event.counter.trigger],
        terms.timings[event.counter.timing],
      ];
      return [
        ` counters with ${name}, ${timing.en} ${trigger.en}.`,
        `の${timing.ja}カウンター${quoted}（${trigger.ja}）。`,
      ];
    }
  }
}

function statLine({ type, stat, amount, left }: Extract<CharacterEvent, { stat: unknown }>): Line {
  const name = terms.stats[stat];
  const [verb, japanese] = STAT_VERBS[type];
  return [
    ` ${verb} ${amount} ${name.en} (now ${left}).`,
    `は${name.ja}を${amount}${japanese}（残り${left}）。`,
  ];
}

/** What follows the character's name. */
function lineOf(event: CharacterEvent): Line {
  if ('ability' in event) return abilityLine(event);
  if ('stat' in event) return statLine(event);
  switch (event.type) {
    case 'move': {
      const to = cellName(event.to);
      if (event.via !== undefined) {
        const via = cellName(event.via);
        return [` moves to ${to} via ${via}.`, `が${via}を通って${to}へ移動。`];
      }
      return event.forced
        ? [` is forced to ${to}.`, `は${to}へ強制移動。`]
        : [` moves to ${to}.`, `が${to}へ移動。`];
    }
    case 'attack':
      return [` attacks ${en(event.target)}.`, `が${ja(event.target)}を攻撃。`];
    case 'roll': {
      const { check, chance, face, passed } = event;
      const [name, outcome] = [terms.checks[check], OUTCOMES[check][passed ? 1 : 0]];
      return face === undefined
        ? [
            `, ${name.en} at ${chance}%: ${outcome.en}.`,
            `の${name.ja}（${chance}%）：${outcome.ja}。`,
          ]
        : [
            `, ${name.en} at ${chance}%: rolls ${face}, ${outcome.en}.`,
            `の${name.ja}（${chance}%）：出目${face}で${outcome.ja}。`,
          ];
    }
    case 'applied': {
      const [source, occasion, what] = [
        sourceText(event.source),
        OCCASIONS[event.occasion],
        effectsText(event.effects),
      ];
      return [
        ` is affected by ${source.en} ${occasion.en}: ${what.en}.`,
        `に${source.ja}が適用（${occasion.ja}）：${what.ja}。`,
      ];
    }
    case 'spared': {
      const source = sourceText(event.source);
      return [
        ` is not hit by ${source.en} twice in one phase.`,
        `は同じフェイズ中に${source.ja}を2度は受けない。`,
      ];
    }
    case 'outside': {
      const source = sourceText(event.source);
      return [` is no longer under ${source.en}.`, `は${source.ja}の影響から外れた。`];
    }
    case 'foiled':
      return [
        ` cannot go through with it. ${event.reason.en}`,
        `の行動は中断された。${event.reason.ja}`,
      ];
    case 'withdraw': {
      const until = untilText(event.until);
      return [` withdraws ${until.en}.`, `が戦線離脱（${until.ja}）。`];
    }
    case 'arrive':
      return [` appears at ${cellName(event.cell)}.`, `が${cellName(event.cell)}に登場。`];
    case 'return':
      return [` returns to ${cellName(event.cell)}.`, `が${cellName(event.cell)}に復帰。`];
    default:
      return PLAIN[event.type];
  }
}

export function describeCharacter(event: CharacterEvent): Text {
  const [english, japanese] = lineOf(event);
  return { en: en(event.name) + english, ja: ja(event.name) + japanese };
}

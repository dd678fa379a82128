import { en, ja, joinNames, type Name, type Text } from '../../../engine/text';
import type { Changes } from '../rules/actions';
import type { Space } from '../rules/space';
import { ABILITIES } from '../rules/state';
import type { Event, Subject } from '../rules/types';
import { describeEnding, placeName, terms, verdictOf } from './terms';

const RULINGS = {
  status: { en: 'The GM changes a status.', ja: 'GMが状態を変更した。' },
  grid: { en: 'The GM changes the grid.', ja: 'GMがマス目を変更した。' },
  stepping: { en: 'The GM now calls the count.', ja: 'ここからはGMがカウントを進める。' },
  running: { en: 'The count now runs by itself.', ja: 'ここからはカウントが自動で進む。' },
};

export function describe(event: Event): Text {
  switch (event.type) {
    case 'round':
      return { en: `Round ${event.round} begins.`, ja: `第${event.round}ラウンド開始。` };
    case 'roundCorrected':
      return {
        en: `The GM corrects the round to ${event.round}.`,
        ja: `GMがラウンド数を${event.round}に修正した。`,
      };
    case 'resumed':
      return { en: 'The battle resumes.', ja: '戦闘が再開された。' };
    case 'restored': {
      const names = joinNames(event.names);
      return {
        en: `The GM replaces the missing cards of ${names.en}.`,
        ja: `GMが${names.ja}の不足していたカードを補充した。`,
      };
    }
    case 'count':
      return { en: `Count ${event.count}.`, ja: `カウント${event.count}。` };
    case 'roll': {
      const line = `${event.notation} → [${event.faces.join()}] → ${event.total}`;
      return { en: `${line}.`, ja: `${line}。` };
    }
    case 'ruling':
      return RULINGS[event.about];
    case 'encounter':
      return { en: `Next: ${en(event.name)}.`, ja: `次の戦闘：${ja(event.name)}。` };
    case 'end': {
      const [verdict, ending] = [
        verdictOf(event.result),
        describeEnding(event.result, event.losses),
      ];
      return { en: `${verdict.en}. ${ending.en}`, ja: `${verdict.ja}。${ending.ja}` };
    }
    default:
      return describeSubject(event, en(event.name), ja(event.name));
  }
}

function describeSubject(event: Extract<Event, Subject>, whoEn: string, whoJa: string): Text {
  switch (event.type) {
    case 'play': {
      const { count, card } = event;
      const target = event.target && en(event.target) === whoEn ? undefined : event.target;
      return {
        en: `${whoEn} plays ${en(card)}${target ? ` on ${en(target)}` : ''} at count ${count}.`,
        ja: `カウント${count}、${whoJa}が${target ? `${ja(target)}に` : ''}「${ja(card)}」。`,
      };
    }
    case 'pass':
      return {
        en: `${whoEn} passes at count ${event.count}.`,
        ja: `カウント${event.count}、${whoJa}はパス。`,
      };
    case 'damage': {
      const { amount, hp, threshold, absorbed, source } = event;
      const details = joinNames([
        ...(threshold ? [{ en: `${threshold} off the roll`, ja: `出目−${threshold}` }] : []),
        ...(absorbed ? [{ en: `${absorbed} blocked`, ja: `${absorbed}軽減` }] : []),
        { en: `HP ${hp}`, ja: `HP${hp}` },
      ]);
      const from = source ? ` from ${en(source)}` : '';
      return {
        en: `${whoEn} takes ${amount}${from} (${details.en}).`,
        ja: `${by(source)}${whoJa}に${amount}ダメージ（${details.ja}）。`,
      };
    }
    case 'heal': {
      const { amount, hp, source } = event;
      return {
        en: `${whoEn} recovers ${amount}${source ? ` from ${en(source)}` : ''} (HP ${hp}).`,
        ja: `${by(source)}${whoJa}が${amount}回復（HP${hp}）。`,
      };
    }
    case 'miss':
      return {
        en: `It misses ${whoEn}: ${event.total} does not exceed ${event.threshold}.`,
        ja: `${whoJa}には当たらなかった（出目${event.total}、${event.threshold}以下は外れ）。`,
      };
    case 'cannotFlee':
      return {
        en: `${whoEn} is bound, and cannot flee.`,
        ja: `${whoJa}は拘束されていて逃走できない。`,
      };
    case 'incapacitated':
      return { en: `${whoEn} is incapacitated.`, ja: `${whoJa}は戦闘不能になった。` };
    case 'revived':
      return event.value > 0
        ? {
            en: `${whoEn} is back up, and acts at count ${event.value}.`,
            ja: `${whoJa}が復帰した。カウント${event.value}で行動する。`,
          }
        : {
            en: `${whoEn} is back up, and acts from the next round.`,
            ja: `${whoJa}が復帰した。行動は次のラウンドから。`,
          };
    case 'added':
      return { en: `The GM brings ${whoEn} into the battle.`, ja: `GMが${whoJa}を参戦させた。` };
    case 'brought':
      return event.replaces === undefined
        ? { en: `${whoEn} joins the party.`, ja: `${whoJa}が仲間に加わった。` }
        : {
            en: `${whoEn} takes the place of ${en(event.replaces)}.`,
            ja: `${whoJa}が${ja(event.replaces)}と交代した。`,
          };
    case 'equipped':
      return { en: `The GM deals ${whoEn} new cards.`, ja: `GMが${whoJa}の手札を配り直した。` };
    case 'status': {
      const { name, rounds } = event.status;
      const length = rounds === 1 ? ' for this round' : ` for ${rounds ?? 0} rounds`;
      return {
        en: `${whoEn} gains ${en(name)}${rounds ? length : ''}.`,
        ja: `${whoJa}に「${ja(name)}」${rounds ? `（${rounds}ラウンド）` : ''}。`,
      };
    }
    case 'statusEnd':
      return {
        en: `${en(event.status)} ends for ${whoEn}.`,
        ja: `${whoJa}の「${ja(event.status)}」が解けた。`,
      };
    case 'move': {
      const place = placeName(event.space, event.to);
      return { en: `${whoEn} moves to ${place.en}.`, ja: `${whoJa}が${place.ja}へ移動。` };
    }
    case 'debt':
      return {
        en: `${whoEn} overspends, and starts the next round ${event.debt} lower.`,
        ja: `${whoJa}は無理をした。次のラウンドの行動値が${event.debt}下がる。`,
      };
    case 'sitsOut':
      return {
        en: `${whoEn} sits this round out, with a debt of ${event.debt} left.`,
        ja: `${whoJa}はこのラウンド行動できない（持ち越しは残り${event.debt}）。`,
      };
    case 'exit':
      return event.how === 'fled'
        ? { en: `${whoEn} flees.`, ja: `${whoJa}は逃走した。` }
        : { en: `${whoEn} surrenders.`, ja: `${whoJa}は降伏した。` };
    case 'check': {
      const { faces, total, goal } = event;
      const ability = terms.abilities[event.ability];
      const dice = `[${faces.join()}] → ${total}`;
      return {
        en: `${whoEn} checks ${ability.en} against ${goal}: ${dice}, ${total >= goal ? 'success' : 'failure'}.`,
        ja: `${whoJa}の〈${ability.ja}〉判定（目標${goal}）：${dice}、${total >= goal ? '成功' : '失敗'}。`,
      };
    }
    case 'auto':
      return event.on
        ? { en: `${whoEn} now follows its tactics.`, ja: `${whoJa}は作戦どおりに動く。` }
        : { en: `${whoEn} is now played by hand.`, ja: `${whoJa}は手動で動かす。` };
    case 'corrected': {
      const changes = describeChanges(event.changes, event.space);
      return {
        en: `The GM corrects ${whoEn}: ${changes.en}.`,
        ja: `GMが${whoJa}を修正：${changes.ja}。`,
      };
    }
  }
}

const by = (source: Name | undefined): string => (source ? `「${ja(source)}」で` : '');

function describeChanges(changes: Changes, space: Space): Text {
  const figure = (label: Text, value: number | undefined): Text[] =>
    value === undefined ? [] : [{ en: `${label.en} ${value}`, ja: `${label.ja}${value}` }];
  return joinNames([
    ...(['hp', 'maxHp', 'actionValue', 'value'] as const).flatMap((key) =>
      figure(terms[key], changes[key]),
    ),
    ...ABILITIES.flatMap((key) => figure(terms.abilities[key], changes.abilities?.[key])),
    ...(changes.place === undefined ? [] : [placeName(space, changes.place)]),
    ...(changes.presence ? [terms.presence[changes.presence]] : []),
  ]);
}

import { sentences } from '../../../engine/phrasing';
import { en, ja, joinNames, type Text } from '../../../engine/text';
import type { Halt } from '../rules/field';
import type { Event, Subject } from '../rules/types';
import { ACCIDENT_COSTS } from '../rules/vitals';
import { reasons } from './reasons';
import { terms, verdictOf } from './terms';

export function describe(event: Event): Text {
  switch (event.type) {
    case 'countdown':
      return { en: 'The countdown begins.', ja: 'カウントダウン開始。' };
    case 'rematch':
      return { en: 'A rematch begins.', ja: '再戦を始める。' };
    case 'checked':
      return { en: 'The areas are checked.', ja: '弾幕フィールドを確認した。' };
    case 'unchecked':
      return { en: 'Nobody asks for a check.', ja: 'どちらも確認を求めなかった。' };
    case 'step':
      return { en: `${terms.steps[event.step].en}.`, ja: `${terms.steps[event.step].ja}。` };
    case 'end': {
      const verdict = verdictOf(event.result, event.winner);
      const head = { en: `${verdict.en}.`, ja: `${verdict.ja}。` };
      return sentences(head, terms.endings[event.result.reason]);
    }
    default:
      return describeSubject(event, en(event.name), ja(event.name));
  }
}

function describeHalt(call: Halt, whoEn: string, whoJa: string): Text {
  switch (call) {
    case 'stall':
      return { en: 'Neither can play: the battle ends.', ja: '両者とも出せず、弾幕戦終了。' };
    case 'agree':
      return { en: 'Both agree to pause.', ja: '合意により仕切り直し。' };
    case 'drop':
      return { en: 'The link dropped: the battle pauses.', ja: '接続が切れたため仕切り直し。' };
    default:
      return { en: `${whoEn} declares the end.`, ja: `${whoJa}が終了宣言。` };
  }
}

function describeSubject(event: Extract<Event, Subject>, whoEn: string, whoJa: string): Text {
  const line = (english: string, japanese: string): Text => ({
    en: `${whoEn}${english}`,
    ja: `${whoJa}${japanese}`,
  });
  const area = terms.area('area' in event ? event.area : 0);
  const cards = joinNames('cards' in event ? event.cards : []);
  switch (event.type) {
    case 'entered':
      return line(' enters the duel.', 'が参戦した。');
    case 'brought':
      return line(' can now be picked.', 'を選べるようになった。');
    case 'redealt':
      return line('’s unseen cards are dealt anew.', 'の非公開のカードを配り直した。');
    case 'round':
      return {
        en: `Round ${event.round}. ${whoEn} is the first player.`,
        ja: `第${event.round}ラウンド。先手は${whoJa}。`,
      };
    case 'played':
      return line(
        ` plays ${en(event.card)} on ${area.en}.`,
        `が${area.ja}に「${ja(event.card)}」。`,
      );
    case 'returned':
      return line(
        `’s ${en(event.card)} was too late for ${area.en}, and returns.`,
        `の「${ja(event.card)}」は${area.ja}に間に合わず、戻った。`,
      );
    case 'retrieved':
      return line(` takes a card back from ${area.en}.`, `が${area.ja}から弾幕回収。`);
    case 'covered':
      return line(' was too late to take a card back.', 'の弾幕回収は間に合わなかった。');
    case 'offered':
      return line(' asks for a restart.', 'が仕切り直しを提案した。');
    case 'withdrew':
      return line(' no longer asks for a restart.', 'が仕切り直しの提案を取り下げた。');
    case 'halted':
      return describeHalt(event.call, whoEn, whoJa);
    case 'pledged':
      return line(' sets a card face down.', 'がカードを伏せた。');
    case 'satOut':
      return line(' has no card to restart with.', 'には再開時に出せるカードがない。');
    case 'illegal':
      return line(
        `’s ${en(event.card)} could not cancel ${en(event.beneath)}. ${reasons.faults[event.fault].en}`,
        `の「${ja(event.card)}」では「${ja(event.beneath)}」を打ち消せない。${reasons.faults[event.fault].ja}`,
      );
    case 'accident': {
      const cost = ACCIDENT_COSTS[event.nth - 1];
      if (!cost) return line(' has a third accident.', 'に3回目の弾幕事故。');
      return line(
        ` has accident ${event.nth} and loses ${cost} life (${event.life} left).`,
        `に${event.nth}回目の弾幕事故。気力を${cost}失った（残り${event.life}）。`,
      );
    }
    case 'resolved':
      return event.source === undefined
        ? line(' resolves an effect.', 'が効果を解決した。')
        : line(` resolves ${en(event.source)}.`, `が「${ja(event.source)}」を解決。`);
    case 'passed':
      return line(' passes.', 'はパス。');
    case 'lost':
      return line(
        ` loses ${event.amount} life (${event.life} left).`,
        `は気力を${event.amount}失った（残り${event.life}）。`,
      );
    case 'gained':
      return line(
        ` recovers ${event.amount} life (now ${event.life}).`,
        `は気力を${event.amount}回復した（残り${event.life}）。`,
      );
    case 'removed':
      return line(` has ${cards.en} removed from the game.`, `の「${cards.ja}」が取り除かれた。`);
    case 'recalled':
      return event.cards.length === 0
        ? line(' has no card that can return.', 'に戻せるカードはなかった。')
        : line(` returns ${cards.en} to the deck.`, `が「${cards.ja}」を山札に戻した。`);
    case 'floor':
      return line(
        ` takes back ${cards.en} for the deck floor.`,
        `が山札の下限により「${cards.ja}」を戻した。`,
      );
    case 'prevented':
      return event.what === 'removal'
        ? line(
            `’s cards cannot be removed: ${en(event.by)}.`,
            `のカードは「${ja(event.by)}」により取り除かれない。`,
          )
        : line(
            ` cannot recover life: ${en(event.by)}.`,
            `は「${ja(event.by)}」により回復できない。`,
          );
    case 'boost':
      return line(`’s attacks deal +${event.amount}.`, `の攻撃のダメージ+${event.amount}。`);
    case 'guard':
      return line(` takes ${event.amount} less damage.`, `の受けるダメージ−${event.amount}。`);
    case 'hand':
      return line(`’s hand holds ${event.amount}.`, `の手札の上限は${event.amount}枚。`);
    case 'deck':
      return line(`’s deck holds ${event.amount}.`, `の山札は${event.amount}枚。`);
    case 'corrected':
      return sentences({ en: 'Corrected.', ja: '修正。' }, terms.figures(event.name, event));
  }
}

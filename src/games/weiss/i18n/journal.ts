import { line, signed } from '../../../engine/phrasing';
import { en, ja, joinNames, type Text } from '../../../engine/text';
import { type Card, isClimax } from '../rules/cards';
import type { Event } from '../rules/types';
import { isIcon } from '../rules/vocabulary';
import {
  attackNames,
  causeOf,
  countNames,
  iconNames,
  placeNames,
  seatNames,
  verdictOf,
} from './terms';

type Deed = Exclude<Event, { type: 'end' }>;

export const cardCount = (count: number): string => `${count} ${count === 1 ? 'card' : 'cards'}`;
export const iconName = (icon: string): Text =>
  isIcon(icon) ? iconNames[icon] : { en: icon, ja: icon };

const namesOf = (cards: Card[]): Text => joinNames(cards.map(({ name }) => name));

const POSES = {
  stand: line('stands', 'スタンド'),
  rest: line('rests', 'レスト'),
  reverse: line('is reversed', 'リバース'),
};

export function describe(event: Event): Text | undefined {
  if (event.type === 'end') {
    const [verdict, cause] = [verdictOf(event.result), causeOf(event.result)];
    return line(`${verdict.en}. ${cause.en}`, `${verdict.ja}。${cause.ja}`);
  }
  const who = seatNames[event.seat];
  return ofTheTurn(event, who) ?? ofTheDeck(event, who) ?? ofAbilities(event, who);
}

function ofTheTurn(event: Deed, { en: who, ja: whoJa }: Text): Text | undefined {
  const card = 'card' in event ? namesOf([event.card]) : line('', '');
  switch (event.type) {
    case 'ready':
      return line(`${who} has chosen a deck.`, `${whoJa}がデッキを選んだ。`);
    case 'resealed':
      return line(
        `${who}’s unseen cards are dealt anew. The final check covers only what is shown from here.`,
        `${whoJa}の非公開のカードを配り直した。終了時の検証は、これ以降の公開分だけが対象となる。`,
      );
    case 'first':
      return line(`${who} goes first.`, `${whoJa}が先攻。`);
    case 'conceded':
      return line(`${who} concedes.`, `${whoJa}が投了した。`);
    case 'turn':
      return line(`Turn ${event.turn}: ${who}.`, `第${event.turn}ターン：${whoJa}。`);
    case 'mulligan':
      return event.count === 0
        ? line(`${who} keeps the hand.`, `${whoJa}は引き直さない。`)
        : line(`${who} redraws ${cardCount(event.count)}.`, `${whoJa}が${event.count}枚引き直す。`);
    case 'play':
      return line(`${who} plays ${card.en}.`, `${whoJa}が「${card.ja}」をプレイ。`);
    case 'misplay':
      return line(
        `${who} shows ${card.en}, which cannot be played now.`,
        `${whoJa}が見せた「${card.ja}」は、今はプレイできない。`,
      );
    case 'paid':
      return line(
        `${who} pays ${event.count} stock.`,
        `${whoJa}がストックを${event.count}枚払った。`,
      );
    case 'shift':
      return line(`${who}’s ${card.en} moves.`, `${whoJa}の「${card.ja}」が枠を移動。`);
    case 'attack': {
      const kind = attackNames[event.kind];
      return line(
        `${kind.en} attack by ${who}’s ${card.en}.`,
        `${whoJa}の「${card.ja}」が${kind.ja}アタック。`,
      );
    }
    case 'battle':
      return line(
        `Battle: ${event.powers.join(' against ')}.`,
        `バトル：${event.powers.join('対')}。`,
      );
    case 'pose':
      return line(
        `${who}’s ${card.en} ${POSES[event.pose].en}.`,
        `${whoJa}の「${card.ja}」が${POSES[event.pose].ja}。`,
      );
    case 'encore':
      return line(`Encore: ${who}’s ${card.en} returns.`, `${whoJa}の「${card.ja}」がアンコール。`);
    default:
      return undefined;
  }
}

function ofTheDeck(event: Deed, { en: who, ja: whoJa }: Text): Text | undefined {
  const cards = namesOf('cards' in event ? event.cards : 'card' in event ? [event.card] : []);
  switch (event.type) {
    case 'draw':
      return line(`${who} draws ${event.count}.`, `${whoJa}が${event.count}枚引いた。`);
    case 'look':
      return line(
        `${who} looks at the top ${cardCount(event.count)}.`,
        `${whoJa}が山札の上から${event.count}枚を見た。`,
      );
    case 'show':
      return line(`${who} reveals ${cards.en}.`, `${whoJa}が「${cards.ja}」を公開した。`);
    case 'move': {
      const [from, to] = [placeNames[event.from], placeNames[event.to]];
      const isNamed = event.cards.length === event.count;
      const what = isNamed ? cards : line(cardCount(event.count), `${event.count}枚`);
      return line(
        `${who}, ${from.en} to ${to.en}: ${what.en}.`,
        `${whoJa}の${from.ja}から${to.ja}へ：${what.ja}。`,
      );
    }
    case 'shuffle': {
      const zone = placeNames[event.zone];
      return line(`${who}’s ${zone.en} is shuffled.`, `${whoJa}の${zone.ja}をシャッフル。`);
    }
    case 'refresh': {
      const { count, without } = event;
      const missing =
        without > 0
          ? line(`, without the ${without} resolving`, `（解決領域の${without}枚は含めない）`)
          : line('', '');
      return line(
        `${who} refreshes: ${cardCount(count)}${missing.en}.`,
        `${whoJa}がリフレッシュ：${count}枚${missing.ja}。`,
      );
    }
    case 'penalty':
      return line(
        `${who}’s refresh penalty goes to the clock: ${cards.en}.`,
        `${whoJa}のリフレッシュのペナルティ：${cards.ja}をクロックへ。`,
      );
    case 'levelUp':
      return line(
        `${who} goes up to level ${event.level}.`,
        `${whoJa}がレベル${event.level}にレベルアップ。`,
      );
    case 'damage':
      return line(`${event.amount} damage to ${who}.`, `${whoJa}に${event.amount}ダメージ。`);
    case 'flip':
      return line(`${who} flips ${cards.en}.`, `${whoJa}が「${cards.ja}」をめくった。`);
    case 'cancel':
      return line(`${who} cancels the damage.`, `${whoJa}がダメージをキャンセル。`);
    case 'hit':
      return line(
        `${who} takes ${cardCount(event.cards.length)} into the clock.`,
        `${whoJa}が${event.cards.length}枚をクロックに置いた。`,
      );
    case 'brainstorm': {
      const hits = event.cards.filter(isClimax).length;
      return line(
        `${who}’s Brainstorm finds ${hits} ${hits === 1 ? 'climax' : 'climaxes'}.`,
        `${whoJa}の集中：クライマックス${hits}枚。`,
      );
    }
    case 'trigger': {
      const icons =
        event.icons.length > 0
          ? joinNames(event.icons.map(iconName))
          : line('no icon', 'アイコンなし');
      return line(
        `${who} triggers ${cards.en}: ${icons.en}.`,
        `${whoJa}のトリガー：${cards.ja}（${icons.ja}）。`,
      );
    }
    default:
      return undefined;
  }
}

function ofAbilities(event: Deed, { en: who, ja: whoJa }: Text): Text | undefined {
  switch (event.type) {
    case 'ability':
    case 'open':
    case 'queued': {
      const parts = [event.name, event.text].flatMap((part) => part ?? []);
      const what =
        parts.length > 0
          ? line(`: ${parts.map(en).join(' — ')}`, `：${parts.map(ja).join(' ')}`)
          : line('.', '。');
      const verb = {
        ability: line('uses an ability', 'の能力'),
        open: line('resolves by hand', 'が手動で解決'),
        queued: line('queues an ability', 'が能力を待機させた'),
      }[event.type];
      return line(`${who} ${verb.en}${what.en}`, `${whoJa}${verb.ja}${what.ja}`);
    }
    case 'close':
      return line(`${who} finishes the effect.`, `${whoJa}が効果の解決を終えた。`);
    case 'hold':
      return event.on
        ? line(`${who} will stop at every step.`, `${whoJa}はすべてのステップで止まる。`)
        : line(`${who} lets the game run on.`, `${whoJa}は自動進行に戻した。`);
    case 'boost': {
      const { power, soul, level, gains, card } = event;
      const changes = [
        power ? line(`${signed(power)} power`, `パワー${signed(power)}`) : [],
        soul ? line(`${signed(soul)} soul`, `ソウル${signed(soul)}`) : [],
        level ? line(`${signed(level)} level`, `レベル${signed(level)}`) : [],
        gains ? line(`“${en(gains)}”`, `『${ja(gains)}』`) : [],
      ].flat();
      const what = joinNames(changes);
      if (changes.length === 0) return undefined;
      return line(
        `${who}’s ${en(card.name)} gets ${what.en}.`,
        `${whoJa}の「${ja(card.name)}」に${what.ja}。`,
      );
    }
    case 'recount': {
      const count = countNames[event.count];
      return line(
        `Correction for ${who}: ${count.en} ${event.value}.`,
        `${whoJa}の${count.ja}を${event.value}に修正。`,
      );
    }
    default:
      return undefined;
  }
}

import type { JSX } from '@solidjs/web';
import { createMemo, createSignal, For, Show } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { andMore } from '../../../../ui/library/faults';
import { Line } from '../../../../ui/library/part-list';
import { Button } from '../../../../ui/button';
import { TextField } from '../../../../ui/fields';
import { Plus } from '../../../../ui/icons';
import { plain } from '../../../../content/typed';
import { en, ja, type Text } from '../../../../engine/text';
import { kindOf } from '../../i18n/card-text';
import { CODE, codeKey, tidy } from '../../import/codes';
import { createBlankCard, type Printed, toCard } from '../../import/printed';
import { Thumb } from './thumb';

const MOST_SHOWN = 30;

const say = {
  search: { en: 'Card name or code', ja: 'カード名かカード番号' },
  hint: {
    en: 'To make a card, type a new code, such as MY/W01-001.',
    ja: 'カードを作るには、MY/W01-001のような新しい番号を入力します。',
  },
  create: (code: string): Text => ({ en: `Make the card ${code}`, ja: `${code}を作る` }),
};

export const detailOf = (card: Printed): string => `${card.code} · ${t(kindOf(card))}`;

interface CardSearchProps {
  cards: readonly Printed[];
  onPick: (card: Printed) => void;
}

/** Finds a card among these, or makes one under a code that none has. */
export function CardSearch(props: CardSearchProps): JSX.Element {
  const [sought, setSought] = createSignal('');
  const index = createMemo(() =>
    props.cards.map((card) => ({ card, words: plain(card.code + en(card.name) + ja(card.name)) })),
  );
  const found = createMemo(() => {
    const words = plain(sought());
    return index().flatMap((one) => (one.words.includes(words) ? one.card : []));
  });
  const newCode = (): string | undefined => {
    const code = CODE.exec(codeKey(tidy(sought())))?.[0];
    return found().some((card) => codeKey(card.code) === code) ? undefined : code;
  };

  return (
    <>
      <TextField label={say.search} value={sought()} onChange={setSought} verbatim />
      <Show when={newCode()} fallback={<p class="hint">{t(say.hint)}</p>}>
        {(code) => (
          <Button
            label={say.create(code())}
            icon={<Plus />}
            onClick={() => props.onPick(createBlankCard(code()))}
          />
        )}
      </Show>
      <For each={found().slice(0, MOST_SHOWN)}>
        {(card) => (
          <Line
            title={card.name}
            detail={detailOf(card)}
            icon={<Thumb card={toCard(card)} />}
            onClick={() => props.onPick(card)}
          />
        )}
      </For>
      <Show when={found().length > MOST_SHOWN}>
        <p class="hint">{t(andMore(found().length - MOST_SHOWN))}</p>
      </Show>
    </>
  );
}

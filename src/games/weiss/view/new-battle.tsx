import type { JSX } from '@solidjs/web';
import { createSignal, For, onSettled, Show } from 'solid-js';
import { t } from '../../../ui/i18n/translate';
import { ariaState } from '../../../ui/aria';
import { TableTile } from '../../../ui/cards/table-tile';
import type { NewBattleProps } from '../../../ui/game-view';
import { Tile } from '../../../ui/tile';
import { toastError } from '../../../ui/toast';
import { headed } from '../../../engine/phrasing';
import { sampleDecks } from '../content/samples';
import { refreshLines } from '../i18n/how-to-play';
import { ruleNames, seatNames } from '../i18n/terms';
import type { Weiss } from '../rules/types';
import { REFRESH_RULES, type RefreshRule, type Seat, SEATS } from '../rules/vocabulary';
import { DeckPicker } from './decks/deck-picker';
import { aceOf, Thumb } from './decks/thumb';
import styles from './new-battle.module.css';

const say = {
  two: { en: 'Two phones', ja: 'スマホ2台で対戦' },
  twoHint: {
    en: 'You are White. Your opponent joins and picks a deck.',
    ja: 'あなたは白。相手は参加してからデッキを選びます。',
  },
  one: { en: 'One phone', ja: 'スマホ1台で対戦' },
  oneHint: {
    en: 'Pass it over. Each hand shows only to its player.',
    ja: '交互に渡します。手札は本人にだけ表示されます。',
  },
  paper: { en: 'Real cards', ja: '紙のカードで対戦' },
  paperHint: {
    en: 'Counts, timing and odds, with no deck list.',
    ja: 'デッキリストなしで、枚数・手順・確率を案内。',
  },
  white: { en: 'Yours. Tap to change it.', ja: 'あなたのデッキ。タップで変更。' },
  black: { en: 'For one phone, or the computer.', ja: 'スマホ1台のときと、コンピューター用。' },
  rule: { en: 'Refresh rule', ja: 'リフレッシュのルール' },
  decks: { en: 'Decks', ja: 'デッキ' },
};

export function NewWeiss(props: NewBattleProps<Weiss>): JSX.Element {
  const [refresh, setRefresh] = createSignal<RefreshRule>('current');
  const [decks, setDecks] = createSignal({ white: sampleDecks[0], black: sampleDecks[1] });
  const [picksFor, setPicksFor] = createSignal<Seat>();

  function sealedFor(seats: readonly Seat[]): Weiss['setup'] {
    const sealed = seats.map(
      (seat) => [seat, { deck: props.seal(seat, decks()[seat].cards) }] as const,
    );
    return { paper: false, refresh: refresh(), ...Object.fromEntries(sealed) };
  }
  function begin(seats: Seat[]): void {
    try {
      props.begin(sealedFor(seats), seats);
    } catch (error) {
      toastError(error);
    }
  }
  const practice = (): Weiss['setup'] => sealedFor(SEATS);
  onSettled(() => props.practiseWith?.(practice));

  return (
    <>
      <TableTile
        table="phones"
        title={say.two}
        detail={say.twoHint}
        onClick={() => begin(['white'])}
      />
      <TableTile
        table="passed"
        title={say.one}
        detail={say.oneHint}
        onClick={() => begin([...SEATS])}
      />
      <TableTile
        table="paper"
        title={say.paper}
        detail={say.paperHint}
        onClick={() => props.begin({ paper: true, refresh: refresh() }, ['white'])}
      />
      <h3>{t(say.decks)}</h3>
      <For each={SEATS}>
        {(seat) => (
          <Tile
            title={headed(seatNames[seat], decks()[seat].name)}
            detail={say[seat]}
            lead={<Thumb card={aceOf(decks()[seat].cards)} />}
            onClick={() => setPicksFor(seat)}
          />
        )}
      </For>
      <h3>{t(say.rule)}</h3>
      <div class="pairs">
        <For each={REFRESH_RULES}>
          {(rule) => (
            <button
              type="button"
              class={styles.rule}
              aria-pressed={ariaState(rule === refresh())}
              onClick={() => setRefresh(rule)}
            >
              <strong>{t(ruleNames[rule])}</strong>
              <small>{t(refreshLines[rule])}</small>
            </button>
          )}
        </For>
      </div>
      <Show when={picksFor()} keyed>
        {(seat) => (
          <DeckPicker
            title={say.decks}
            onPick={(deck) => setDecks({ ...decks(), [seat]: deck })}
            onClose={() => setPicksFor(undefined)}
          />
        )}
      </Show>
    </>
  );
}

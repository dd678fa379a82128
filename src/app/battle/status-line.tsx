import type { JSX } from '@solidjs/web';
import { createMemo, Show } from 'solid-js';
import { line, sentences } from '../../engine/phrasing';
import { en, ja, joinNames, type Name, type Text } from '../../engine/text';
import { language, t } from '../../ui/i18n/translate';
import { words } from '../../ui/i18n/words';
import type { GameView } from '../../ui/game-view';
import { latestActions } from './actions';
import type { LiveTable } from './live-table';
import styles from './status-line.module.css';

const say = {
  yourMove: { en: 'Your move', ja: 'あなたの番' },
  race: { en: 'No turns', ja: '早い者勝ち' },
  waitingFor: (who: Name): Text => ({ en: `Waiting: ${en(who)}`, ja: `${ja(who)}の番` }),
  away: (who: Name): Text => ({ en: `${en(who)} (away)`, ja: `${ja(who)}（不在）` }),
  empty: (seat: Name): Text => ({ en: `${en(seat)} (empty seat)`, ja: `${ja(seat)}（空席）` }),
  nothingYet: { en: 'The journal starts here.', ja: 'ここに記録が表示されます。' },
};

/** About two lines of a narrow phone. */
const ROOM = { en: 100, ja: 50 };

const GAP = line('…', ' … ');

/** How an action began and how it came out, with as much of the middle as there is room for. */
function abridge([first, ...rest]: Text[]): Text {
  const fits = (from: number): boolean =>
    t(sentences(first, ...rest.slice(from))).length <= ROOM[language()];
  const from = rest.findIndex((_, index) => fits(index) || index === rest.length - 1);
  return sentences(first, from > 0 && GAP, ...rest.slice(from));
}

interface StatusLineProps {
  live: LiveTable;
  view: GameView;
  onClick: () => void;
}

export function StatusLine(props: StatusLineProps): JSX.Element {
  const latest = createMemo(() =>
    latestActions(props.live.table(), 1, ({ kind }) => kind !== 'void').flat(),
  );
  const isMine = (): boolean =>
    props.live.waitingFor().some((seat) => props.live.mySeats().includes(seat));

  function waitedOn(seat: string): Name {
    const name =
      props.view.nameOnBoard?.(props.live.state, seat) ??
      props.live.table().timeline.seatName(seat);
    if (props.live.playerName(seat) === undefined) return say.empty(name);
    return props.live.isReachable(seat) ? name : say.away(name);
  }

  function whoseMove(): Text {
    const { state, waitingFor, isReachable } = props.live;
    if (props.view.isRace?.(state) && waitingFor().every(isReachable)) return say.race;
    return isMine() ? say.yourMove : say.waitingFor(joinNames(waitingFor().map(waitedOn)));
  }

  return (
    <button type="button" class={styles.line} onClick={() => props.onClick()}>
      <span class="spoken">{t(words.journal)}</span>
      <span class={styles.text} aria-live="polite">
        <Show when={props.live.waitingFor().length > 0}>
          <strong data-mine={isMine()}>{t(whoseMove())}</strong>{' '}
        </Show>
        {t(latest().length > 0 ? abridge(latest().map(({ text }) => text)) : say.nothingYet)}
      </span>
    </button>
  );
}

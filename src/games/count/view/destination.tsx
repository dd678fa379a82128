import type { JSX } from '@solidjs/web';
import { Show } from 'solid-js';
import { t } from '../../../ui/i18n/translate';
import ground from '../../../ui/board/ground.module.css';
import { placeName, terms } from '../i18n/terms';
import type { Place } from '../rules/space';
import styles from './field.module.css';
import type { Turn } from './turn';

/** Covers a lane or a cell while a place is being picked. One that is not lit says why, if tapped. */
export function Destination(props: { turn: Turn; place: Place }): JSX.Element {
  const isLit = (): boolean => props.turn.destinations().includes(props.place);
  return (
    <Show when={props.turn.destinations().length > 0}>
      <button
        type="button"
        class={`${styles.place} ${ground.lights}`}
        aria-label={t(terms.moveTo(placeName(props.turn.battle.state.space, props.place)))}
        data-light={isLit() ? 'reach' : undefined}
        data-next={isLit()}
        onClick={() => props.turn.playAt(props.place)}
      />
    </Show>
  );
}

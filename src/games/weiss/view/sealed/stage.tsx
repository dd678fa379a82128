import type { JSX } from '@solidjs/web';
import { For, Show } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { joinNames } from '../../../../engine/text';
import { placeNames, seatNames } from '../../i18n/terms';
import type { Card } from '../../rules/cards';
import { faceOf, type Player, type Ref } from '../../rules/state';
import { CENTRE, POSITIONS } from '../../rules/vocabulary';
import { Token } from '../cards/card';
import type { SideProps } from './chair';
import { Slot } from './slot';
import styles from './stage.module.css';
import { climaxTarget } from './taps';

/** One player's five positions. The opponent's are turned round, as across a table. */
export function Stage(props: SideProps): JSX.Element {
  const isMine = (): boolean => props.seat === props.chair.me();
  const area = (column: number, span: number, isCentre: boolean): string =>
    `${isCentre === isMine() ? 1 : 2} / ${isMine() ? column : 8 - column - span} / auto / span ${span}`;
  const zones = (): Player['zones'] => props.chair.state.players[props.seat].zones;
  const climaxRef = (): Ref => ({ seat: props.seat, card: zones().climax.at(-1) ?? -1 });
  const climax = (): Card | undefined => faceOf(props.chair.state, climaxRef());
  const target = (): (() => void) | undefined => climaxTarget(props.chair, props.seat);
  const studyClimax = (): unknown => props.chair.setPeek({ card: climaxRef() });

  return (
    <div class={styles.stage}>
      <For each={POSITIONS}>
        {(position) => {
          const isCentre = CENTRE.includes(position);
          const column = isCentre ? position * 2 + 1 : position * 2 - 4;
          return <Slot {...props} position={position} area={area(column, 2, isCentre)} />;
        }}
      </For>
      <Show when={climax() ?? target()}>
        <button
          type="button"
          class={styles.aside}
          style={{ 'grid-area': area(1, 1, false) }}
          data-target={!!target()}
          onClick={() => (target() ?? studyClimax)()}
        >
          <Show when={climax()} fallback={<b aria-hidden="true">CX</b>}>
            {(card) => <Token card={card()} />}
          </Show>
          <span class="spoken">
            {t(joinNames([placeNames.climax, climax()?.name ?? []].flat()))}
          </span>
        </button>
      </Show>
      <button
        type="button"
        class={styles.aside}
        style={{ 'grid-area': area(6, 1, false) }}
        data-active={props.chair.state.active === props.seat}
        onClick={() => props.chair.setPeek({ seat: props.seat, zone: 'memory' })}
      >
        <strong>{t(seatNames[props.seat])}</strong>{' '}
        <small class={{ spoken: zones().memory.length === 0 }}>
          {t(placeNames.memory)} {zones().memory.length}
        </small>
      </button>
    </div>
  );
}

import type { JSX } from '@solidjs/web';
import { For } from 'solid-js';
import type { Name } from '../../engine/text';
import { Button } from '../button';
import { Sheet } from '../sheet';

const apply = { en: 'Apply', ja: '適用する' };

/** The last button of a form that comes to one correction. */
export function ApplyButton(props: { disabled?: boolean; onClick: () => void }): JSX.Element {
  return <Button class="sticky" tone="primary" label={apply} {...props} />;
}

export const endTitle = { en: 'End the battle', ja: '戦闘を終了する' };

interface EndSheetProps<Side> {
  sides: readonly Side[];
  /** With no winner it is a draw. */
  verdictOf: (winner: Side | undefined) => Name;
  onEnd: (winner: Side | undefined) => void;
  onClose: () => void;
}

export function EndSheet<Side>(props: EndSheetProps<Side>): JSX.Element {
  return (
    <Sheet title={endTitle} onClose={props.onClose}>
      <For each={[...props.sides, undefined]}>
        {(winner) => <Button label={props.verdictOf(winner)} onClick={() => props.onEnd(winner)} />}
      </For>
    </Sheet>
  );
}

import type { JSX } from '@solidjs/web';
import { createSignal, Show } from 'solid-js';
import { Button } from '../button';
import { ChartColumn } from '../icons';
import { type BalanceProps, BalanceSheet, balanceTitle } from './balance-sheet';

/** For an editor: lets bots play what is being edited. */
export function BalanceButton(props: BalanceProps): JSX.Element {
  const [isOpen, setOpen] = createSignal(false);
  return (
    <>
      <Button label={balanceTitle} icon={<ChartColumn />} onClick={() => setOpen(true)} />
      <Show when={isOpen()}>
        <BalanceSheet {...props} onClose={() => setOpen(false)} />
      </Show>
    </>
  );
}

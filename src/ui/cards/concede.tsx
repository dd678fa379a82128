import type { JSX } from '@solidjs/web';
import { createSignal, Show } from 'solid-js';
import type { Text } from '../../engine/text';
import { Button } from '../button';
import { Confirm } from '../sheet';

const messages = {
  concede: { en: 'Concede', ja: '投了する' },
  question: { en: 'Concede this game?', ja: '投了しますか？' },
  loses: (side: Text): Text => ({
    en: `${side.en} loses at once.`,
    ja: `${side.ja}の敗北になります。`,
  }),
};

export function ConcedeButton(props: { side: Text; onConcede: () => void }): JSX.Element {
  const [asks, setAsks] = createSignal(false);
  return (
    <>
      <Button label={messages.concede} tone="danger" onClick={() => setAsks(true)} />
      <Show when={asks()}>
        <Confirm
          question={messages.question}
          detail={messages.loses(props.side)}
          action={messages.concede}
          onConfirm={props.onConcede}
          onClose={() => setAsks(false)}
        />
      </Show>
    </>
  );
}

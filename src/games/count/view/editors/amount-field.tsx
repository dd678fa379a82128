import type { JSX } from '@solidjs/web';
import { createSignal, Show } from 'solid-js';
import * as v from 'valibot';
import { t } from '../../../../ui/i18n/translate';
import { words } from '../../../../ui/i18n/words';
import { ariaState } from '../../../../ui/aria';
import { Button } from '../../../../ui/button';
import type { FieldProps } from '../../../../ui/fields';
import { DIGITS, Keypad } from '../../../../ui/keypad';
import { amountSchema } from '../../rules/cards';

const KEYS = [...DIGITS, 'D', '+', '-'];

const say = {
  none: { en: 'None', ja: 'なし' },
  unfinished: {
    en: 'Type a number, or dice such as 2D6+1.',
    ja: '数値か、2D6+1のようなダイスを入力します。',
  },
};

/** Dice on a keypad. The card keeps its amount until what is typed is one too, or is nothing. */
export function AmountField(props: FieldProps<string | undefined>): JSX.Element {
  const [typed, setTyped] = createSignal<string>();
  const [isUnfinished, setIsUnfinished] = createSignal(false);

  function type(text: string): void {
    const result = v.safeParse(amountSchema, text);
    setTyped(text);
    const isWhole = text === '' || result.success;
    setIsUnfinished(!isWhole);
    if (isWhole) props.onChange(result.success ? result.output : undefined);
  }

  function close(): void {
    setTyped(undefined);
    setIsUnfinished(false);
  }

  return (
    <div class="stack" role="group" aria-label={t(props.label)}>
      <div class="row">
        <span class="grow">{t(props.label)}</span>
        <Button
          label={(typed() ?? props.value) || say.none}
          tone={typed() === undefined ? undefined : 'primary'}
          style={{ 'min-width': '164px' }}
          aria-expanded={ariaState(typed() !== undefined)}
          onClick={() => (typed() === undefined ? setTyped(props.value ?? '') : close())}
        />
      </div>
      <Show when={typed() !== undefined}>
        <Keypad
          keys={KEYS}
          onKey={(key) => type(`${typed() ?? ''}${key}`.slice(0, 16))}
          onErase={() => type(typed()?.slice(0, -1) ?? '')}
        >
          <Button label={words.ok} tone="primary" disabled={isUnfinished()} onClick={close} />
        </Keypad>
        <p class="hint">{t(say.unfinished)}</p>
      </Show>
    </div>
  );
}

import type { JSX } from '@solidjs/web';
import { For } from 'solid-js';
import type { Query } from '../../content/kind';
import type { Text } from '../../engine/text';
import { t } from '../../ui/i18n/translate';
import { ariaState } from '../../ui/aria';
import { Button } from '../../ui/button';
import { Stepper } from '../../ui/stepper';

const orSet = ({ en, ja }: Text): Text => ({ en: `Or set ${en}`, ja: `${ja}を指定` });

interface AskProps {
  query: Query;
  value: object;
  isOpen: boolean;
  onAnswer: (changes: Record<string, number>) => void;
}

/** A number that a file left open: pick one of its candidates, or set it. */
export function Ask(props: AskProps): JSX.Element {
  const held = (field: string): number => Number(Reflect.get(props.value, field));
  const isPicked = (changes: Record<string, number>): boolean =>
    !props.isOpen && Object.entries(changes).every(([field, number]) => held(field) === number);
  const set = (number: number): void =>
    props.onAnswer(Object.fromEntries(props.query.fields.map((field) => [field, number])));

  return (
    <>
      <p>{t(props.query.text)}</p>
      <For each={props.query.options}>
        {({ label, changes }) => (
          <Button
            label={label}
            aria-pressed={ariaState(isPicked(changes))}
            onClick={() => props.onAnswer(changes)}
          />
        )}
      </For>
      <Stepper
        label={props.query.options.length > 0 ? orSet(props.query.label) : props.query.label}
        least={props.query.least}
        most={props.query.most}
        value={held(props.query.fields[0])}
        onChange={set}
      />
    </>
  );
}

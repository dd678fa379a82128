import type { JSX } from '@solidjs/web';
import { createSignal, For, Show } from 'solid-js';
import { en, ja, type Name, type Text } from '../../engine/text';
import { t } from '../i18n/translate';
import { Button } from '../button';
import { ArrowUp, X } from '../icons';
import type { EditorProps } from './editor';
import styles from './library.module.css';

const messages = {
  remove: (name: Name): Text => ({ en: `Remove ${en(name)}`, ja: `${ja(name)}を外す` }),
  raise: (name: Name): Text => ({ en: `Move ${en(name)} up`, ja: `${ja(name)}を上へ` }),
};

interface LineProps {
  title: Name;
  detail?: Name;
  icon?: JSX.Element;
  onClick: () => void;
}

/** A small thing to tap in a list. */
export function Line(props: LineProps): JSX.Element {
  return (
    <button type="button" class={styles.line} onClick={() => props.onClick()}>
      {props.icon}
      <span>
        <strong class="clip">{t(props.title)}</strong>{' '}
        <span class="hint">{t(props.detail ?? '')}</span>
      </span>
    </button>
  );
}

export interface PartProps<Part> extends EditorProps<Part> {
  onClose: () => void;
}

interface PartListProps<Part> extends EditorProps<Part[]> {
  label: Name;
  title: (part: Part) => Name;
  detail?: (part: Part) => Name;
  icon?: (part: Part) => JSX.Element;
  /** Whether the order matters, and so can be changed. */
  ordered?: boolean;
  /** Takes the place of `onChange` for a removal, where other things point into the list. */
  onRemove?: (index: number) => void;
  /** The sheet that a tap on a part opens. */
  sheet: (props: PartProps<Part>) => JSX.Element;
}

/** The parts of a thing, such as a character's cards: each can be opened or removed. */
export function PartList<Part>(props: PartListProps<Part>): JSX.Element {
  const [opened, setOpened] = createSignal(-1);
  const remove = (index: number): void =>
    props.onRemove ? props.onRemove(index) : props.onChange(props.value.toSpliced(index, 1));
  const raise = (part: Part, index: number): void =>
    props.onChange(props.value.toSpliced(index, 1).toSpliced(index - 1, 0, part));

  return (
    <>
      <h3>{t(props.label)}</h3>
      <ul class={styles.list} aria-label={t(props.label)}>
        <For keyed={false} each={props.value}>
          {(part, index) => (
            <li class={styles.entry}>
              <Line
                title={props.title(part())}
                detail={props.detail?.(part())}
                icon={props.icon?.(part())}
                onClick={() => setOpened(index)}
              />
              <Show when={props.ordered}>
                <Button
                  label={messages.raise(props.title(part()))}
                  icon={<ArrowUp />}
                  iconOnly
                  tone="quiet"
                  disabled={index === 0}
                  onClick={() => raise(part(), index)}
                />
              </Show>
              <Button
                label={messages.remove(props.title(part()))}
                icon={<X />}
                iconOnly
                tone="quiet"
                onClick={() => remove(index)}
              />
            </li>
          )}
        </For>
      </ul>
      <Show when={props.value[opened()]}>
        {(part) => (
          <props.sheet
            value={part()}
            onChange={(changed) => props.onChange(props.value.with(opened(), changed))}
            onClose={() => setOpened(-1)}
          />
        )}
      </Show>
    </>
  );
}

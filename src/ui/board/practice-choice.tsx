import type { JSX } from '@solidjs/web';
import { createEffect, createSignal, For } from 'solid-js';
import { itemAt } from '../../engine/lists';
import type { Name } from '../../engine/text';
import { t } from '../i18n/translate';

interface PracticeChoiceProps<Option, Setup> {
  label: Name;
  /** The first is chosen to begin with. */
  options: readonly Option[];
  setupOf: (option: Option) => Setup;
  practiseWith: (setup: () => Setup) => void;
}

/** What a practice battle is fought on. */
export function PracticeChoice<Option extends { name: Name }, Setup>(
  props: PracticeChoiceProps<Option, Setup>,
): JSX.Element {
  const [chosen, setChosen] = createSignal<Option>();
  const index = (): number =>
    Math.max(
      0,
      props.options.findIndex((one) => one === chosen()),
    );
  createEffect(
    () => ({ ...props, option: itemAt(props.options, index()) }),
    ({ practiseWith, setupOf, option }) => practiseWith(() => setupOf(option)),
  );

  return (
    <label class="row">
      <span class="hint" style={{ flex: 'none' }}>
        {t(props.label)}
      </span>
      <select
        class="grow clip"
        onChange={({ currentTarget }) =>
          setChosen(() => props.options[currentTarget.selectedIndex])
        }
      >
        <For each={props.options}>
          {(option, place) => <option selected={place() === index()}>{t(option.name)}</option>}
        </For>
      </select>
    </label>
  );
}

import type { JSX } from '@solidjs/web';
import type { Text } from '../engine/text';
import { t } from './i18n/translate';

/** An indeterminate progress bar, under the name of the work. */
export function Progress(props: { label: Text }): JSX.Element {
  return (
    <label>
      <span class="hint" role="status">
        {t(props.label)}
      </span>
      <progress />
    </label>
  );
}

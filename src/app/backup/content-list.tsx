import type { JSX } from '@solidjs/web';
import { For } from 'solid-js';
import type { Text } from '../../engine/text';
import { t } from '../../ui/i18n/translate';

const labels = {
  battles: { en: 'Battles', ja: '戦闘' },
  tables: { en: 'Tables', ja: '卓' },
  libraryItems: { en: 'Library items', ja: 'ライブラリの項目' },
  settings: { en: 'Settings', ja: '設定' },
};

type Category = keyof typeof labels;

/** One row for each category that has a count. */
export function ContentList(props: {
  counts: Partial<Record<Category, number | Text>>;
}): JSX.Element {
  const formatCount = (count: number | Text = 0): string =>
    typeof count === 'number' ? String(count) : t(count);
  return (
    <ul>
      <For each={Object.keys(props.counts) as Category[]}>
        {(category) => (
          <li class="row">
            <span class="grow">{t(labels[category])}</span>{' '}
            <strong>{formatCount(props.counts[category])}</strong>
          </li>
        )}
      </For>
    </ul>
  );
}

import type { JSX } from '@solidjs/web';
import { t } from '../../../ui/i18n/translate';
import { type Figure, Token } from '../../../ui/board/token';
import type { Name } from '../../../engine/text';
import styles from './cards.module.css';

interface MemberRowProps {
  of: Figure;
  detail: Name;
  aside?: Name;
  out?: boolean;
  onClick: () => void;
}

/** A character in a list. */
export function MemberRow(props: MemberRowProps): JSX.Element {
  return (
    <li>
      <button
        type="button"
        class={styles.member}
        data-out={props.out}
        onClick={() => props.onClick()}
      >
        <Token of={props.of} size={34} />
        <span class={styles.lines}>
          <strong class="clip">{t(props.of.name)}</strong>{' '}
          <span class="clip hint">{t(props.detail)}</span>
        </span>{' '}
        <span class="hint">{t(props.aside ?? '')}</span>
      </button>
    </li>
  );
}

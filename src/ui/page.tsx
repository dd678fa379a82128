import { useNavigate } from '@solidjs/router';
import type { JSX } from '@solidjs/web';
import type { Name } from '../engine/text';
import { t } from './i18n/translate';
import { words } from './i18n/words';
import { Button } from './button';
import { ChevronLeft } from './icons';
import styles from './page.module.css';

/** Leads home, unless told where else. */
export function BackButton(props: { to?: string }): JSX.Element {
  const navigate = useNavigate();
  return (
    <Button
      label={props.to ? words.back : words.home}
      icon={<ChevronLeft />}
      iconOnly
      tone="quiet"
      onClick={() => navigate(props.to ?? '/')}
    />
  );
}

export interface PageProps {
  title: Name;
  /** Where the back button leads, if not home. */
  back?: string;
  /** Buttons at the end of the heading's row. */
  actions?: JSX.Element;
  style?: JSX.CSSProperties;
  children: JSX.Element;
}

/** Any scrolling screen outside a battle, with the way back. */
export function Page(props: PageProps): JSX.Element {
  return (
    <main class={`stack ${styles.page}`} style={props.style}>
      <header class="row">
        <BackButton to={props.back} />
        <h1 class="grow">{t(props.title)}</h1>
        {props.actions}
      </header>
      {props.children}
    </main>
  );
}

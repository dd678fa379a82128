import { dynamic, type JSX } from '@solidjs/web';
import { createMemo, createSignal, Show } from 'solid-js';
import type { LiveTable } from '../battle/live-table';
import { t } from '../../ui/i18n/translate';
import { words } from '../../ui/i18n/words';
import { UserPlus as Plus, Users, WifiOff } from '../../ui/icons';
import { PhonesSheet, phonesTitle } from './phones-sheet';
import { listReachable } from '../../transport/mesh';
import styles from './status.module.css';
import { summarise } from './summary';

interface ConnectionStatusProps {
  live: LiveTable;
  onInvite: () => void;
  onSeats: () => void;
}

/** In the bar: how many phones are in reach, and how far this phone's actions have got. */
export function ConnectionStatus(props: ConnectionStatusProps): JSX.Element {
  const [isOpen, setOpen] = createSignal(false);
  const known = (): number => props.live.session.net.peers.length + 1;
  const inReach = (): number => listReachable(props.live.session.net.peers).length + 1;
  const summary = createMemo(() =>
    summarise(props.live.session.saveState(), props.live.session.net),
  );
  const isAlone = (): boolean => known() === 1;
  const count = (): string => `${inReach()}/${known()}`;

  const Icon = dynamic(() => (isAlone() ? Plus : inReach() < known() ? WifiOff : Users));
  return (
    <>
      <button
        type="button"
        class={styles.status}
        data-missing={inReach() < known()}
        aria-description={t(summary().text)}
        onClick={() => (isAlone() ? props.onInvite() : setOpen(true))}
      >
        <strong aria-hidden="true">
          <Icon />
          {isAlone() ? t(words.invite) : count()}
        </strong>
        <small aria-hidden="true" data-tone={summary().tone}>
          {t(summary().text)}
        </small>
        <span class="spoken">{isAlone() ? t(words.invite) : `${t(phonesTitle)}: ${count()}`}</span>
      </button>
      <Show when={isOpen() && props.live.session.group()}>
        {(group) => <PhonesSheet {...props} group={group()} onClose={() => setOpen(false)} />}
      </Show>
    </>
  );
}

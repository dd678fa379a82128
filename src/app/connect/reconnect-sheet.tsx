import type { JSX } from '@solidjs/web';
import { createEffect, createSignal, onCleanup, untrack } from 'solid-js';
import type { GroupSession } from '../../client/group-session';
import { TICK_MS } from '../../transport/limits';
import { words } from '../../ui/i18n/words';
import { toast } from '../../ui/toast';
import { trackGroup } from '../table/sessions';
import { PairingSheet } from './invite-sheet';
import type { OneScan } from './pairing-flow';

const messages = {
  reconnected: { en: 'Reconnected.', ja: '再接続しました。' },
};

/** Pairing between members. Its first code suffices when the phone that scans it has stayed up. */
export function ReconnectSheet(props: { group: GroupSession; onClose: () => void }): JSX.Element {
  const group = untrack(() => props.group);
  const { rejoiner } = group;
  const [answers, setAnswers] = createSignal(rejoiner?.listAnswers() ?? [], {
    equals: (a, b) => JSON.stringify(a) === JSON.stringify(b),
  });
  rejoiner?.resetBackoff();
  onCleanup(group.mesh.platform.every(TICK_MS, () => setAnswers(rejoiner?.listAnswers() ?? [])));

  let isFinished = false;
  function finish(): void {
    if (isFinished) return;
    isFinished = true;
    props.onClose();
    toast(messages.reconnected);
  }

  // A phone can come back with no scan, and the one whose code is scanned gets no other signal.
  const listAway = (): string[] =>
    trackGroup(group)
      .mesh.status.peers.filter(({ route }) => route === 'away')
      .map(({ device }) => device);
  createEffect(
    () => ({ away: listAway(), answered: answers().map(({ device }) => device) }),
    ({ away }, previous) => {
      const returned = previous?.away.filter((device) => !away.includes(device)) ?? [];
      const isAwaited = (device: string): boolean | undefined =>
        away.length === 0 || previous?.answered.includes(device);
      if (returned.some(isAwaited)) untrack(finish);
    },
  );

  const oneScan: OneScan | undefined = rejoiner && {
    listScanners: () =>
      group.members.filter((member) => answers().some(({ device }) => device === member.device)),
    extendCode: (code) => rejoiner.extendCode(code, answers()),
    acceptCode: (code) => rejoiner.acceptCode(code),
    onRejoined: finish,
  };
  return <PairingSheet {...props} title={words.reconnect} oneScan={oneScan} />;
}

import type { JSX } from '@solidjs/web';
import { createEffect, createSignal, lazy, Loading, Show } from 'solid-js';
import type { GroupSession } from '../../client/group-session';
import type { Text } from '../../engine/text';
import { queryHost } from '../../transport/host';
import { type Invitation, makeInvitationLink } from '../../transport/invitation';
import { trackGroup } from '../table/sessions';
import { t } from '../../ui/i18n/translate';
import { words } from '../../ui/i18n/words';
import { preferences } from '../../ui/preferences';
import { Button } from '../../ui/button';
import { Sheet } from '../../ui/sheet';
import { toast } from '../../ui/toast';
import { CopyField, QrCode } from './code';
import type { OneScan } from './pairing-flow';

const Pairing = lazy(() => import('./pairing'));

export const pairByQr = { en: 'Pair by QR', ja: 'QRでペアリング' };

const say = {
  scan: {
    en: 'Friends scan this with their camera, or open the link.',
    ja: 'カメラで読み取るか、リンクを開いてもらいます。',
  },
  link: { en: 'Invitation link', ja: '招待リンク' },
  secret: {
    en: 'Anyone who has it can join this table, and open its battles.',
    ja: 'このリンクを知っている人はだれでも卓に参加し、その戦闘を開けます。',
  },
  pairing: {
    en: 'Or with no server: two scans, on one Wi-Fi.',
    ja: '同じWi-Fiなら、サーバーなしでも2回の読み取りでつながります。',
  },
  paired: { en: 'The phones are paired.', ja: 'ペアリングしました。' },
};

interface GroupSheetProps {
  group: GroupSession;
  onClose: () => void;
}

/** Offers the link where an endpoint answers, and pairing where none does. */
export function InviteSheet(props: GroupSheetProps): JSX.Element {
  const [isPairing, setPairing] = createSignal(false);
  // One way only: an endpoint that comes back must not pull a code away from under a camera.
  createEffect(
    () => trackGroup(props.group).mesh.status.room,
    (room) => {
      if (room === 'unavailable') setPairing(true);
    },
  );
  return (
    <Show when={!isPairing()} fallback={<PairingSheet {...props} title={words.invite} />}>
      <Sheet title={words.invite} onClose={props.onClose}>
        <InvitationLink group={props.group} />
        <div class="row">
          <p class="grow hint">{t(say.pairing)}</p>
          <Button label={pairByQr} onClick={() => setPairing(true)} />
        </div>
      </Sheet>
    </Show>
  );
}

export function PairingSheet(
  props: GroupSheetProps & { title: Text; oneScan?: OneScan | undefined },
): JSX.Element {
  return (
    <Sheet title={props.title} onClose={props.onClose}>
      <Loading>
        <Pairing
          invitation={getSharedInvitation(props.group)}
          oneScan={props.oneScan}
          onPaired={(channel, invitation) => {
            props.group.acceptInvitation(invitation);
            props.group.mesh.adopt(channel);
            props.onClose();
            toast(say.paired);
          }}
        />
      </Loading>
    </Sheet>
  );
}

/** Tells the invited phone where this one listens. */
const getSharedInvitation = ({ invitation }: GroupSession): Invitation => ({
  ...invitation,
  signalling: preferences.net.signalling || invitation.signalling,
});

function InvitationLink(props: { group: GroupSession }): JSX.Element {
  const [address, setAddress] = createSignal<string>();
  void queryHost().then((host) => setAddress(host.address));
  const link = (): string | undefined => {
    // A link that no endpoint serves would give way to a pairing code under a guest's camera.
    const known = trackGroup(props.group).mesh.status.room === 'open' ? address() : undefined;
    return known && makeInvitationLink(getSharedInvitation(props.group), known);
  };
  return (
    <>
      <p>{t(say.scan)}</p>
      <QrCode text={link()} />
      <Show when={link()}>{(text) => <CopyField label={say.link} text={text()} />}</Show>
      <p class="hint">{t(say.secret)}</p>
    </>
  );
}

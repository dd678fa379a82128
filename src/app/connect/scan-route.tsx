import { useNavigate } from '@solidjs/router';
import type { JSX } from '@solidjs/web';
import { type Invitation, getInvitationPath } from '../../transport/invitation';
import type { Channel } from '../../transport/platform';
import { words } from '../../ui/i18n/words';
import { Page } from '../../ui/page';
import { toastError } from '../../ui/toast';
import { getArrivalPath } from '../table/battle-offers';
import { sessions } from '../table/sessions';
import Pairing from './pairing';

/** Joining from the home screen, by a pairing code or by an invitation's QR code. */
export default function ScanRoute(): JSX.Element {
  const navigate = useNavigate();
  async function join(invitation: Invitation, channel: Channel): Promise<void> {
    const group = await sessions.acceptInvitation(invitation);
    group.mesh.adopt(channel);
    navigate(getArrivalPath(group), { replace: true });
  }
  return (
    <Page title={words.joinTable}>
      <Pairing
        onInvitation={(invitation) => navigate(getInvitationPath(invitation), { replace: true })}
        onPaired={(channel, invitation) => void join(invitation, channel).catch(toastError)}
      />
    </Page>
  );
}

import { useNavigate, useParams } from '@solidjs/router';
import type { JSX } from '@solidjs/web';
import { createMemo, onSettled, Show } from 'solid-js';
import { Problem } from '../../engine/text';
import { parseInvitation } from '../../transport/invitation';
import { getArrivalPath } from '../table/battle-offers';
import { sessions } from '../table/sessions';

const cutOff = {
  en: 'This invitation is cut off. Ask for the link again, or scan its QR code.',
  ja: '招待リンクが途中で切れています。もう一度送ってもらうか、QRコードを読み取ってください。',
};

async function accept(link: string): Promise<string> {
  const invitation = parseInvitation(link);
  if (!invitation) throw new Problem(cutOff);
  return getArrivalPath(await sessions.acceptInvitation(invitation));
}

/** Keeps an invitation, and takes its secret out of the address bar. */
export default function JoinRoute(): JSX.Element {
  const params = useParams<{ invitation: string }>();
  const navigate = useNavigate();
  // Rendered, since only then does a failure reach the error screen.
  const path = createMemo(() => accept(params.invitation));
  function goTo(to: string): undefined {
    onSettled(() => navigate(to, { replace: true }));
  }
  return (
    <Show when={path()} keyed>
      {goTo}
    </Show>
  );
}

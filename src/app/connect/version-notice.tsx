import type { JSX } from '@solidjs/web';
import { Show } from 'solid-js';
import type { Peer } from '../../transport/mesh';
import { Notice } from '../../ui/notice';
import { pairingProblems } from './pairing-problems';

export function VersionNotice(props: { peers: readonly Peer[] }): JSX.Element {
  return (
    <Show when={props.peers.find((peer) => peer.mustUpdate)?.mustUpdate}>
      {(who) => <Notice text={pairingProblems[`${who()}-must-update`]} tone="bad" />}
    </Show>
  );
}

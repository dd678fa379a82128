import type { JSX } from '@solidjs/web';
import { createSignal, Show } from 'solid-js';
import type { Text } from '../../engine/text';
import { hasWebRtc } from '../../transport/browser';
import { Notice } from '../../ui/notice';

const messages = {
  noWebRtc: {
    en: 'This browser has no WebRTC, so it cannot connect to other phones. In Lockdown Mode, exclude this site. Playing on this phone alone still works.',
    ja: 'このブラウザーはWebRTCを使えないため、他の端末と接続できません。ロックダウンモードの場合は、このサイトを除外してください。この端末1台でのプレイはできます。',
  },
  localNetworkDenied: {
    en: 'This site’s “Local network” permission is blocked, which can keep phones apart. Allow it in the browser’s site settings, and start again.',
    ja: 'このサイトの「ローカル ネットワーク」の権限がブロックされているため、端末どうしが通信できないことがあります。ブラウザーのサイト設定で許可し、やり直してください。',
  },
};

/** Chrome 145 renamed the permission. A browser that knows neither name rejects both queries. */
const PERMISSION_NAMES = ['local-network', 'local-network-access'] as unknown as PermissionName[];

const [isLocalNetworkDenied, setLocalNetworkDenied] = createSignal(false);

Promise.any(PERMISSION_NAMES.map(async (name) => navigator.permissions.query({ name }))).then(
  (status) => {
    const update = (): void => void setLocalNetworkDenied(status.state === 'denied');
    status.onchange = update;
    update();
  },
  () => undefined,
);

/** Why phones do not reach each other: a refused permission, or else the `usual` causes. */
export const explainUnreachable = (usual: Text): Text =>
  isLocalNetworkDenied() ? messages.localNetworkDenied : usual;

export function WebRtcNotice(): JSX.Element {
  return (
    <Show when={!hasWebRtc()}>
      <Notice text={messages.noWebRtc} tone="bad" />
    </Show>
  );
}

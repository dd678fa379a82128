import type { JSX } from '@solidjs/web';
import { createSignal, Show } from 'solid-js';
import type { GroupSession } from '../../client/group-session';
import { trackGroup } from '../table/sessions';
import { t } from '../../ui/i18n/translate';
import { hasWebRtc } from '../../transport/browser';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { createLasted } from './lasted';
import { pairByQr, PairingSheet } from './invite-sheet';
import { listReachable, type MeshStatus } from '../../transport/mesh';
import { explainUnreachable, WebRtcNotice } from './obstacles';
import { RefusalNotice } from './refusal-notice';
import { VersionNotice } from './version-notice';
import { Waiting } from './waiting';

const SLOW_MS = 12_000;

const say = {
  title: { en: 'Joining', ja: '参加しています' },
  searching: { en: 'Looking for the table…', ja: '卓を探しています…' },
  receiving: { en: 'Receiving the battle…', ja: '戦闘を受信しています…' },
  slow: {
    en: 'Nobody answers. Someone at the table must have Entaku open, on the same Wi-Fi or hotspot as this phone. Guest Wi-Fi and VPNs often keep phones apart.',
    ja: '応答がありません。卓のだれかが円卓を開いていて、この端末と同じWi-Fiかテザリングにつながっている必要があります。ゲスト用Wi-FiやVPNでは通信できないことがあります。',
  },
  notHere: {
    en: 'None of the phones in reach has this battle. It opens once one that has it connects.',
    ja: '接続中の端末にはこの戦闘がありません。持っている端末がつながると開きます。',
  },
  unavailable: {
    en: 'No server answers, so a link alone cannot find the table. Pair with any phone at the table instead.',
    ja: 'サーバーが応答しないため、リンクだけでは卓を見つけられません。卓のどれかの端末とペアリングしてください。',
  },
};

/** Shown until the table, or one of its battles, has arrived from another phone. */
export function JoinScreen(props: { group: GroupSession; children?: JSX.Element }): JSX.Element {
  const getStatus = (): MeshStatus => trackGroup(props.group).mesh.status;
  const [isPairing, setPairing] = createSignal(false);
  const isAlone = (): boolean => listReachable(getStatus().peers).length === 0;
  const isSlow = createLasted(isAlone, SLOW_MS);
  const isUnanswered = createLasted(() => !isAlone(), SLOW_MS);
  // A phone that has just paired is alone for a moment too.
  const hasNoWay = createLasted(() => isAlone() && getStatus().room === 'unavailable', 1000);
  return (
    <Page title={say.title}>
      <Show when={hasWebRtc()} fallback={<WebRtcNotice />}>
        <Waiting text={isAlone() ? say.searching : say.receiving} />
      </Show>
      <Show when={getStatus().receiving}>
        {(progress) => (
          <progress aria-label={t(say.receiving)} value={progress().done} max={progress().total} />
        )}
      </Show>
      <VersionNotice peers={getStatus().peers} />
      <RefusalNotice group={props.group} />
      <Show when={!isAlone() && !getStatus().receiving && isUnanswered()}>
        <Notice text={say.notHere} />
      </Show>
      <Show when={(hasNoWay() || isSlow()) && !getStatus().isRefused && hasWebRtc()}>
        <Notice text={hasNoWay() ? say.unavailable : explainUnreachable(say.slow)}>
          <Button label={pairByQr} tone="primary" onClick={() => setPairing(true)} />
        </Notice>
      </Show>
      <Show when={isSlow() || getStatus().isRefused}>{props.children}</Show>
      <Show when={isPairing()}>
        <PairingSheet title={pairByQr} group={props.group} onClose={() => setPairing(false)} />
      </Show>
    </Page>
  );
}

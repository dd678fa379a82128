import type { JSX } from '@solidjs/web';
import { createEffect, createMemo, Match, Show, Switch, untrack } from 'solid-js';
import type { Text } from '../../engine/text';
import { type Invitation, parseInvitation } from '../../transport/invitation';
import { hasWebRtc } from '../../transport/browser';
import type { Channel } from '../../transport/platform';
import { createRtcDialer } from '../../transport/rtc';
import { t } from '../../ui/i18n/translate';
import { netSettings } from '../../ui/preferences';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { type Camera, useCamera } from './camera';
import { CopyField, PasteField, QrCode } from './code';
import { Disclosure } from './disclosure';
import { createLasted } from './lasted';
import { explainUnreachable, WebRtcNotice } from './obstacles';
import { createPairingFlow, type OneScan } from './pairing-flow';
import styles from './pairing.module.css';
import { Scanner } from './scanner';
import { Waiting } from './waiting';

const SLOW_MS = 25_000;

const formatList = (language: string, names: string[]): string =>
  new Intl.ListFormat(language, { type: 'disjunction' }).format(names);

const say = {
  show: {
    en: 'The other phone scans this, from Join a table or Reconnect.',
    ja: '相手の端末の「卓に参加」か「再接続」で、これを読み取ります。',
  },
  scanBack: {
    en: 'Then scan the code that it shows.',
    ja: '次に、相手の画面のコードを読み取ります。',
  },
  showOnce: (names: string[]): Text => ({
    en: `One scan is enough. On ${names.length > 0 ? `the phone of ${formatList('en', names)}` : 'a phone that stayed on'}, tap Reconnect and scan this.`,
    ja: `読み取りは1回で済みます。${names.length > 0 ? `${formatList('ja', names)}の端末` : 'つながったままの端末'}で「再接続」を押し、これを読み取ります。`,
  }),
  scanBackIfShown: {
    en: 'If that phone then shows a code, scan it.',
    ja: '相手の画面に次のコードが出たら、読み取ります。',
  },
  scan: {
    en: 'Someone at the table taps Invite. Scan the code on their screen.',
    ja: '卓のだれかに「招待」を押してもらい、その画面のコードを読み取ります。',
  },
  showBack: {
    en: 'Now let them scan this code.',
    ja: '今度は、このコードを読み取ってもらいます。',
  },
  slow: {
    en: 'Scanned already? Then the phones cannot reach each other. Put both on one Wi-Fi or hotspot, and start again.',
    ja: '読み取り済みなら、端末どうしが通信できていません。同じWi-Fiかテザリングにつないで、やり直してください。',
  },
  asking: {
    en: 'Allow the camera, to scan a code.',
    ja: 'コードを読み取るため、カメラを許可してください。',
  },
  goWithout: { en: 'Go on without a camera', ja: 'カメラなしで続ける' },
  byText: { en: 'Copy and paste instead', ja: 'コピーと貼り付けで行う' },
  ownCode: { en: 'This phone’s code', ja: 'この端末のコード' },
  connecting: { en: 'Connecting…', ja: '接続しています…' },
  again: { en: 'Start again', ja: '最初から' },
};

const withoutCamera: Partial<Record<Camera['state'], Text>> = {
  refused: {
    en: 'The camera is blocked. Allow it in this site’s settings, or copy and paste the codes.',
    ja: 'カメラが許可されていません。サイトの設定で許可するか、コードをコピーして貼り付けてください。',
  },
  missing: {
    en: 'No camera is free. Close other apps that use it, or copy and paste the codes.',
    ja: 'カメラを使えません。使用中のアプリを閉じるか、コードをコピーして貼り付けてください。',
  },
};

export interface PairingProps {
  /** The open table's, if there is one. */
  invitation?: Invitation;
  oneScan?: OneScan | undefined;
  onPaired: (channel: Channel, invitation: Invitation) => void;
  /** Lets the scanner take an invitation link too. */
  onInvitation?: (invitation: Invitation) => void;
}

/** Guides one phone through the two scans. */
export default function Pairing(props: PairingProps): JSX.Element {
  const { invitation, oneScan, onPaired, onInvitation } = untrack(() => ({ ...props }));
  const { camera, goWithout } = useCamera();
  const flow = createPairingFlow({
    dialer: createRtcDialer(netSettings),
    invitation,
    oneScan,
    onPaired,
  });
  const shownCode = createMemo(() => {
    const { code } = flow.step();
    return code && oneScan ? oneScan.extendCode(code) : code;
  });
  const scanners = createMemo(() => oneScan?.listScanners() ?? []);
  const getFirstStep = (): Text => {
    if (scanners().length === 0) return invitation ? say.show : say.scan;
    return say.showOnce(
      scanners()
        .map(({ name }) => name?.text ?? '')
        .filter(Boolean),
    );
  };
  const isAsking = createMemo(() => camera().state === 'asking');
  createEffect(isAsking, (asking) => {
    if (!asking) flow.start();
  });
  const isSlow = createLasted(() => flow.step().name === 'answering', SLOW_MS);

  function take(text: string): void {
    const linked = parseInvitation(text);
    if (linked && onInvitation) onInvitation(linked);
    else flow.take(text);
  }

  const Lens = (): JSX.Element => (
    <Show
      when={camera().stream}
      keyed
      fallback={
        <Show when={withoutCamera[camera().state]}>{(why) => <Notice text={why()} />}</Show>
      }
    >
      {(stream) => <Scanner stream={stream} onCode={take} />}
    </Show>
  );

  const ByText = (own: { children?: JSX.Element }): JSX.Element => (
    <Disclosure title={say.byText} open={!camera().stream}>
      <Show when={shownCode()}>{(code) => <CopyField label={say.ownCode} text={code()} />}</Show>
      {own.children}
    </Disclosure>
  );

  return (
    <Switch>
      <Match when={isAsking()}>
        <Waiting text={say.asking} />
        <Button label={say.goWithout} onClick={goWithout} />
      </Match>
      <Match when={flow.step().name === 'connecting'}>
        <Waiting text={say.connecting} />
      </Match>
      <Match when={flow.step().name === 'answering'}>
        <Step number={2} text={say.showBack} />
        <QrCode text={flow.step().code} />
        <Show when={isSlow()}>
          <Notice text={explainUnreachable(say.slow)} />
        </Show>
        <ByText />
        <Button label={say.again} onClick={flow.start} />
      </Match>
      <Match when={flow.step().name === 'scanning'}>
        <WebRtcNotice />
        <Show when={hasWebRtc() && flow.problem()} keyed>
          {(problem) => (
            <Notice text={problem} tone="bad" urgent>
              <Show when={invitation && !flow.step().code}>
                <Button label={say.again} onClick={flow.start} />
              </Show>
            </Notice>
          )}
        </Show>
        <Step number={1} text={getFirstStep()} />
        <Show when={invitation} fallback={<Lens />}>
          <QrCode text={shownCode()} />
          <div class={styles.beside}>
            <Show when={camera().stream}>
              <Step number={2} text={scanners().length > 0 ? say.scanBackIfShown : say.scanBack} />
            </Show>
            <Lens />
          </div>
        </Show>
        <ByText>
          <PasteField onCode={take} />
        </ByText>
      </Match>
    </Switch>
  );
}

function Step(props: { number: number; text: Text }): JSX.Element {
  return (
    <p class={styles.step} role="status">
      <b>{props.number}</b>
      {t(props.text)}
    </p>
  );
}

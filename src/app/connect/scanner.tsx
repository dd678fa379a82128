import { QRCanvas } from 'qr/dom.js';
import type { JSX } from '@solidjs/web';
import { onCleanup, untrack } from 'solid-js';
import { t } from '../../ui/i18n/translate';
import styles from './pairing.module.css';

const LOOK_MS = 120;
/** A code that stays in view is reported again only after this long. */
const REPEAT_MS = 4000;

const viewfinder = { en: 'Camera', ja: 'カメラ' };

interface ScannerProps {
  stream: MediaStream;
  onCode: (text: string) => void;
}

export function Scanner(props: ScannerProps): JSX.Element {
  const reader = new QRCanvas();
  // Not from JSX: WebKit never plays a stream given to a clone that is still in its template's document.
  const video = Object.assign(document.createElement('video'), {
    srcObject: untrack(() => props.stream),
    ...{ muted: true, autoplay: true, playsInline: true },
    ariaLabel: untrack(() => t(viewfinder)),
  });
  let last = { text: '', at: 0 };

  function look(): void {
    if (!video.videoWidth) return;
    const text = reader.drawImage(video, video.videoHeight, video.videoWidth);
    const at = performance.now();
    if (typeof text !== 'string' || (text === last.text && at - last.at < REPEAT_MS)) return;
    last = { text, at };
    props.onCode(text);
  }

  const timer = setInterval(look, LOOK_MS);
  onCleanup(() => clearInterval(timer));

  return <div class={styles.viewfinder}>{video}</div>;
}

import type { JSX } from '@solidjs/web';
import { createEffect, createSignal } from 'solid-js';
import { t } from '../../ui/i18n/translate';
import { Button } from '../../ui/button';
import { scheduleTimeout } from '../../ui/delay';
import { Pause, Play, StepBack, StepForward } from '../../ui/icons';
import type { Projector } from './projector';
import styles from './theatre.module.css';

const PACE_MS = 1200;

const say = {
  step: { en: 'Step', ja: '手順' },
  back: { en: 'Step back', ja: '1手戻る' },
  forward: { en: 'Step forward', ja: '1手進む' },
  play: { en: 'Play', ja: '再生' },
  pause: { en: 'Pause', ja: '一時停止' },
};

export function Scrubber(props: { projector: Projector }): JSX.Element {
  const [isPlaying, setPlaying] = createSignal(false);
  const at = (): number => props.projector.reel().at;
  const last = (): number => props.projector.reel().last;

  function seek(stop: number): void {
    setPlaying(false);
    props.projector.seek(stop);
  }

  function toggle(): void {
    if (at() === last()) props.projector.seek(0);
    setPlaying(!isPlaying());
  }

  createEffect(
    () => ({ stop: at(), isLast: at() === last(), plays: isPlaying() }),
    ({ stop, isLast, plays }) => {
      if (isLast) setPlaying(false);
      return plays && !isLast
        ? scheduleTimeout(PACE_MS, () => props.projector.seek(stop + 1))
        : undefined;
    },
  );

  return (
    <div class={styles.scrubber}>
      <Button
        label={isPlaying() ? say.pause : say.play}
        icon={isPlaying() ? <Pause /> : <Play />}
        iconOnly
        disabled={last() === 0}
        onClick={toggle}
      />
      <div class="grow">
        <input
          type="range"
          max={last()}
          value={at()}
          aria-label={t(say.step)}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
        <small aria-hidden="true">
          {at()} / {last()}
        </small>
      </div>
      <Button
        label={say.back}
        icon={<StepBack />}
        iconOnly
        disabled={at() === 0}
        onClick={() => seek(at() - 1)}
      />
      <Button
        label={say.forward}
        icon={<StepForward />}
        iconOnly
        tone="primary"
        disabled={at() === last()}
        onClick={() => seek(at() + 1)}
      />
    </div>
  );
}

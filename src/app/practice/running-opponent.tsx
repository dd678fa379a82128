import type { JSX } from '@solidjs/web';
import { createEffect, createSignal, Show, untrack } from 'solid-js';
import type { Practice } from '../../storage/records';
import type { LiveTable } from '../battle/live-table';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { connectWorker } from '../../ui/worker';
import { playOpponent } from './opponent';
import type { SearchMove } from './search.worker';
import workerUrl from './search.worker?worker&url';

const say = {
  failed: {
    en: 'The computer could not move. Try again, or undo your last move.',
    ja: 'コンピューターが行動できませんでした。再試行するか、直前の操作を取り消してください。',
  },
  retry: { en: 'Try again', ja: '再試行' },
};

/** Runs the computer's side for as long as it is rendered. It shows only if that fails. */
export function RunningOpponent(props: { live: LiveTable; practice: Practice }): JSX.Element {
  const { live, practice } = untrack(() => ({ ...props }));
  const [hasFailed, setFailed] = createSignal(false);
  live.onChange(() => setFailed(false));
  createEffect(hasFailed, (failed) => {
    if (failed) return undefined;
    const worker = connectWorker<SearchMove>(new Worker(workerUrl, { type: 'module' }));
    const stop = new AbortController();
    const now = (): number => live.now();
    playOpponent({
      table: untrack(live.table),
      practice,
      searchMove: worker.call,
      now,
      signal: stop.signal,
    }).catch((error: unknown) => {
      console.error(error);
      setFailed(true);
    });
    return () => {
      stop.abort();
      worker.terminate();
    };
  });
  return (
    <Show when={hasFailed()}>
      <Notice text={say.failed} tone="bad">
        <Button label={say.retry} onClick={() => setFailed(false)} />
      </Notice>
    </Show>
  );
}

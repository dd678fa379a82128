import type { JSX } from '@solidjs/web';
import { createEffect, Show } from 'solid-js';
import { keepCheckpoints, lookForUpdate, update, updateIsWaiting } from '../updates';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { toast } from '../../ui/toast';

const say = {
  ready: { en: 'A new version is ready.', ja: '新しいバージョンがあります。' },
  update: { en: 'Update', ja: '更新する' },
  inBattle: {
    en: 'A battle is open in another tab. Leave it first.',
    ja: '別のタブで戦闘を開いています。先にそちらを閉じてください。',
  },
};

/** Only the home screen shows this, so nothing asks for a reload in a battle. */
export function UpdatePrompt(): JSX.Element {
  lookForUpdate();
  // The new version also takes over unasked, once every tab has been closed.
  createEffect(updateIsWaiting, (isWaiting) => {
    if (isWaiting) void keepCheckpoints();
  });

  async function accept(): Promise<void> {
    if ((await update()) === 'in a battle') toast(say.inBattle);
  }

  return (
    <Show when={updateIsWaiting()}>
      <Notice text={say.ready}>
        <Button label={say.update} tone="primary" onClick={() => void accept()} />
      </Notice>
    </Show>
  );
}

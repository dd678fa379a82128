import type { JSX } from '@solidjs/web';
import { createSignal, For, onSettled, Show, untrack } from 'solid-js';
import { en, ja, joinNames, type Name, type Text } from '../../engine/text';
import type { Motion } from '../../engine/timeline/standing';
import { createCheckpoint } from '../../engine/timeline/checkpoint';
import { StorageUnavailableError } from '../../storage/object-store';
import type { RejectedAction } from '../../client/rejection-tracker';
import { words } from '../../ui/i18n/words';
import { Button } from '../../ui/button';
import { vibrate } from '../../ui/haptics';
import { Notice } from '../../ui/notice';
import { saveBattleFile } from './files';
import { type LiveTable, told } from './live-table';
import { describeSaveError } from './save-error';

const say = {
  agree: { en: 'Agree', ja: '同意する' },
  decline: { en: 'Say no', ja: '断る' },
  withdraw: { en: 'Withdraw', ja: '取り下げる' },
  awaiting: (who: Name): Text => ({
    en: `Waiting for consent from ${en(who)}.`,
    ja: `${ja(who)}の同意を待っています。`,
  }),
  disagree: {
    en: 'The phones disagree about this battle! Reload on each, and if that fails, save a file and report it.',
    ja: '端末どうしで戦闘の状態が食い違っています！ 各端末で再読み込みし、直らなければファイルに保存して報告してください。',
  },
  rejected: (actions: RejectedAction[]): Text => ({
    en: [
      'This did not count:',
      ...actions.map(({ what, why }) => `• ${what?.en ?? ''} ${why.en}`),
    ].join('\n'),
    ja: [
      '次の操作は無効になりました：',
      ...actions.map(({ what, why }) => `・${what?.ja ?? ''}${why.ja}`),
    ].join('\n'),
  }),
};

/** What needs this player's attention, above the board. None of it blocks play. */
export function Notices(props: { live: LiveTable }): JSX.Element {
  const [rejected, setVoided] = createSignal<RejectedAction[]>([]);
  untrack(() => props.live).onChange((change) => {
    if (change.rejected.length > 0) setVoided((earlier) => [...earlier, ...change.rejected]);
  });
  // With no IndexedDB the failure never ends. The bar goes on saying so.
  const [isSaveErrorDismissed, setSaveErrorDismissed] = createSignal(false);
  const saveButton = (): JSX.Element => (
    <Button
      label={words.saveFile}
      onClick={() => saveBattleFile(props.live.session.store, createCheckpoint(props.live.table()))}
    />
  );

  return (
    <>
      <Show when={props.live.session.net.peers.some((peer) => peer.agreement === 'differs')}>
        <Notice text={say.disagree} tone="bad">
          {saveButton()}
        </Notice>
      </Show>
      <Show when={props.live.session.saveState() === 'failing' && !isSaveErrorDismissed()}>
        <Notice text={describeSaveError(props.live.session.store.error)} tone="bad">
          {saveButton()}
          <Show when={props.live.session.store.error instanceof StorageUnavailableError}>
            <Button label={words.ok} onClick={() => setSaveErrorDismissed(true)} />
          </Show>
        </Notice>
      </Show>
      <For each={props.live.table().timeline.standing.motions}>
        {(motion) => <MotionNotice live={props.live} motion={motion} />}
      </For>
      <Show when={rejected().length > 0}>
        <Notice text={say.rejected(rejected())} tone="bad">
          <Button label={words.ok} onClick={() => setVoided([])} />
        </Notice>
      </Show>
    </>
  );
}

function MotionNotice(props: { live: LiveTable; motion: Motion }): JSX.Element {
  const vote = (agree: boolean): void =>
    void told(props.live.table().vote(props.motion.entry.id, agree));
  const deciders = (): Name =>
    joinNames(props.motion.awaiting.map((device) => props.live.table().timeline.titleOf(device)));
  const isAsked = (): boolean => props.motion.awaiting.includes(props.live.session.device);
  onSettled(() => {
    if (isAsked()) vibrate(60);
  });
  return (
    <>
      <Show when={isAsked()}>
        <Notice text={props.motion.request}>
          <Button label={say.decline} onClick={() => vote(false)} />
          <Button label={say.agree} tone="primary" onClick={() => vote(true)} />
        </Notice>
      </Show>
      <Show when={props.motion.entry.device === props.live.session.device}>
        <Notice text={say.awaiting(deciders())}>
          <Button label={say.withdraw} onClick={() => vote(false)} />
        </Notice>
      </Show>
    </>
  );
}

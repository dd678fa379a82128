import { useNavigate } from '@solidjs/router';
import type { JSX } from '@solidjs/web';
import { createSignal, Show } from 'solid-js';
import type { GroupSession } from '../../client/group-session';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/fields';
import { t } from '../../ui/i18n/translate';
import { words } from '../../ui/i18n/words';
import { preferences, setPreferences } from '../../ui/preferences';
import { Confirm, Sheet } from '../../ui/sheet';
import { toast, toastError } from '../../ui/toast';
import { getTableName } from './names';
import { sessions, trackGroup } from './sessions';

export const tableSettingsTitle = { en: 'Table settings', ja: '卓の設定' };

const messages = {
  name: { en: 'The table’s name', ja: '卓の名前' },
  reset: { en: 'Reset the invitation', ja: '招待をリセット' },
  resetQuestion: { en: 'Reset the invitation?', ja: '招待をリセットしますか？' },
  resetDetail: {
    en: 'Earlier links and QR codes stop working. Every member stays, even those who are away.',
    ja: 'これまでのリンクとQRコードは使えなくなります。メンバーは、不在でも全員そのまま残ります。',
  },
  wasReset: { en: 'The invitation is reset.', ja: '招待をリセットしました。' },
  leave: { en: 'Leave this table', ja: 'この卓を抜ける' },
  leaveQuestion: { en: 'Leave this table?', ja: 'この卓を抜けますか？' },
  leaveDetail: {
    en: 'This phone stops connecting to it, and keeps the battles that you opened. To come back you need an invitation.',
    ja: 'この端末は卓に接続しなくなります。開いたことのある戦闘は残ります。戻るには招待が必要です。',
  },
};

export function LeaveTableButton(props: { group: GroupSession }): JSX.Element {
  const navigate = useNavigate();
  const [isConfirming, setConfirming] = createSignal(false);
  function leave(): void {
    setConfirming(false);
    sessions.leaveGroup(props.group).then(() => navigate('/', { replace: true }), toastError);
  }
  return (
    <>
      <Button label={messages.leave} onClick={() => setConfirming(true)} />
      <Show when={isConfirming()}>
        <Confirm
          question={messages.leaveQuestion}
          detail={messages.leaveDetail}
          action={messages.leave}
          onConfirm={leave}
          onClose={() => setConfirming(false)}
        />
      </Show>
    </>
  );
}

export function TableSettings(props: { group: GroupSession; onClose: () => void }): JSX.Element {
  const [isResetting, setResetting] = createSignal(false);
  const [typedName, setTypedName] = createSignal<string>();
  function applyName(): void {
    const name = typedName();
    if (name !== undefined) props.group.rename(name.trim());
    setTypedName(undefined);
  }
  function close(): void {
    applyName();
    props.onClose();
  }
  function reset(): void {
    setResetting(false);
    props.group.resetInvitation();
    toast(messages.wasReset);
  }
  return (
    <Sheet title={tableSettingsTitle} onClose={close}>
      <TextField
        label={messages.name}
        value={typedName() ?? trackGroup(props.group).record.state.name?.text ?? ''}
        placeholder={t(getTableName(props.group.record))}
        onChange={setTypedName}
        onDone={applyName}
      />
      <TextField
        label={words.yourName}
        value={preferences.name}
        onChange={(name) => setPreferences({ name })}
      />
      <Button label={messages.reset} onClick={() => setResetting(true)} />
      <LeaveTableButton group={props.group} />
      <Show when={isResetting()}>
        <Confirm
          question={messages.resetQuestion}
          detail={messages.resetDetail}
          action={messages.reset}
          onConfirm={reset}
          onClose={() => setResetting(false)}
        />
      </Show>
    </Sheet>
  );
}

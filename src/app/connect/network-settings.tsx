import type { JSX } from '@solidjs/web';
import { createSignal, Show, untrack } from 'solid-js';
import type { Text } from '../../engine/text';
import { explain, t } from '../../ui/i18n/translate';
import { preferences, setPreferences } from '../../ui/preferences';
import { Button } from '../../ui/button';
import { createDraft } from '../../ui/draft';
import { TextField } from '../../ui/fields';
import { Notice } from '../../ui/notice';
import { toast } from '../../ui/toast';
import { Disclosure } from './disclosure';
import { formOf, type NetForm, parseNetForm } from './net-form';

const MAX_LENGTH = 200;

const say = {
  title: { en: 'Playing over the internet', ja: 'インターネット越しに遊ぶ' },
  why: {
    en: 'On one Wi-Fi, leave these empty. Entaku contacts no server that you or your inviter did not name.',
    ja: '同じWi-Fiで遊ぶなら空欄のままで構いません。あなたか招待した人が指定したサーバー以外には接続しません。',
  },
  signalling: { en: 'Signalling address', ja: 'シグナリングのアドレス' },
  servers: { en: 'STUN and TURN servers', ja: 'STUN・TURNサーバー' },
  username: { en: 'TURN user name', ja: 'TURNのユーザー名' },
  credential: { en: 'TURN password', ja: 'TURNのパスワード' },
  save: { en: 'Save', ja: '保存' },
  saved: { en: 'Saved.', ja: '保存しました。' },
};

export default function NetworkSettings(): JSX.Element {
  const [form, setForm] = createDraft(untrack(() => formOf(preferences.net)));
  const [problem, setProblem] = createSignal<Text>();

  function save(): void {
    try {
      const net = parseNetForm(form);
      setPreferences({ net });
      setForm(formOf(net));
      setProblem(undefined);
      toast(say.saved);
    } catch (error) {
      setProblem(explain(error));
    }
  }

  const field = (name: keyof NetForm, placeholder?: string): JSX.Element => (
    <TextField
      label={say[name]}
      value={form[name]}
      placeholder={placeholder}
      maxLength={MAX_LENGTH}
      verbatim
      onChange={(value) => setForm({ [name]: value })}
    />
  );

  return (
    <Disclosure title={say.title}>
      <p class="hint">{t(say.why)}</p>
      {field('signalling', 'wss://example.com/signalling')}
      {field('servers', 'stun:example.com turn:example.com')}
      {field('username')}
      {field('credential')}
      <Show when={problem()}>{(text) => <Notice text={text()} tone="bad" urgent />}</Show>
      <Button label={say.save} tone="primary" onClick={save} />
    </Disclosure>
  );
}

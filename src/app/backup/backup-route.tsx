import type { JSX } from '@solidjs/web';
import { createSignal, onCleanup, Show } from 'solid-js';
import { MAX_FILE_BYTES } from '../../engine/files';
import type { Text } from '../../engine/text';
import { BACKUP_SUFFIX, privacyWarning } from '../../storage/backup-file';
import { Button } from '../../ui/button';
import { downloadJson } from '../../ui/download';
import { explain, t } from '../../ui/i18n/translate';
import { words } from '../../ui/i18n/words';
import { Archive, Download } from '../../ui/icons';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { Progress } from '../../ui/progress';
import { Sheet } from '../../ui/sheet';
import { OpenFileButton } from '../files/open-file-button';
import { pendingBackup, setPendingBackup } from '../files/route-file';
import { type BackupFile, createBackup } from './backups';
import { ContentList } from './content-list';
import { RestoreSheet } from './restore-sheet';

const messages = {
  oldPhone: { en: 'On the old phone', ja: '元の端末で' },
  contents: {
    en: 'One file holds your library, tables, battles with your hidden cards, practice opponents and settings.',
    ja: 'ライブラリ、卓、戦闘と非公開のカード、練習相手、設定をひとつのファイルにまとめます。',
  },
  create: { en: 'Make a backup', ja: 'バックアップを作る' },
  creating: { en: 'Making the backup…', ja: 'バックアップを作っています…' },
  ready: { en: 'The backup is ready', ja: 'バックアップができました' },
  save: (megabytes: string): Text => ({
    en: `Save the backup (${megabytes} MB)`,
    ja: `バックアップを保存（${megabytes}MB）`,
  }),
  omitted: (count: number): Text => ({
    en: `Damaged battles or library items that were left out: ${count}.`,
    ja: `壊れている戦闘やライブラリの項目${count}件は含まれていません。`,
  }),
  newPhone: { en: 'On the new phone', ja: '新しい端末で' },
  restoring: {
    en: `Restore before you join your tables, and you play on in your seats. Restoring only adds to what is here. Up to ${MAX_FILE_BYTES / 1e6} MB.`,
    ja: `卓に参加する前に復元すると、同じ席で続けられます。復元は追加するだけで、上書きしません。${MAX_FILE_BYTES / 1e6}MBまで。`,
  },
  open: { en: 'Open a backup', ja: 'バックアップを開く' },
};

export default function BackupRoute(): JSX.Element {
  const [isCreating, setCreating] = createSignal(false);
  const [file, setFile] = createSignal<BackupFile>();
  const [error, setError] = createSignal<Text>();
  onCleanup(() => setPendingBackup(undefined));

  async function createFile(): Promise<void> {
    setCreating(true);
    setError(undefined);
    try {
      setFile(await createBackup());
    } catch (cause) {
      setError(explain(cause));
    }
    setCreating(false);
  }

  return (
    <Page title={words.backup}>
      <h2>{t(messages.oldPhone)}</h2>
      <p>{t(messages.contents)}</p>
      <Notice text={privacyWarning} />
      <Button
        label={messages.create}
        icon={<Archive />}
        tone="primary"
        disabled={isCreating()}
        onClick={() => void createFile()}
      />
      <Show when={isCreating()}>
        <Progress label={messages.creating} />
      </Show>
      <Show when={error()}>{(text) => <Notice text={text()} tone="bad" urgent />}</Show>

      <h2>{t(messages.newPhone)}</h2>
      <p>{t(messages.restoring)}</p>
      <OpenFileButton label={messages.open} />

      <Show when={file()} keyed>
        {(created) => <SaveSheet file={created} onClose={() => setFile(undefined)} />}
      </Show>
      <Show when={pendingBackup()} keyed>
        {(preview) => (
          <RestoreSheet preview={preview} onClose={() => setPendingBackup(undefined)} />
        )}
      </Show>
    </Page>
  );
}

/** Saving is a second tap: the share sheet needs a user activation, which expires during a long export. */
function SaveSheet(props: { file: BackupFile; onClose: () => void }): JSX.Element {
  const formatMegabytes = (): string => (Math.ceil(props.file.text.length / 1e5) / 10).toFixed(1);

  async function saveFile(): Promise<void> {
    const title = `private-${new Date().toISOString().slice(0, 10)}`;
    if (await downloadJson(title, BACKUP_SUFFIX, props.file.text)) props.onClose();
  }

  return (
    <Sheet title={messages.ready} onClose={props.onClose}>
      <ContentList counts={props.file.counts} />
      <Show when={props.file.omittedCount > 0}>
        <Notice text={messages.omitted(props.file.omittedCount)} tone="bad" />
      </Show>
      <Notice text={privacyWarning} />
      <Button
        label={messages.save(formatMegabytes())}
        icon={<Download />}
        tone="primary"
        onClick={() => void saveFile()}
      />
    </Sheet>
  );
}

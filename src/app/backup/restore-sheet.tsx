import { useNavigate } from '@solidjs/router';
import type { JSX } from '@solidjs/web';
import { createSignal, onCleanup, Show, untrack } from 'solid-js';
import { joinNames, type Text } from '../../engine/text';
import { isTable } from '../../storage/group-store';
import { Button, DOUBLE_TAP_MS } from '../../ui/button';
import { explain, t } from '../../ui/i18n/translate';
import { words } from '../../ui/i18n/words';
import { Notice } from '../../ui/notice';
import { Progress } from '../../ui/progress';
import { Sheet } from '../../ui/sheet';
import { describeSaveError } from '../battle/save-error';
import { getTableName } from '../table/names';
import { type BackupPreview, restoreBackup, type RestoreReport } from './backups';
import { ContentList } from './content-list';

const messages = {
  question: { en: 'Restore this backup?', ja: 'バックアップを復元しますか？' },
  createdAt(time: number): Text {
    const formatTime = (language: string): string =>
      new Date(time).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
    return {
      en: `Made on ${formatTime('en')}. It is added to what this phone has. Restore only a backup of your own.`,
      ja: `${formatTime('ja')}に作成。この端末の内容に追加されます。自分のバックアップだけを復元してください。`,
    };
  },
  restore: { en: 'Restore', ja: '復元する' },
  restoring: { en: 'Restoring…', ja: '復元しています…' },
  result: { en: 'Result of the restore', ja: '復元の結果' },
  unchanged: { en: 'Nothing was added.', ja: '追加されたものはありません。' },
  changes: (addedCount: number, updatedCount = 0): Text => ({
    en: `${addedCount} added${updatedCount > 0 ? `, ${updatedCount} updated` : ''}`,
    ja: `${addedCount}件追加${updatedCount > 0 ? `、${updatedCount}件更新` : ''}`,
  }),
  oldPhone: (tables: Text): Text => ({
    en: `Do not use the old phone at these tables any more, since this phone is now the same member: ${tables.en}.`,
    ja: `この端末が同じメンバーになったので、次の卓では元の端末をもう使わないでください：${tables.ja}`,
  }),
  switched: (tables: Text): Text => ({
    en: `This phone had already joined ${tables.en}. You can remove that second entry from the members. With no server, pair again.`,
    ja: `この端末は${tables.ja}に参加済みでした。そのときのメンバーは一覧から外せます。サーバーがない場合は、もう一度ペアリングしてください。`,
  }),
  unrestoredSeats: (battles: Text): Text => ({
    en: `Your seats were not restored in: ${battles.en}. This phone already plays there as another member. Keep the backup. Either finish or give up this phone’s own seats there and restore again, or ask for the seats under Menu → Seats while the old phone is connected.`,
    ja: `次の戦闘の席は復元されていません：${battles.ja}。この端末は、すでに別のメンバーとして参加しています。バックアップは残してください。この端末の席での戦闘を終えるか席を譲ってからもう一度復元するか、元の端末を接続したまま「メニュー」→「席」で席を譲り受けてください。`,
  }),
};

export function RestoreSheet(props: { preview: BackupPreview; onClose: () => void }): JSX.Element {
  const [isRestoring, setRestoring] = createSignal(false);
  const [report, setReport] = createSignal<RestoreReport>();
  const [error, setError] = createSignal<Text>();

  async function runRestore(): Promise<void> {
    setRestoring(true);
    setError(undefined);
    try {
      setReport(await restoreBackup(props.preview));
    } catch (cause) {
      setError(explain(cause));
    }
    setRestoring(false);
  }

  return (
    <Sheet title={report() ? messages.result : messages.question} onClose={props.onClose}>
      <Show
        when={report()}
        keyed
        fallback={
          <>
            <p>{t(messages.createdAt(props.preview.backup.createdAt))}</p>
            <ContentList counts={props.preview.counts} />
            <Show when={error()}>{(text) => <Notice text={text()} tone="bad" urgent />}</Show>
            <Show when={isRestoring()}>
              <Progress label={messages.restoring} />
            </Show>
            <Button
              label={messages.restore}
              tone="primary"
              disabled={isRestoring()}
              onClick={() => void runRestore()}
            />
          </>
        }
      >
        {(result) => <Report report={result} />}
      </Show>
    </Sheet>
  );
}

function describeChanges(results: readonly { change: string }[]): Text {
  const countChanges = (kind: string): number =>
    results.filter(({ change }) => change === kind).length;
  return messages.changes(countChanges('added'), countChanges('updated'));
}

function Report(props: { report: RestoreReport }): JSX.Element {
  const navigate = useNavigate();
  const report = untrack(() => props.report);
  const { addedItemCount, addedSettingCount, storageError } = report;
  const battles = report.battles.filter(({ record }) => record.summary);
  const tables = report.groups.filter(({ record }) => isTable(record));
  const hasChanges =
    addedItemCount + addedSettingCount > 0 ||
    [...battles, ...tables].some(({ change }) => change !== 'none');
  const counts = {
    battles: describeChanges(battles),
    tables: describeChanges(tables),
    libraryItems: messages.changes(addedItemCount),
    settings: messages.changes(addedSettingCount),
  };
  const sharedTables = tables.flatMap(({ hasBackupIdentity, record }) =>
    hasBackupIdentity ? getTableName(record) : [],
  );
  const switchedTables = tables.flatMap(({ hasSwitchedIdentity, record }) =>
    hasSwitchedIdentity ? getTableName(record) : [],
  );
  const unrestoredBattles = battles.flatMap(({ hasUnrestoredSeats, record }) =>
    hasUnrestoredSeats ? (record.summary?.title ?? []) : [],
  );

  // "Done" replaces "Restore", and the second tap of a double tap must not dismiss the report.
  const [isArmed, setArmed] = createSignal(false);
  const timer = setTimeout(() => setArmed(true), DOUBLE_TAP_MS);
  onCleanup(() => clearTimeout(timer));

  return (
    <>
      <Show when={storageError}>
        {(cause) => <Notice text={describeSaveError(cause())} tone="bad" />}
      </Show>
      <Show when={unrestoredBattles.length > 0}>
        <Notice text={messages.unrestoredSeats(joinNames(unrestoredBattles))} tone="bad" />
      </Show>
      <Show when={hasChanges} fallback={<p role="status">{t(messages.unchanged)}</p>}>
        <ContentList counts={counts} />
      </Show>
      <Show when={sharedTables.length > 0}>
        <Notice text={messages.oldPhone(joinNames(sharedTables))} />
      </Show>
      <Show when={switchedTables.length > 0}>
        <p>{t(messages.switched(joinNames(switchedTables)))}</p>
      </Show>
      <Button
        label={words.done}
        tone="primary"
        disabled={!isArmed()}
        onClick={() => navigate('/')}
      />
    </>
  );
}

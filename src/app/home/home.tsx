import { useNavigate } from '@solidjs/router';
import type { JSX } from '@solidjs/web';
import { createEffect, createSignal, lazy, Loading, Show } from 'solid-js';
import type { Text } from '../../engine/text';
import {
  type BattleRecord,
  getStorageError,
  listBattles,
  type ListedBattle,
} from '../../storage/records';
import { isTable, type ListedGroup, listGroups } from '../../storage/group-store';
import { About } from '../about/about';
import { describeSaveError } from '../battle/save-error';
import { OpenFileButton } from '../files/open-file-button';
import { GameCards } from '../game-cards';
import { t } from '../../ui/i18n/translate';
import { words } from '../../ui/i18n/words';
import { SettingsSheet } from '../settings-sheet';
import { loadPlayable } from '../views';
import { Button } from '../../ui/button';
import { Archive, FlaskConical, LibraryBig as Library, ScanQrCode, Settings } from '../../ui/icons';
import { Notice } from '../../ui/notice';
import page from '../../ui/page.module.css';
import { Tools } from '../../ui/tools';
import { BattleList } from './battle-list';
import styles from './home.module.css';
import { UpdatePrompt } from './update-prompt';

const TableList = lazy(() => import('../table/table-list'));

const say = {
  tagline: { en: 'One battle, on everyone’s phone.', ja: 'ひとつの戦闘を、みんなの端末で。' },
  unfinished: { en: 'Continue', ja: '続きから' },
  finished: { en: 'Last battle', ja: '前回の戦闘' },
  earlier: { en: 'Earlier battles', ja: 'これまでの戦闘' },
  newBattle: { en: 'New battle', ja: '新しい戦闘' },
  unreadable: {
    en: 'The stored battles cannot be read: this phone’s storage is failing. Reload the page.',
    ja: '保存済みの戦闘を読めません。端末の保存領域に問題があります。再読み込みしてください。',
  },
  openFile: { en: 'Open a saved file', ja: 'ファイルを開く' },
};

export function Home(): JSX.Element {
  const navigate = useNavigate();
  const [showsSettings, setShowsSettings] = createSignal(false);
  const [stored, setStored] = createSignal<ListedBattle[]>([]);
  const [tables, setTables] = createSignal<ListedGroup[]>([]);
  const [warning, setWarning] = createSignal<Text>();
  const refresh = (): void => {
    Promise.all([listBattles(), listGroups(), getStorageError()]).then(
      ([battles, groups, error]) => {
        // A table's battle that this phone has only forwarded is on the table's own page.
        setStored(battles.filter(({ record }) => record?.summary ?? record?.group === undefined));
        setTables(groups.filter(({ record }) => isTable(record)));
        setWarning(error && describeSaveError(error));
      },
      () => setWarning(say.unreadable),
    );
  };
  refresh();
  const latest = (): BattleRecord['summary'] => stored()[0]?.record?.summary;

  // "Continue" is the likeliest tap, so its code is loaded while the player looks for it.
  createEffect(
    () => latest()?.game,
    (game) => {
      if (game) void Promise.allSettled([import('../battle/battle-route'), loadPlayable(game)]);
    },
  );

  return (
    <main class={`stack ${page.page} ${styles.home}`}>
      <div class={styles.masthead}>
        <img src="icon.svg" alt="" width="52" height="52" />
        <div class="grow">
          <h1>{t(words.entaku)}</h1>
          <p class="hint">{t(say.tagline)}</p>
        </div>
        <Button
          label={words.settings}
          icon={<Settings />}
          iconOnly
          tone="quiet"
          onClick={() => setShowsSettings(true)}
        />
      </div>
      <Show when={warning()}>{(text) => <Notice text={text()} tone="bad" />}</Show>
      <UpdatePrompt />
      <BattleList
        heading={latest()?.isOver ? say.finished : say.unfinished}
        battles={stored().slice(0, 1)}
        onChange={refresh}
      />
      <Show when={tables().length > 0}>
        <Loading>
          <TableList tables={tables()} />
        </Loading>
      </Show>
      <Button
        label={words.joinTable}
        icon={<ScanQrCode />}
        tone="primary"
        onClick={() => navigate('/scan')}
      />

      <h2 class={styles.heading}>{t(say.newBattle)}</h2>
      <GameCards path="/new" />
      <Tools>
        <Button label={words.library} icon={<Library />} onClick={() => navigate('/library')} />
        <Button label={words.lab} icon={<FlaskConical />} onClick={() => navigate('/lab')} />
        <Button label={words.backup} icon={<Archive />} onClick={() => navigate('/backup')} />
        <OpenFileButton label={say.openFile} />
      </Tools>
      <BattleList heading={say.earlier} battles={stored().slice(1)} onChange={refresh} />
      <About />

      <Show when={showsSettings()}>
        <SettingsSheet onClose={() => setShowsSettings(false)} />
      </Show>
    </main>
  );
}

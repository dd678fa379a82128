import { useNavigate, useParams } from '@solidjs/router';
import type { JSX } from '@solidjs/web';
import { createMemo, For, Loading, onCleanup, Show } from 'solid-js';
import { makePack, PACK_SUFFIX } from '../../content/pack';
import { MAX_FILE_BYTES } from '../../engine/files';
import { itemAt } from '../../engine/lists';
import { Problem } from '../../engine/text';
import { games } from '../../games/registry';
import { t } from '../../ui/i18n/translate';
import { words } from '../../ui/i18n/words';
import { getAccent } from '../../ui/accent';
import { ariaState } from '../../ui/aria';
import { Button } from '../../ui/button';
import { downloadJson } from '../../ui/download';
import { Glyph } from '../../ui/glyph';
import { Download } from '../../ui/icons';
import { Page } from '../../ui/page';
import { toast, toastError } from '../../ui/toast';
import type { CollectionDefinition } from '../../ui/library/editor';
import styles from '../../ui/library/library.module.css';
import { CollectionView } from '../../ui/library/collection-view';
import { listAllItems } from '../../ui/library/store';
import { pendingPack, setPendingPack } from '../files/route-file';
import ImportSheet from './import-sheet';

const loaders = import.meta.glob<CollectionDefinition[]>('../../games/*/view/shelves.ts', {
  import: 'shelves',
});
const getCollectionLoader = (game: string): (() => Promise<CollectionDefinition[]>) | undefined =>
  loaders[`../../games/${game}/view/shelves.ts`];
const listed = games.filter(({ id }) => getCollectionLoader(id));

const say = {
  exportAll: { en: 'Export all', ja: 'すべて書き出す' },
  nothing: {
    en: 'There is nothing to export yet. Make or import something first.',
    ja: '書き出すものがまだありません。先に作るか、読み込んでください。',
  },
  tooLarge: {
    en: 'This pack is too large to import again. Use Backup on the home screen, or delete some card sets.',
    ja: 'このパックは大きすぎて読み込めません。ホーム画面の「バックアップ」を使うか、カードデータを減らしてください。',
  },
};

async function exportLibrary(): Promise<void> {
  const items = (await listAllItems()).map(({ kind, value }) => ({ kind, value }));
  const today = new Date().toISOString().slice(0, 10);
  if (items.length === 0) throw new Problem(say.nothing);
  const pack = makePack(items);
  const wasExported = await downloadJson(`library-${today}`, PACK_SUFFIX, pack);
  if (wasExported && new Blob([pack]).size > MAX_FILE_BYTES) toast(say.tooLarge);
}

export default function LibraryRoute(): JSX.Element {
  const params = useParams<{ shelf?: string; item?: string }>();
  const navigate = useNavigate();
  onCleanup(() => setPendingPack(undefined));
  const show = (...path: string[]): void =>
    navigate(['/library', ...path].join('/'), { replace: true, scroll: false });
  const game = createMemo(
    () => listed.find(({ id }) => id === params.shelf?.split('-')[0]) ?? itemAt(listed, 0),
  );
  const shelves = createMemo(() => getCollectionLoader(game().id)?.());
  const shelf = (): CollectionDefinition | undefined =>
    shelves()?.find(({ kind }) => kind.id === params.shelf) ?? shelves()?.[0];

  return (
    <Page
      title={words.library}
      style={getAccent(game())}
      actions={
        <Button
          label={say.exportAll}
          icon={<Download />}
          onClick={() => void exportLibrary().catch(toastError)}
        />
      }
    >
      <nav class={styles.games} aria-label={t(words.library)}>
        <For each={listed}>
          {(one) => (
            <Button
              label={one.name}
              icon={<Glyph path={one.emblem} />}
              style={getAccent(one)}
              aria-pressed={ariaState(one === game())}
              onClick={() => show(one.id)}
            />
          )}
        </For>
      </nav>
      <Loading on={game()}>
        <nav class={styles.tabs} aria-label={t(game().name)}>
          <For each={shelves()}>
            {(view) => (
              <button
                type="button"
                aria-pressed={ariaState(view === shelf())}
                onClick={() => show(view.kind.id)}
              >
                {t(view.kind.plural)}
              </button>
            )}
          </For>
        </nav>
        <Show when={shelf()} keyed>
          {(view) => (
            <CollectionView
              view={view}
              editing={[() => params.item, (id) => show(view.kind.id, ...(id ? [id] : []))]}
              onImported={({ id }) => show(id)}
            />
          )}
        </Show>
      </Loading>
      <Show when={pendingPack()} keyed>
        {(input) => (
          <ImportSheet
            initialInput={input}
            onImported={({ id }) => show(id)}
            onClose={() => setPendingPack(undefined)}
          />
        )}
      </Show>
    </Page>
  );
}

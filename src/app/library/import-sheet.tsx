import { useNavigate } from '@solidjs/router';
import type { JSX } from '@solidjs/web';
import { createSignal, onCleanup, onSettled, Show } from 'solid-js';
import type { Found, Kind } from '../../content/kind';
import { MAX_FILE_BYTES } from '../../engine/files';
import type { Text } from '../../engine/text';
import { explain, t } from '../../ui/i18n/translate';
import { words } from '../../ui/i18n/words';
import { Button } from '../../ui/button';
import { FileButton, readingLabel } from '../../ui/file-button';
import { Notice } from '../../ui/notice';
import { Progress } from '../../ui/progress';
import { Sheet } from '../../ui/sheet';
import type { ImportSheetProps } from '../../ui/shell';
import type { FileInput } from '../files/file-input';
import { routeFile } from '../files/route-file';
import { Preview } from './preview';
import { readInWorker } from './read';

const say = {
  file: { en: 'Choose a file', ja: 'ファイルを選ぶ' },
  paste: { en: 'Or paste here', ja: 'またはここに貼り付け' },
  read: { en: 'Preview', ja: '内容を確認' },
  formats: {
    en: 'Any Entaku file; a character from Ccfolia or Udonarium; a roster or card list from a spreadsheet or a wiki, with its headings; a Weiss Schwarz deck list or card set. Up to 64 MB.',
    ja: '円卓のファイル、ココフォリア・ユドナリウムのキャラクター、表計算やwikiの名簿・カード表（見出し行つき）、ヴァイスシュヴァルツのデッキやカードデータ。64MBまで。',
  },
  refused: (file: string | undefined, cause: Text): Text => ({
    en: `${file ? `${file}: ` : ''}${cause.en} Nothing was changed.`,
    ja: `${file ? `${file}：` : ''}${cause.ja} 何も変更していません。`,
  }),
};

export default function ImportSheet(
  props: ImportSheetProps & { initialInput?: FileInput },
): JSX.Element {
  const navigate = useNavigate();
  const [pasted, setPasted] = createSignal('');
  const [fault, setFault] = createSignal<Text>();
  const [found, setFound] = createSignal<Found[]>();
  const [isReading, setReading] = createSignal(false);
  let reading = new AbortController();
  onCleanup(() => reading.abort());
  onSettled(() => void (props.initialInput && read(props.initialInput)));

  async function read(given: FileInput): Promise<void> {
    reading.abort();
    reading = new AbortController();
    const { signal } = reading;
    setFault(undefined);
    setReading(true);
    try {
      const path = await routeFile(given, ['battle', 'backup']);
      if (signal.aborted) return;
      if (path === undefined) {
        setFound(await readInWorker(given, signal));
      } else {
        props.onClose();
        navigate(path);
      }
    } catch (error) {
      setFault(say.refused('name' in given ? given.name : undefined, explain(error)));
    }
    setReading(false);
  }

  function finish(kind: Kind): void {
    props.onImported?.(kind);
    props.onClose();
  }

  return (
    <Sheet title={words.import} onClose={props.onClose}>
      <p class="hint">{t(say.formats)}</p>
      <FileButton
        label={say.file}
        maxBytes={MAX_FILE_BYTES}
        onBytes={(bytes, name) => void read({ bytes, name })}
      />
      <Show when={isReading()}>
        <Progress label={readingLabel} />
      </Show>
      <label>
        <span class="hint">{t(say.paste)}</span>
        <textarea
          rows={4}
          spellcheck="false"
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
      </label>
      <Show when={fault()} keyed>
        {(text) => <Notice tone="bad" text={text} urgent />}
      </Show>
      <Button
        label={say.read}
        tone="primary"
        disabled={!pasted().trim()}
        onClick={() => void read({ text: pasted() })}
      />
      <Show when={found()} keyed>
        {(items) => <Preview found={items} onKept={finish} onClose={() => setFound(undefined)} />}
      </Show>
    </Sheet>
  );
}

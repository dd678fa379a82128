import { useNavigate, useParams, useSearchParams } from '@solidjs/router';
import type { JSX } from '@solidjs/web';
import { createMemo, createSignal, Loading, Show, untrack } from 'solid-js';
import { type JournalLine, journalOf } from '../../engine/timeline/journal';
import { CopyJournal } from '../battle/journal';
import { t } from '../../ui/i18n/translate';
import { words } from '../../ui/i18n/words';
import { Button } from '../../ui/button';
import { FlaskConical } from '../../ui/icons';
import { Sheet } from '../../ui/sheet';
import { toast, toastError } from '../../ui/toast';
import { createBookmark } from './bookmark';
import { startFork } from './start-fork';
import { createProjector } from './projector';
import { loadRecording, type Recording } from './recording';
import { Scrubber } from './scrubber';
import { Caption, Console, Theatre } from './theatre';

const say = {
  playOn: { en: 'Play on', ja: '続きを遊ぶ' },
  question: { en: 'Play on from here?', ja: 'ここから続けますか？' },
  detail: {
    en: 'This begins a new battle, with every seat on this phone. The one that you are watching stays as it is.',
    ja: 'この端末がすべての席を持つ新しい戦闘を始めます。再生中の戦闘はそのまま残ります。',
  },
  dealtAnew: {
    en: 'Cards that were never shown may be dealt anew.',
    ja: '未公開のカードは配り直されることがあります。',
  },
  over: {
    en: 'The battle is over at this point. Step back first.',
    ja: 'この時点で戦闘は終わっています。先に手を戻してください。',
  },
  begin: { en: 'Begin a new battle', ja: '新しい戦闘を始める' },
  tryInLab: { en: 'Try it in the lab', ja: 'ラボで試す' },
  closed: {
    en: 'Hands show once the battle has ended and its decks are opened.',
    ja: '手札は、戦闘が終わって山札が公開されると表示されます。',
  },
};

export default function ReplayRoute(): JSX.Element {
  const params = useParams<{ id: string }>();
  const recording = createMemo(() => loadRecording(params.id));
  return (
    <Loading>
      <Show when={recording()} keyed>
        {(loaded) => <Replay recording={loaded} />}
      </Show>
    </Loading>
  );
}

function Replay(props: { recording: Recording }): JSX.Element {
  const recording = untrack(() => props.recording);
  const { id, playable, table, reel } = recording;
  const { game, view } = playable;
  const navigate = useNavigate();
  const [search] = useSearchParams();
  reel.seek(Number(untrack(() => search.at)));
  const projector = createProjector(reel, table.sight([]));
  const { battle } = projector;
  const [asks, setAsks] = createSignal(false);
  const hasDecks = (): boolean => (game.rules.decks?.(battle.state) ?? []).length > 0;
  const isOpened = Object.keys(table.timeline.standing.opened).length > 0;
  createBookmark(() => ({ at: projector.reel().at }));

  /** Read from the end of the reel, since the journal marks later moves as undone. */
  function journal(): JournalLine[] {
    const { at } = reel;
    reel.seek(reel.last);
    const lines = journalOf(game, table.timeline);
    reel.seek(at);
    return lines;
  }

  async function begin(): Promise<void> {
    setAsks(false);
    try {
      navigate(`/battle/${await startFork(game, recording.forkState(), recording.practice)}`);
    } catch (error) {
      toastError(error);
    }
  }

  const unlessOver = (goOn: () => void) => (): void =>
    game.rules.outcome(battle.state) ? toast(say.over) : goOn();

  return (
    <Theatre
      playable={playable}
      battle={battle}
      title={`${t(words.replay)} · ${t(game.title(battle.state))}`}
      back={`/battle/${id}`}
      action={<Button label={say.playOn} onClick={unlessOver(() => setAsks(true))} />}
      tools={
        <>
          <CopyJournal lines={journal} />
          <Button
            label={say.tryInLab}
            icon={<FlaskConical />}
            onClick={unlessOver(() =>
              navigate(`/lab/${game.id}/from?battle=${id}&stop=${reel.at}`),
            )}
          />
        </>
      }
    >
      <Caption reel={projector.reel()} />
      <Console>
        <Show when={isOpened} fallback={hasDecks() && <p class="hint">{t(say.closed)}</p>}>
          {view.Hands && <view.Hands battle={battle} />}
        </Show>
        <Scrubber projector={projector} />
      </Console>
      <Show when={asks()}>
        <Sheet title={say.question} onClose={() => setAsks(false)}>
          <p>{t(say.detail)}</p>
          <Show when={hasDecks()}>
            <p>{t(say.dealtAnew)}</p>
          </Show>
          <Button label={say.begin} tone="primary" onClick={() => void begin()} />
        </Sheet>
      </Show>
    </Theatre>
  );
}

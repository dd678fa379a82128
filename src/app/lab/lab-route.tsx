import { useParams, useSearchParams } from '@solidjs/router';
import type { JSX } from '@solidjs/web';
import { createMemo, createSignal, Loading, Show, untrack } from 'solid-js';
import { Dealer } from '../../engine/secrets/dealer';
import { Problem } from '../../engine/text';
import { findGame } from '../../games/registry';
import { GameCards } from '../game-cards';
import { t } from '../../ui/i18n/translate';
import { words } from '../../ui/i18n/words';
import { loadRecording } from '../replay/recording';
import { loadPlayable, type Playable } from '../views';
import { getAccent } from '../../ui/accent';
import { Page } from '../../ui/page';
import { BenchScreen, type Study } from './bench-screen';
import { CaseList, casesFor } from './case-list';
import { ownPosition, studyOfCase, studyOfSetup } from './studies';

const say = {
  intro: {
    en: 'What happens if…? Pick a case or set up a position, and step through it on the board.',
    ja: '「この場合どうなる？」を確かめます。事例を選ぶか局面を作り、盤面で1手ずつ追えます。',
  },
  noCase: {
    en: 'There is no such case. If it came from a file, open the file again.',
    ja: 'その事例はありません。ファイルの事例なら、もう一度開いてください。',
  },
};

export default function LabRoute(): JSX.Element {
  const params = useParams<{ game?: string; case?: string }>();
  return (
    <Show when={params.game && `${params.game}/${params.case ?? ''}`} keyed fallback={<GameList />}>
      {(path) => <GameLab path={path} />}
    </Show>
  );
}

function GameList(): JSX.Element {
  return (
    <Page title={words.lab} style={{ '--width': '52rem' }}>
      <p class="hint">{t(say.intro)}</p>
      <GameCards path="/lab" />
    </Page>
  );
}

function GameLab(props: { path: string }): JSX.Element {
  const [game = '', page] = untrack(() => props.path.split('/'));
  const [search] = useSearchParams<{ battle: string; stop: string }>();
  const { battle, stop } = untrack(() => ({ ...search }));

  const screen = createMemo(async (): Promise<() => JSX.Element> => {
    if (battle !== undefined) {
      const recording = await loadRecording(battle);
      const { playable } = recording;
      recording.reel.seek(Number(stop));
      const study = studyOfSetup(playable.game, recording.forkState());
      return () => (
        <BenchScreen
          playable={playable}
          study={study}
          back={`/replay/${battle}?at=${recording.reel.at}`}
        />
      );
    }
    const playable = await loadPlayable(game);
    if (!page) return () => <CaseList playable={playable} />;
    if (page === 'new') return () => <OwnPosition playable={playable} />;
    const found = untrack(() => casesFor(game))[Number(page) - 1];
    if (!found) throw new Problem(say.noCase);
    return () => <BenchScreen playable={playable} study={studyOfCase(playable.game, found)} />;
  });
  return (
    <Loading>
      <Show when={screen()} keyed>
        {(show) => show()}
      </Show>
    </Loading>
  );
}

/** The game's own screen for a new battle, which here begins an experiment. */
function OwnPosition(props: { playable: Playable }): JSX.Element {
  const { game, view } = untrack(() => props.playable);
  const { seal, secrets } = new Dealer({ key: crypto.randomUUID(), openings: {} });
  const [study, setStudy] = createSignal<Study>();
  return (
    <Show
      when={study()}
      keyed
      fallback={
        <Page title={ownPosition} back={`/lab/${game.id}`} style={getAccent(findGame(game.id))}>
          <view.NewBattle
            seal={seal}
            begin={(setup) => setStudy(studyOfSetup(game, { setup, secrets }))}
          />
        </Page>
      }
    >
      {(begun) => <BenchScreen playable={props.playable} study={begun} />}
    </Show>
  );
}

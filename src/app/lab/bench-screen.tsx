import { useSearchParams } from '@solidjs/router';
import type { JSX } from '@solidjs/web';
import { createMemo, createSignal, mapArray, onSettled, Show, untrack } from 'solid-js';
import { itemAt } from '../../engine/lists';
import { headed } from '../../engine/phrasing';
import type { Name } from '../../engine/text';
import { Prompt } from '../battle/dealer-prompt';
import { t } from '../../ui/i18n/translate';
import { createBookmark } from '../replay/bookmark';
import { Scrubber } from '../replay/scrubber';
import { Caption, captionOf, Console, Theatre } from '../replay/theatre';
import type { Playable } from '../views';
import { Button } from '../../ui/button';
import { RotateCcw } from '../../ui/icons';
import { Notice } from '../../ui/notice';
import { createBench } from './bench';
import type { Experiment } from './experiment';
import styles from './lab.module.css';
import { Script } from './script';
import { synchronizeExperiments } from './synchronize';

const say = {
  takeOver: { en: 'Try moves', ja: '動かす' },
  stepThrough: { en: 'Step through', ja: '手順を見る' },
  reset: { en: 'Start again', ja: '最初からやり直す' },
  failed: { en: 'The file expected otherwise', ja: 'ファイルの想定と異なります' },
};

/** What the lab is asked to show. */
export interface Study {
  title: Name;
  subject: Name;
  /** One for each version of the rules. */
  stage(): { name: Name; experiment: Experiment }[];
}

interface BenchScreenProps {
  playable: Playable;
  study: Study;
  /** Where the back button leads, if not to the game's cases. */
  back?: string;
}

export function BenchScreen(props: BenchScreenProps): JSX.Element {
  const { playable, study } = untrack(() => ({ ...props }));
  const { game, view } = playable;
  const [search] = useSearchParams();
  const [staged, setStaged] = createSignal(study.stage());
  const benches = mapArray(staged, ({ name, experiment }) => ({
    name,
    ...createBench(experiment),
  }));
  const [shown, setShown] = createSignal(0);
  const current = createMemo(() => itemAt(benches(), shown()));

  function pick(column: number, stop: number): void {
    const bench = benches()[column];
    bench?.seek(stop);
    if (bench) setShown(column);
  }

  function toggleFree(): void {
    const bench = current();
    if (!bench.isFree() || !bench.experiment.isEdited || staged().length === 1) {
      bench.setFree(!bench.isFree());
      return;
    }
    const restaged = study.stage();
    const previous = staged().map(({ experiment }) => experiment);
    const targets = restaged.map(({ experiment }) => experiment);
    synchronizeExperiments(bench.experiment, previous, targets);
    setStaged(restaged);
  }

  onSettled(() => pick(Number(search.rule ?? 0), Number(search.at)));
  createBookmark(() => ({ rule: shown(), at: current().reel().at }));

  return (
    <Show when={current()} keyed>
      {(bench) => (
        <Theatre
          playable={playable}
          battle={bench.battle}
          title={[study.title, bench.name].map(t).filter(Boolean).join(' · ')}
          back={props.back ?? `/lab/${game.id}`}
          action={
            <Button label={bench.isFree() ? say.stepThrough : say.takeOver} onClick={toggleFree} />
          }
          tools={
            <Button
              label={say.reset}
              icon={<RotateCcw />}
              onClick={() => setStaged(study.stage())}
            />
          }
          menu={(close) => (
            <Show when={bench.isFree()}>
              {view.Menu && <view.Menu battle={bench.battle} close={close} />}
            </Show>
          )}
        >
          <Show
            when={bench.isFree()}
            fallback={
              <Console>
                <Script
                  caveat={game.lab.caveat}
                  subject={study.subject}
                  columns={benches()}
                  shown={shown()}
                  onPick={pick}
                />
                <p class="spoken" role="status">
                  {captionOf(bench.reel().stop)}
                </p>
                <Show when={bench.experiment.failures[0]}>
                  {(failure) => (
                    <div class={styles.mismatch} tabindex="0">
                      <Notice text={headed(say.failed, failure())} tone="bad" />
                    </div>
                  )}
                </Show>
                <Show when={benches().length === 1}>
                  {view.Hands && <view.Hands battle={bench.battle} />}
                </Show>
                <Scrubber projector={bench} />
              </Console>
            }
          >
            <Caption reel={bench.reel()} />
            <Show when={bench.dice()} keyed>
              {(dice) => (
                <Prompt battle={bench.battle} question={dice} onDeal={() => bench.roll(dice)} />
              )}
            </Show>
          </Show>
        </Theatre>
      )}
    </Show>
  );
}

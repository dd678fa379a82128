import { useNavigate } from '@solidjs/router';
import type { JSX } from '@solidjs/web';
import { createMemo, Loading, Show, untrack } from 'solid-js';
import type { Game } from '../../engine/game';
import { findGame } from '../../games/registry';
import { forkState } from '../../client/fork-state';
import type { Checkpoint } from '../../engine/timeline/checkpoint';
import type { BattleStore } from '../../storage/battle-store';
import { words } from '../../ui/i18n/words';
import { startFork } from '../replay/start-fork';
import { getAccent } from '../../ui/accent';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { toastError } from '../../ui/toast';
import { Journal } from './journal';

const say = {
  readOnly: {
    en: 'This battle was played under earlier rules, so it is kept as it was.',
    ja: 'この戦闘は以前のルールで遊ばれたため、そのままの形で保存されています。',
  },
  othersMustUpdate: {
    en: 'This battle uses earlier rules. The phones that play it must update, then carry it on as a new battle and invite you again.',
    ja: 'この戦闘は以前のルールのものです。参加中の端末を更新し、新しい戦闘として続けてから、もう一度招待してもらってください。',
  },
  carryOn: { en: 'Go on as a new battle', ja: '新しい戦闘として続ける' },
};

/** A battle under earlier rules: its journal, and a way on from its last state. */
export function ArchivedBattle(props: { store: BattleStore; game: Game }): JSX.Element {
  const navigate = useNavigate();
  const { game, store } = untrack(() => ({ ...props }));
  const checkpoint = createMemo(() => store.readCheckpoint());

  async function forkCheckpoint({ state, rules }: Checkpoint): Promise<void> {
    try {
      const forked = forkState(game, { state, rules, kept: store.secrets.openings, opened: {} });
      navigate(`/battle/${await startFork(game, forked, store.record.practice)}`);
    } catch (error) {
      toastError(error);
    }
  }

  return (
    <Loading>
      <Page title={checkpoint()?.title ?? words.journal} style={getAccent(findGame(game.id))}>
        <Show when={checkpoint()} fallback={<Notice text={say.othersMustUpdate} />}>
          {(kept) => (
            <>
              <Notice text={say.readOnly}>
                <Button
                  label={say.carryOn}
                  tone="primary"
                  onClick={() => void forkCheckpoint(kept())}
                />
              </Notice>
              <Journal
                latest={(most) =>
                  kept()
                    .journal.slice(-most)
                    .map((line) => [line])
                }
              />
            </>
          )}
        </Show>
      </Page>
    </Loading>
  );
}

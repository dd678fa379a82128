import { useNavigate, useParams, useSearchParams } from '@solidjs/router';
import type { JSX } from '@solidjs/web';
import { createMemo, createSignal, Loading, Show, untrack } from 'solid-js';
import type { SeatId } from '../../engine/ruleset';
import { Dealer } from '../../engine/secrets/dealer';
import { findGame } from '../../games/registry';
import type { Practice } from '../../storage/records';
import { HowToPlay } from '../how-to-play';
import { words } from '../../ui/i18n/words';
import { PracticeStart } from '../practice/practice-start';
import { getTableName } from '../table/names';
import { listOpenTables, sessions, trackSessions } from '../table/sessions';
import { loadPlayable, type Playable } from '../views';
import { getAccent } from '../../ui/accent';
import { Button } from '../../ui/button';
import { CircleQuestionMark as CircleHelp } from '../../ui/icons';
import { Toggle } from '../../ui/fields';
import { Page } from '../../ui/page';
import { toastError } from '../../ui/toast';

const atTable = { en: 'Play at the table', ja: '卓のみんなと遊ぶ' };

export default function NewBattle(): JSX.Element {
  const params = useParams<{ game: string }>();
  const navigate = useNavigate();
  const playable = createMemo(() => loadPlayable(params.game));
  const [showsRules, setShowsRules] = createSignal(false);
  const dealer = new Dealer({ key: crypto.randomUUID(), openings: {} });
  const [practiceSetup, setPracticeSetup] = createSignal<() => unknown>();
  const practiseWith = (setup: () => unknown): void => void setPracticeSetup(() => setup);
  let hasBegun = false;

  const [search] = useSearchParams<{ table: string }>();
  const tableId = untrack(() => search.table);
  if (tableId !== undefined) sessions.openGroup(tableId).catch(toastError);
  const table = createMemo(() =>
    tableId === undefined
      ? listOpenTables().find(({ isMember }) => isMember)
      : trackSessions().groups.get(tableId),
  );
  const [chosen, setChosen] = createSignal<boolean>();
  // Away from the table, a battle stays on this phone unless its player says otherwise.
  const isShared = (): boolean =>
    chosen() ?? (tableId !== undefined || (trackSessions(), table()?.hasCompany) === true);

  async function begin(
    { game }: Playable,
    setup: unknown,
    seats: SeatId[],
    practice?: Practice,
  ): Promise<void> {
    if (hasBegun) return;
    hasBegun = true;
    try {
      const group = !practice && isShared() ? table() : undefined;
      const { secrets } = dealer;
      const id = await sessions.createBattle({ game, setup, seats, secrets, practice, group });
      navigate(`/battle/${id}`, { replace: true });
    } catch (error) {
      hasBegun = false;
      toastError(error);
    }
  }

  return (
    <Page
      title={findGame(params.game).name}
      style={getAccent(findGame(params.game))}
      actions={
        <Button
          label={words.howToPlay}
          icon={<CircleHelp />}
          iconOnly
          onClick={() => setShowsRules(true)}
        />
      }
    >
      <Show when={table()}>
        {(group) => (
          <Toggle
            label={atTable}
            hint={getTableName(group().record)}
            value={isShared()}
            onChange={setChosen}
          />
        )}
      </Show>
      <Loading>
        <Show when={playable()} keyed>
          {(loaded) => (
            <>
              <PracticeStart
                game={loaded.game}
                setup={practiceSetup()}
                seal={dealer.seal}
                begin={(...practice) => void begin(loaded, ...practice)}
              >
                {loaded.view.Practice && (
                  <loaded.view.Practice seal={dealer.seal} practiseWith={practiseWith} />
                )}
              </PracticeStart>
              <loaded.view.NewBattle
                practiseWith={practiseWith}
                seal={dealer.seal}
                begin={(setup, seats) => void begin(loaded, setup, seats)}
              />
              <Show when={showsRules()}>
                <HowToPlay view={loaded.view} onClose={() => setShowsRules(false)} />
              </Show>
            </>
          )}
        </Show>
      </Loading>
    </Page>
  );
}

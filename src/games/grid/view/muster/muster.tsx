import type { JSX } from '@solidjs/web';
import { createMemo, createSignal, Match, Show, Switch, untrack } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { PickSheet } from '../../../../ui/library/collection-view';
import { createKeyboardGuide } from '../../../../ui/keyboard';
import { Button } from '../../../../ui/button';
import type { BattleProps } from '../../../../ui/game-view';
import { Users } from '../../../../ui/icons';
import { createPhoneHolder } from '../../../../ui/phone-holder';
import { PhoneHolderProvider } from '../../../../ui/phone-holder-provider';
import { PrivacyScreen } from '../../../../ui/privacy-screen';
import { Dock } from '../../../../ui/regions';
import { UndoButtons } from '../../../../ui/undo-buttons';
import { Problem } from '../../../../engine/text';
import { terms } from '../../i18n/terms';
import { enlistment, type Roster } from '../../roster';
import { rosterFault } from '../../rules/muster';
import { captainOf } from '../../rules/seats';
import { type Team, TEAMS } from '../../rules/state';
import type { Grid } from '../../rules/types';
import { Panel } from '../dock/panel';
import { teamShelf } from '../editor/team';
import { Scene } from '../map/scene';
import { getAskedSeat, playsBothTeams } from '../seating';
import { createInspector } from '../sheets/inspector';
import { teamsTitle } from '../sheets/rosters-sheet';
import { DeployPanel } from './deploy-panel';
import { createProgress } from './progress';
import { ReviewSheet } from './review-sheet';
import { say } from './say';
import { WaitingPanel } from './waiting-panel';

/** Before the first turn: rosters, their approval, and secret deployment. */
export function Muster(props: BattleProps<Grid>): JSX.Element {
  const battle = untrack(() => props.battle);
  const { state } = battle;
  const progress = createProgress(battle);
  const { toDeploy } = progress;
  const holder = createPhoneHolder(battle, {
    isShared: () => playsBothTeams(battle),
    askedSeatId() {
      const team = toDeploy();
      return team ? captainOf(team) : getAskedSeat(battle);
    },
  });
  /** The team whose layout is in progress, but hidden since another side had the phone. */
  const concealedTeam = createMemo(() => {
    const team = progress.formation()?.team;
    return team && !holder.mayShow(team) ? team : undefined;
  });
  const formation = createMemo(() => (concealedTeam() ? undefined : progress.formation()));
  const inspect = createInspector(battle);
  const [enlisting, setEnlisting] = createSignal<Team>();
  const [reviewing, setReviewing] = createSignal<Team>();

  createKeyboardGuide(
    () => [progress.toEnlist(), progress.toReview(), toDeploy(), formation()],
    () => formation()?.hold(undefined),
  );

  function enlist(team: Team, roster: Roster): void {
    const fault = rosterFault(state, roster.members);
    if (fault) throw new Problem(fault);
    battle.act(captainOf(team), enlistment(roster, team, battle.seal));
  }

  function startDeploying(team: Team): void {
    holder.claim(team);
    progress.unveil(team);
  }

  /** Where there are secret abilities, the sheet invites the other team to take the phone. */
  function openTeams(): void {
    if (state.units.some(({ ability }) => typeof ability === 'string')) holder.release();
    inspect.teams();
  }

  const TeamsButton = (): JSX.Element => (
    <Button
      label={teamsTitle}
      icon={<Users />}
      iconOnly
      disabled={state.units.length === 0}
      onClick={openTeams}
    />
  );

  return (
    <PhoneHolderProvider holder={holder}>
      <Scene state={concealedTeam() ? state : progress.shown()} control={formation() ?? {}} />
      <Show when={!battle.isDisplay()}>
        <Dock>
          <Switch
            fallback={
              <WaitingPanel
                battle={battle}
                progress={progress}
                onEnlist={setEnlisting}
                onReview={setReviewing}
              >
                <TeamsButton />
              </WaitingPanel>
            }
          >
            <Match when={formation()} keyed>
              {(laid) => (
                <DeployPanel
                  battle={battle}
                  formation={laid}
                  onCommit={(posts) => progress.deploy(laid.team, posts)}
                >
                  <TeamsButton />
                  <Button label={say.change} onClick={() => setEnlisting(laid.team)} />
                </DeployPanel>
              )}
            </Match>
            <Match when={concealedTeam() ?? (TEAMS.some(progress.sealedPosts) && toDeploy())} keyed>
              {(team) => (
                <PrivacyScreen
                  whose={terms.sides[team]}
                  label={say.deploy}
                  onReveal={() => startDeploying(team)}
                >
                  <Show when={!concealedTeam()}>
                    <Button label={say.standard} onClick={progress.deployTheRest} />
                  </Show>
                  <UndoButtons battle={battle} />
                </PrivacyScreen>
              )}
            </Match>
            <Match when={toDeploy()} keyed>
              {(team) => (
                <Panel battle={battle} note={t(say.either(team))}>
                  <TeamsButton />
                  <Button label={say.deploy} onClick={() => startDeploying(team)} />
                  <Button
                    class="grow"
                    tone="primary"
                    label={say.standard}
                    onClick={progress.deployTheRest}
                  />
                </Panel>
              )}
            </Match>
          </Switch>
        </Dock>
      </Show>

      <Show when={enlisting()} keyed>
        {(team) => (
          <PickSheet
            title={say.enlist(team)}
            view={teamShelf}
            onPick={(roster) => enlist(team, roster)}
            onClose={() => setEnlisting(undefined)}
          />
        )}
      </Show>
      <Show when={reviewing()} keyed>
        {(team) => (
          <ReviewSheet battle={battle} team={team} onClose={() => setReviewing(undefined)} />
        )}
      </Show>
      <inspect.Sheets />
    </PhoneHolderProvider>
  );
}

import { type Accessor, createMemo, createSignal, untrack } from 'solid-js';
import * as v from 'valibot';
import {
  defaultDeployment,
  type Deployment,
  deploymentSchema,
  rosterOf,
} from '../../rules/deployment';
import { haveEnlisted } from '../../rules/muster';
import { captainOf, judgeOf } from '../../rules/seats';
import { type State, type Team, TEAMS } from '../../rules/state';
import { type GridBattle, playsBothTeams } from '../seating';
import { asDeployed, createFormation, type Formation } from './formation';

/** What is left for this phone to do before the first turn. */
export interface Progress {
  captained: Accessor<Team[]>;
  toEnlist: Accessor<Team | undefined>;
  toReview: Accessor<Team | undefined>;
  toDeploy: Accessor<Team | undefined>;
  /** The deployment being laid out. On a phone that is passed round, there is none until `unveil`. */
  formation: Accessor<Formation | undefined>;
  /** The position as this phone's player may see it. */
  shown: Accessor<State>;
  /** Nothing where the deployment is another team's, or went with a phone that is gone. */
  sealedPosts: (team: Team) => Deployment | undefined;
  unveil: (team: Team) => void;
  deploy: (team: Team, posts: Deployment) => void;
  deployTheRest: () => void;
}

export function createProgress(battle: GridBattle): Progress {
  const { state } = battle;
  const [unveiled, unveil] = createSignal<Team>();

  const captained = (): Team[] =>
    TEAMS.filter((team) => battle.mySeats().includes(captainOf(team)));
  const toEnlist = createMemo(() =>
    captained().find((team) => state.teams[team].name === undefined),
  );
  const toReview = createMemo(() =>
    TEAMS.find((team) => {
      const { name, approved } = state.teams[team];
      return name !== undefined && !approved && battle.mySeats().includes(judgeOf(state, team));
    }),
  );

  function sealedPosts(team: Team): Deployment | undefined {
    const posts = battle.sight().opening(state.teams[team].deployment ?? '')?.value;
    return v.is(deploymentSchema, posts) ? posts : undefined;
  }

  /** The team whose deployment the table waits to open, which this phone plays and lacks. */
  const toRedeploy = createMemo(() => {
    const question = battle.question();
    return captained().find(
      (team) =>
        question?.kind === 'opening' && question.seat === captainOf(team) && !sealedPosts(team),
    );
  });
  const toDeploy = createMemo(() =>
    haveEnlisted(state) && !toReview() && !state.busy
      ? captained().find((team) => team === unveiled() || !sealedPosts(team))
      : toRedeploy(),
  );
  const deploying = createMemo(() =>
    playsBothTeams(battle) && unveiled() !== toDeploy() ? undefined : toDeploy(),
  );
  const rosterSize = createMemo(() =>
    TEAMS.map((team) => deploying() === team && rosterOf(state, team).length).join(),
  );
  const formation = createMemo(() => {
    const [team] = [deploying(), rosterSize()];
    return (
      team &&
      untrack(() =>
        createFormation(state, team, sealedPosts(team) ?? defaultDeployment(state, team)),
      )
    );
  });

  const shown = createMemo((): State => {
    const laid = formation();
    if (laid) return asDeployed(state, laid.team, laid.posts());
    const sealed = TEAMS.find(sealedPosts);
    if (!playsBothTeams(battle)) {
      return sealed ? asDeployed(state, sealed, sealedPosts(sealed) ?? []) : state;
    }
    // Until there is a secret to keep, a shared phone shows what a quick start would give.
    const quick = toDeploy() && !sealed ? TEAMS : [];
    return quick.reduce(
      (now, team) => asDeployed(now, team, defaultDeployment(state, team)),
      state,
    );
  });

  function deploy(team: Team, posts: Deployment): void {
    const seat = captainOf(team);
    const type = team === toRedeploy() ? 'redeploy' : 'deploy';
    if (battle.act(seat, { type, seal: battle.seal(seat, posts) })) unveil(undefined);
  }

  function deployTheRest(): void {
    for (const team of TEAMS) if (!sealedPosts(team)) deploy(team, defaultDeployment(state, team));
  }

  return {
    ...{ captained, toEnlist, toReview, toDeploy, formation, shown },
    ...{ sealedPosts, unveil, deploy, deployTheRest },
  };
}

import { useNavigate, useParams, useSearchParams } from '@solidjs/router';
import type { JSX } from '@solidjs/web';
import {
  createEffect,
  createMemo,
  createSignal,
  Loading,
  Match,
  onCleanup,
  Show,
  Switch,
  untrack,
} from 'solid-js';
import type { BattleClient } from '../../client/battle-client';
import type { BattleContent, BattleSession } from '../../client/battle-session';
import { acquireLock } from '../../storage/lock';
import { Button } from '../../ui/button';
import { words } from '../../ui/i18n/words';
import { toast } from '../../ui/toast';
import { JoinScreen } from '../connect/join-screen';
import { Failed, OtherTab, Stopped } from '../stopped';
import { sessions } from '../table/sessions';
import { loadPlayable } from '../views';
import { ArchivedBattle } from './archived-battle';
import { BattleScreen } from './battle-screen';
import { createSession, type Session } from './session';

const say = {
  unknown: {
    en: 'This phone does not have that battle. Ask the table for its invitation.',
    ja: 'この端末にその戦闘はありません。卓の人に招待してもらってください。',
  },
  otherTab: {
    en: 'This battle is now open in another tab.',
    ja: 'この戦闘は別のタブで開かれています。',
  },
  damaged: {
    en: 'Part of this battle could not be read. Other phones, or a saved file, can fill it in.',
    ja: 'この戦闘の一部を読み込めませんでした。他の端末か保存ファイルから補えます。',
  },
};

export default function BattleRoute(): JSX.Element {
  const params = useParams<{ id: string }>();
  const [isElsewhere, setElsewhere] = createSignal(false);
  return (
    <Show
      when={!isElsewhere() && params.id}
      keyed
      fallback={<OtherTab why={say.otherTab} onContinue={() => setElsewhere(false)} />}
    >
      {(id) => <LockedBattle id={id} onLost={() => setElsewhere(true)} />}
    </Show>
  );
}

function LockedBattle(props: { id: string; onLost: () => void }): JSX.Element {
  const { id, onLost } = untrack(() => ({ ...props }));
  const [search] = useSearchParams<{ table: string }>();
  const tableId = untrack(() => search.table);
  const lock = acquireLock('battle', id, onLost);
  const opening = lock.then(() => sessions.viewBattle(id, tableId));
  onCleanup(() => {
    void lock.then((release) => release());
    opening.then(
      (source) => source && sessions.leaveBattle(source),
      () => undefined,
    );
  });
  const opened = createMemo(async () => {
    const source = await opening;
    // The screens load beside the rules, and not after them.
    const game = source?.battle.setup?.game;
    if (game !== undefined) loadPlayable(game).catch(() => undefined);
    if (source?.store.damagedChunks) toast(say.damaged);
    return { source };
  });

  return (
    <Loading>
      <Show when={opened().source} keyed fallback={<UnknownBattle />}>
        {(source) => <OpenBattle source={source} onLost={onLost} />}
      </Show>
    </Loading>
  );
}

function UnknownBattle(): JSX.Element {
  const navigate = useNavigate();
  return (
    <Stopped why={say.unknown}>
      <Button label={words.joinTable} tone="primary" onClick={() => navigate('/scan')} />
    </Stopped>
  );
}

function OpenBattle(props: { source: BattleSession; onLost: () => void }): JSX.Element {
  const session = createSession(untrack(() => props.source));
  createEffect(session.isClosed, (isClosed) => {
    if (isClosed) untrack(() => props.onLost)();
  });
  const as = <Kind extends BattleContent['kind']>(
    kind: Kind,
  ): Extract<BattleContent, { kind: Kind }> | false => {
    const content = session.content();
    return content.kind === kind && (content as Extract<BattleContent, { kind: Kind }>);
  };
  return (
    <Switch>
      <Match when={as('playing')} keyed>
        {({ client }) => <LoadedBattle session={session} client={client} />}
      </Match>
      <Match when={as('archived')} keyed>
        {({ game }) => <ArchivedBattle store={session.store} game={game} />}
      </Match>
      <Match when={as('failed')} keyed>
        {({ error }) => <Failed error={error} />}
      </Match>
      <Match when={as('waiting')}>
        <Show when={session.group()} keyed fallback={<UnknownBattle />}>
          {(group) => <JoinScreen group={group} />}
        </Show>
      </Match>
    </Switch>
  );
}

function LoadedBattle(props: { session: Session; client: BattleClient }): JSX.Element {
  const { session, client } = untrack(() => ({ ...props }));
  const playable = createMemo(() => loadPlayable(client.game.id));
  return (
    <Loading>
      <Show when={playable()} keyed>
        {({ view }) => <BattleScreen session={session} table={client} view={view} />}
      </Show>
    </Loading>
  );
}

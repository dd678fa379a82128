import { useNavigate } from '@solidjs/router';
import { type Accessor, createMemo } from 'solid-js';
import type { BattleClient } from '../../client/battle-client';
import { createRematch, getRematchState, getScore } from '../../client/rematch';
import { en, ja, type Text } from '../../engine/text';
import type { RematchControl } from '../../ui/game-view';
import { toastError } from '../../ui/toast';
import { getBattlePath } from '../table/battle-offers';
import { sessions, trackSessions } from '../table/sessions';
import type { Session } from './session';

/** Such as "White 2 – Black 1", in a series. */
function describeScore(client: BattleClient): Text | undefined {
  const { sides, rematch } = client.game;
  const score = client.setup.series && getScore(client);
  if (!score || !rematch) return undefined;
  const joinSides = (translate: typeof en): string =>
    sides
      .map((side) => `${translate(rematch.getSideName(side))} ${score.wins[side] ?? 0}`)
      .join(' – ');
  return score.draws === 0
    ? { en: joinSides(en), ja: joinSides(ja) }
    : {
        en: `${joinSides(en)}, drawn ${score.draws}`,
        ja: `${joinSides(ja)}、引き分け ${score.draws}`,
      };
}

export function createRematchControl(
  session: Session,
  client: Accessor<BattleClient>,
): RematchControl {
  const navigate = useNavigate();
  const { store, device } = session;
  let hasStarted = false;

  const joinPath = createMemo(() => {
    const group = (trackSessions(), session.group());
    const listing = group?.findRematch(store.id);
    if (!group || !listing) return undefined;
    const { holders } = client().timeline.standing;
    const seats = listing.freeSeats.flatMap(({ id }) => (holders.get(id) === device ? id : []));
    return getBattlePath(group, listing.id, seats);
  });

  async function start(): Promise<void> {
    const rematch = hasStarted ? undefined : createRematch(client(), store.id);
    if (!rematch) return;
    hasStarted = true;
    const { game } = client();
    const { practice } = store.record;
    const id = await sessions.createBattle({ ...rematch, game, practice, group: session.group() });
    navigate(`/battle/${id}`, { replace: true });
  }

  const state = createMemo(() =>
    joinPath() === undefined ? getRematchState(client()) : 'started',
  );
  return {
    state,
    score: () => describeScore(client()),
    run() {
      const path = joinPath();
      if (path !== undefined) navigate(path, { replace: true });
      else
        start()
          .catch(toastError)
          .finally(() => (hasStarted = false));
    },
  };
}

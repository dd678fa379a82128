// Going on after a pause: both pledge a sealed card, both unveil it, and the cards land together.
import * as v from 'valibot';
import type { Procedure } from '../../../engine/match/question';
import type { Handle } from '../../../engine/secrets/deck';
import { unseal } from '../../../engine/secrets/seal';
import type { Text } from '../../../engine/text';
import { reasons } from '../i18n/reasons';
import type { ActionOf } from './actions';
import { beginBattle } from './battle';
import { faultOf } from './cards';
import { fieldOf, lay, UNTOUCHED } from './field';
import { refill, reveal, shownCard, topCard } from './players';
import { other, type Side, SIDES } from './sides';
import type { Duel, Restart } from './state';
import { type Danmaku, type Stage, subject } from './types';

type RestartAction = ActionOf<'pledge' | 'unveil'>;

export const bothPledged = ({ pledges }: Restart): boolean =>
  SIDES.every((side) => pledges[side] !== undefined);

export function awaitedAtRestart(duel: Duel, restart: Restart): Side[] {
  const { pledges } = restart;
  if (bothPledged(restart)) return SIDES.filter((side) => pledges[side]?.card === null);
  return [pledges[duel.first] === undefined ? duel.first : other(duel.first)];
}

function unveiled(restart: Restart, side: Side, { opening }: ActionOf<'unveil'>): Handle {
  return unseal(restart.pledges[side]?.seal ?? '', opening, v.number()) ?? -1;
}

export function refuseAtRestart(
  duel: Duel,
  restart: Restart,
  side: Side,
  action: RestartAction,
): Text | undefined {
  if (bothPledged(restart) !== (action.type === 'unveil')) return reasons.notNow;
  if (!awaitedAtRestart(duel, restart).includes(side)) return reasons.notYourTurn;
  if (action.type === 'unveil') {
    const isHeld = duel.field.hands[side].includes(unveiled(restart, side, action));
    return isHeld ? undefined : reasons.notInHand;
  }
  const taken = restart.pledges[other(side)]?.area;
  return action.play && action.play.area === taken ? reasons.sameArea : undefined;
}

export function* playAtRestart(
  stage: Stage,
  duel: Duel,
  restart: Restart,
  side: Side,
  action: RestartAction,
): Procedure<Danmaku> {
  const pledge = restart.pledges[side];
  restart.time = Math.max(restart.time, stage.stamp.time);
  if (action.type === 'pledge') {
    restart.pledges[side] = action.play ? { ...action.play, card: null } : null;
    stage.emit({ type: action.play ? 'pledged' : 'satOut', ...subject(duel, side) });
  } else if (pledge) {
    pledge.card = unveiled(restart, side, action);
    yield* reveal(duel.players[side], [pledge.card], true);
  }
}

export function resume(stage: Stage, duel: Duel, { pledges, time }: Restart): void {
  duel.field = fieldOf(duel.field);
  for (const side of [duel.first, other(duel.first)]) {
    const pledge = pledges[side];
    if (!pledge || pledge.card === null) continue;
    const { area } = pledge;
    const card = shownCard(duel.players[side], pledge.card);
    if (duel.options.assisted && faultOf(card, topCard(duel, area))) continue;
    lay(duel.field, side, pledge.card, { area, mark: UNTOUCHED });
    stage.emit({ type: 'played', ...subject(duel, side), card: card.name, area });
    refill(stage, duel, side);
  }
  beginBattle(stage, duel, time);
}

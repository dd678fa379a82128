import type { Entry } from '../log/log';
import type { Play } from '../match/history';
import { unpack } from '../packing';
import { refusals } from '../refusals';
import type { GameTypes, Stamp } from '../ruleset';
import { hashToNumber } from '../secrets/hash';
import { type BodyOf, referenceIn } from './body';
import { type Consent, decidersFor, getUndoDeciders, listAwaited, propose } from './consent';
import { getActionDeal, getAnswerDeal } from './deal-binding';
import { isSettled } from './final-check';
import { notes } from './notes';
import { type Redo, type Ruling, type Standing, tipId } from './standing';
import type { Timeline } from './timeline';

export function judgeAct<G extends GameTypes>(
  timeline: Timeline<G>,
  entry: Entry<BodyOf<'act'>>,
  consent?: Consent,
): Ruling<G> {
  const { rules, match } = timeline;
  const { device, body } = entry;
  const action = unpack(rules.actionSchema, body.action);
  if (!action) return { refusal: refusals.malformed };
  if (isSettled(timeline)) return { refusal: refusals.settled };
  if (rules.timing(action) === 'turn' && referenceIn(entry, body.turn) !== match.turn) {
    return { refusal: refusals.stale };
  }
  if (timeline.playerOf(body.seat) !== device) return { refusal: refusals.notYourSeat };
  if (
    !consent &&
    body.deal !== undefined &&
    body.deal !== getActionDeal(match, body.seat, action)
  ) {
    return { refusal: refusals.otherDeal };
  }

  const input = { kind: 'action', seat: body.seat, action } as const;
  const refusal = match.refuse(input);
  if (refusal) return { refusal };

  const what = rules.consentFor?.(match.state, action);
  const awaiting = what ? listAwaited(decidersFor(timeline, device), consent) : [];
  if (what && awaiting.length > 0) {
    return propose(timeline, {
      entry,
      awaiting,
      agreed: consent?.agreed,
      request: notes.asksTo(timeline.titleOf(device, body.seat), what),
    });
  }
  const { id, time } = consent ?? entry;
  return advance(timeline, { input, device, automatic: body.automatic, stamp: { id, time } });
}

export function judgeAnswer<G extends GameTypes>(
  timeline: Timeline<G>,
  entry: Entry<BodyOf<'answer'>>,
): Ruling<G> {
  const { match } = timeline;
  const { id, time, device, body } = entry;
  if (!match.question || referenceIn(entry, body.question) !== match.questionId) {
    return { refusal: refusals.stale };
  }
  if (timeline.playerOf(match.question.seat) !== device) return { refusal: refusals.notYourSeat };
  if (body.deal !== undefined && body.deal !== getAnswerDeal(match)) {
    return { refusal: refusals.otherDeal };
  }
  const input = { kind: 'answer', value: body.value } as const;
  const refusal = match.refuse(input);
  if (refusal) return { refusal };
  return advance(timeline, { input, device, automatic: body.automatic, stamp: { id, time } });
}

/** A merge can put other phones' moves between those that an undo was meant for. */
export const getMovesDigest = (moves: readonly { stamp: Stamp }[]): number =>
  hashToNumber(moves.map(({ stamp }) => stamp.id));

export function judgeUndo<G extends GameTypes>(
  timeline: Timeline<G>,
  entry: Entry<BodyOf<'undo'>>,
  consent?: Consent,
): Ruling<G> {
  const { history, standing } = timeline;
  const { device, body } = entry;
  if (referenceIn(entry, body.tip) !== tipId(standing)) return { refusal: refusals.stale };
  if (!timeline.isSeated(device)) return { refusal: refusals.notSeated };
  if (isSettled(timeline)) return { refusal: refusals.settled };
  const [first, ...later] = history.moves.slice(body.keep);
  if (!first || body.keep < standing.undoFloor) return { refusal: refusals.nothingToUndo };

  if (body.undone !== undefined && body.undone !== getMovesDigest([first, ...later])) {
    return { refusal: refusals.stale };
  }

  const isFree = first.device === device && !first.showed && later.length === 0;
  const awaiting = isFree ? [] : listAwaited(getUndoDeciders(timeline, device, first), consent);
  const name = timeline.titleOf(device, body.seat);
  if (awaiting.length > 0) {
    const request = notes.asksToUndo(name);
    return propose(timeline, { entry, awaiting, agreed: consent?.agreed, request });
  }

  history.goTo(first.previous);
  const redo = { move: standing.tip, by: device, seat: body.seat, earlier: standing.redo };
  return { changes: afterMoving(timeline, redo), note: notes.undid(name) };
}

export function judgeRedo<G extends GameTypes>(
  timeline: Timeline<G>,
  entry: Entry<BodyOf<'redo'>>,
): Ruling<G> {
  const { standing } = timeline;
  if (referenceIn(entry, entry.body.tip) !== tipId(standing)) return { refusal: refusals.stale };
  if (standing.redo?.by !== entry.device) return { refusal: refusals.nothingToRedo };
  if (isSettled(timeline)) return { refusal: refusals.settled };
  timeline.history.goTo(standing.redo.move);
  const changes = afterMoving(timeline, standing.redo.earlier);
  return { changes, note: notes.redid(timeline.titleOf(entry.device, standing.redo.seat)) };
}

function advance<G extends GameTypes>(timeline: Timeline<G>, play: Play<G>): Ruling<G> {
  const move = timeline.history.push(play);
  return { move, changes: afterMoving(timeline, undefined) };
}

/** Once the game has moved, requests to undo and confirmations of its result no longer apply. */
function afterMoving<G extends GameTypes>(
  { history, standing }: Timeline<G>,
  redo: Redo<G> | undefined,
): Partial<Standing<G>> {
  const { motions, confirmed } = standing;
  if (motions.length + confirmed.length === 0) return { tip: history.tip, redo };
  const lasting = motions.filter(({ entry }) => entry.body.type !== 'undo');
  return { tip: history.tip, redo, motions: lasting, confirmed: [] };
}

import { describeRoll } from '../dice/describe';
import { parseRoll, resolveRoll } from '../dice/roll';
import type { Entry } from '../log/log';
import { facesFit } from '../match/question';
import { refusals } from '../refusals';
import type { GameTypes } from '../ruleset';
import type { Body, BodyOf } from './body';
import { type Consent, judgeVote } from './consent';
import { judgeConfirm, judgeOpen } from './final-check';
import { judgeAct, judgeAnswer, judgeRedo, judgeUndo } from './moves';
import { notes } from './notes';
import { applyFork, judgeJoin, judgeSetup, judgeSit, judgeStand } from './seating';
import type { Ruling } from './standing';
import type { Timeline } from './timeline';

/** Rules on one entry. A motion is judged again, with its consent, once all have agreed. */
export function judge<G extends GameTypes>(
  timeline: Timeline<G>,
  entry: Entry<Body>,
  consent?: Consent,
): Ruling<G> {
  const { body } = entry;
  switch (body.type) {
    case 'act':
      return judgeAct(timeline, { ...entry, body }, consent);
    case 'answer':
      return judgeAnswer(timeline, { ...entry, body });
    case 'undo':
      return judgeUndo(timeline, { ...entry, body }, consent);
    case 'redo':
      return judgeRedo(timeline, { ...entry, body });
    case 'vote':
      return judgeVote(timeline, { ...entry, body }, judge);
    case 'setup':
      return judgeSetup(timeline, { ...entry, body });
    case 'join':
      return judgeJoin(timeline, { ...entry, body });
    case 'sit':
      return judgeSit(timeline, { ...entry, body }, consent);
    case 'stand':
      return judgeStand(timeline, { ...entry, body });
    case 'roll':
      return judgeRoll(timeline, { ...entry, body });
    case 'confirm':
      return judgeConfirm(timeline, { ...entry, body });
    case 'open':
      return judgeOpen(timeline, body);
    case 'fork':
      return applyFork(timeline, entry.device);
    case 'seen':
    case 'upgrade':
      return {};
  }
}

/** A free roll is no part of the game: it is only told to the table, and is never undone. */
function judgeRoll<G extends GameTypes>(
  timeline: Timeline<G>,
  { device, body }: Entry<BodyOf<'roll'>>,
): Ruling<G> {
  const roll = parseRoll(body.typed);
  if (!facesFit(roll.sides, body.faces)) return { refusal: refusals.badAnswer };
  const result = describeRoll(roll, resolveRoll(roll, body.faces));
  return { note: notes.rolled(timeline.titleOf(device), result) };
}

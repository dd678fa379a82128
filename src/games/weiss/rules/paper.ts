// The companion for real cards: people say what they do, and the same procedures say what follows.
import { itemAt } from '../../../engine/lists';
import { type Handle, show, shownFace } from '../../../engine/secrets/deck';
import type { Text } from '../../../engine/text';
import { reasons } from '../i18n/reasons';
import { type ActionOf, COUNTS, type PaperAction } from './actions';
import { isClimax, paperCard } from './cards';
import { checkTiming } from './check-timing';
import { askOne } from './choices';
import { countOf, recount } from './counts';
import { takeDamage } from './deck-top';
import { PAPER_ATTACKER, triggerChecks } from './icons';
import { interrupts } from './interrupts';
import { foeOf, inTurnOrder, newEffect, type Player, type State } from './state';
import { runSteps } from './steps';
import type { Rule, Table } from './types';
import { unseenOf } from './unseen';
import { isPublic, type Zone } from './vocabulary';
import { send, topOf } from './zones';

const PAPER_STEPS = ['draw', 'top', 'flip', 'damage'];

export function refusePaper(state: State, action: PaperAction): Text | undefined {
  const player = state.players[action.of];
  switch (action.type) {
    case 'recount':
      return undefined;
    case 'carry':
      if (action.from === action.to || action.to === 'resolution') return reasons.notNow;
      return player.zones[action.from].length === 0 ? reasons.emptyZone : undefined;
    case 'perform':
      return PAPER_STEPS.includes(action.step.do) ? undefined : reasons.notNow;
    case 'strike':
      return state.open ? reasons.closeFirst : undefined;
  }
}

export function* playPaper(table: Table, action: PaperAction): Rule {
  const { state } = table;
  const { of: seat } = action;
  const player = state.players[seat];
  switch (action.type) {
    case 'recount':
      recount(player, action.counts);
      for (const count of COUNTS.filter((one) => one in action.counts)) {
        table.emit({ type: 'recount', seat, count, value: countOf(player, count) });
      }
      yield* interrupts(table);
      return;
    case 'strike':
      yield* strike(table, player, action);
      return;
    case 'carry':
      yield* carry(table, player, action);
      break;
    case 'perform':
      yield* runSteps(table, newEffect({ seat, source: PAPER_ATTACKER }), [action.step]);
      if (action.step.do === 'damage') return;
  }
  // The effect may go on, as a Brainstorm does, and a refresh point waits until it is over.
  const owes = inTurnOrder(state).some(({ refreshPoints }) => refreshPoints > 0);
  if (owes) state.open ??= newEffect({ seat });
}

function* strike(table: Table, player: Player, { soul, checks }: ActionOf<'strike'>): Rule {
  const { state } = table;
  state.active = player.seat;
  player.shots = [];
  const bonus = yield* triggerChecks(table, player, checks, PAPER_ATTACKER);
  yield* checkTiming(table);
  if (state.result || soul === undefined) return;
  yield* takeDamage(table, foeOf(state, player.seat), soul + bonus, PAPER_ATTACKER);
}

function* carry(table: Table, player: Player, { from, to }: ActionOf<'carry'>): Rule {
  const isTop = from === 'stock' || (from === 'deck' && to !== 'hand');
  const cards = isTop ? topOf(player, from, 1) : [yield* whichCard(player, from, to)];
  yield* send(table, player, cards, to);
  yield* interrupts(table);
}

/** Of unseen cards drawn before and after a refresh, the oldest that could be of this kind. */
const likeliest = (player: Player, pile: Handle[], climax: boolean): Handle | undefined =>
  pile.findLast((card) => {
    if (shownFace(player.deck, card)) return false;
    const { cards, climaxes } = unseenOf(player, { among: [card] });
    return climax ? climaxes > 0 : climaxes < cards;
  });

/** Asks whether the card is a climax, unless the zones or the counts already tell. */
function* whichCard(player: Player, from: Zone, to: Zone): Rule<Handle> {
  const { deck, seat } = player;
  const pile = topOf(player, from, Infinity);
  const unseen = pile.find((card) => !shownFace(deck, card));
  if (unseen !== undefined && from === 'hand' && !isPublic(to)) return unseen;
  const known = (climax: boolean): Handle | undefined =>
    pile.find((card) => shownFace(deck, card) && isClimax(shownFace(deck, card)) === climax);
  const possible = [false, true].filter((climax) => (known(climax) ?? unseen) !== undefined);
  const implied = to === 'stage' || to === 'climax' ? [to === 'climax'] : possible;
  const prompt = { kind: 'flip', purpose: 'move', from, nth: 1, of: 1 } as const;
  const climax = implied[yield* askOne(seat, prompt, implied.length)] ?? false;
  const card = known(climax) ?? likeliest(player, pile, climax) ?? unseen ?? itemAt(pile, 0);
  show(deck, card, paperCard(climax));
  return card;
}

import { type Accessor, createEffect, createMemo, createSignal } from 'solid-js';
import { scheduleAutoAction } from '../../../ui/auto-action';
import { createKeyboardGuide } from '../../../ui/keyboard';
import type { Battle } from '../../../ui/game-view';
import { toast } from '../../../ui/toast';
import { itemAt, leastBy } from '../../../engine/lists';
import type { Text } from '../../../engine/text';
import { reasons } from '../i18n/reasons';
import { isActorIncomplete } from '../restore';
import type { Action } from '../rules/actions';
import { type Card, picksTarget } from '../rules/cards';
import { getDisplayName } from '../rules/names';
import { GM, seatOf } from '../rules/seats';
import type { Place } from '../rules/space';
import { actorOf, byTurn } from '../rules/stack';
import { type Combatant, isFighting } from '../rules/state';
import { byTactics } from '../rules/tactics';
import {
  cardIn,
  destinationsOf,
  playOf,
  refuseCard,
  refuseTarget,
  targetsOf,
} from '../rules/targeting';
import type { Count } from '../rules/types';
import { createEnemyPrivacy, type EnemyPrivacy } from './enemy-privacy';

/** Long enough to see whose turn it is before tactics take it. */
const TACTICS_PAUSE_MS = 900;
/** One list for every time that nothing is lit, so that no piece is woken. */
const NONE: never[] = [];

/** The choice of a card and its target, which the hand, the track and the field all show. */
export interface Turn {
  battle: Battle<Count>;
  actor: Accessor<Combatant | undefined>;
  /** Whose hand the dock shows. */
  holder: Accessor<Combatant | undefined>;
  /** Whether the hand shown is the actor's, and this phone's to play. */
  isMine: Accessor<boolean>;
  cards: Accessor<(Card | undefined)[]>;
  slot: Accessor<number | undefined>;
  card: Accessor<Card | undefined>;
  targets: Accessor<Combatant[]>;
  destinations: Accessor<Place[]>;
  /** Whether the chosen card takes a tap on the field. */
  needsAim: Accessor<boolean>;
  privacy: EnemyPrivacy;
  /** Why a slot cannot be played just now, if it cannot. */
  refusalOf(slot: number): Text | undefined;
  /** Picks a card up, or says why not. */
  choose(slot: number | undefined): boolean;
  chooseMove(): boolean;
  /** Plays the chosen card, where it needs no target or place. */
  playOutright: () => void;
  playOn(target: Combatant): void;
  playAt(place: Place): void;
  pass: () => void;
  followTactics: () => void;
}

export function createTurn(battle: Battle<Count>): Turn {
  const { state, plain } = battle;
  const controls = (one: Combatant): boolean => battle.mySeats().includes(seatOf(state, one));
  const shown = (one: Combatant): Combatant =>
    itemAt(state.combatants, plain().combatants.indexOf(one));
  const bare = (one: Combatant): Combatant =>
    itemAt(plain().combatants, state.combatants.indexOf(one));
  const actor = createMemo(() => actorOf(state));
  const holder = createMemo(() => {
    const mine = state.combatants.filter(controls);
    const visible =
      mine.length > 0 ? mine : state.combatants.filter(({ side }) => side === 'party');
    // Between its own turns, a phone that also plays heroes keeps the enemies' cards out of sight.
    const rank = (one: Combatant): number =>
      one === actor() && !one.auto
        ? 0
        : 1 + (one.side === 'enemy' ? 4 : 0) + (isFighting(one) ? 0 : 2) + Number(one.auto);
    return leastBy(visible.toSorted(byTurn), rank);
  });
  const myActor = createMemo(() => {
    const acting = actor();
    return acting && controls(acting) && !battle.question() ? acting : undefined;
  });
  const user = createMemo(() => (myActor() === holder() ? myActor() : undefined));
  const cards = createMemo(() => {
    const owner = holder();
    return owner?.hand.map((_, slot) => cardIn(owner, slot, battle.sight())) ?? [];
  });

  const privacy = createEnemyPrivacy(battle, holder);

  const [slot, setSlot] = createSignal<number>();
  // A card that both moves and strikes takes its target first, and then its place.
  const [aimedAt, setAimedAt] = createSignal<Combatant>();
  const card = createMemo(() =>
    user() && !privacy.isHandHidden() ? cards()[slot() ?? -1] : undefined,
  );
  const needsTarget = (chosen: Card): boolean => picksTarget(chosen) && !aimedAt();
  // The same character can act twice at one count, but each move restacks it.
  const moment = createMemo(() => [state.round, state.count, actor()?.arrival].join());
  createEffect(
    () => [user(), moment()],
    () => void choose(undefined),
  );

  const needsAim = createMemo(() => {
    const chosen = card();
    return chosen !== undefined && (picksTarget(chosen) || chosen.move !== undefined);
  });
  const targets = createMemo(() => {
    const [chooser, chosen] = [user(), card()];
    if (!chooser || !chosen || (chosen.move && !needsTarget(chosen))) return NONE;
    return targetsOf(plain(), bare(chooser), chosen).map(shown);
  });
  const destinations = createMemo(() => {
    const [chooser, chosen] = [user(), card()];
    return chooser && chosen?.move && !needsTarget(chosen)
      ? destinationsOf(plain(), bare(chooser), chosen)
      : NONE;
  });
  createKeyboardGuide(
    () => [user(), moment(), card(), aimedAt(), privacy.isHandHidden(), state.result],
    () => choose(undefined),
  );

  function refusalOf(index: number): Text | undefined {
    const [chooser, owner, held] = [user(), holder(), cards()[index]];
    if (!owner) return reasons.nobody;
    if (!chooser)
      return (controls(owner) ? reasons.notTurn : reasons.notYours)(getDisplayName(state, owner));
    return held ? refuseCard(plain(), bare(chooser), held) : reasons.lostCard;
  }

  function choose(index: number | undefined): boolean {
    const refusal = index === undefined ? undefined : refusalOf(index);
    if (refusal) toast(refusal);
    setAimedAt(undefined);
    setSlot(refusal ? undefined : index);
    return !refusal;
  }

  function act(action: Action): void {
    const acting = myActor();
    const seat = acting ? seatOf(state, acting) : GM;
    if (battle.act(seat, action)) choose(undefined);
  }

  function play(to?: Place, target = aimedAt()): void {
    const [chooser, index] = [user(), slot()];
    if (!chooser || index === undefined) return;
    const action = playOf(state, chooser, index, battle.sight());
    act({ ...action, to, target: target && state.combatants.indexOf(target) });
  }

  function playOn(target: Combatant): void {
    const [chooser, chosen] = [user(), card()];
    if (!chooser || !chosen) return;
    if (needsTarget(chosen)) {
      const refusal = refuseTarget(state, chooser, chosen, target);
      if (refusal) toast(refusal);
      else if (chosen.move) setAimedAt(target);
      else play(undefined, target);
    } else if (chosen.move) play(target.place);
    else if (targets().includes(target)) play();
    else toast(reasons.unaffected(getDisplayName(state, target)));
  }

  // Without its cards or tactics an enemy would pass, so its tactics wait until they are restored.
  const needsRestore = createMemo(() => isActorIncomplete(plain(), battle.sight()));

  function followTactics(): void {
    if (needsRestore()) toast(reasons.lostCard);
    else act(byTactics(plain(), battle.sight()));
  }

  scheduleAutoAction(battle, () => {
    const acting = myActor();
    if (!acting?.auto || needsRestore()) return undefined;
    const action = byTactics(plain(), battle.sight());
    return { seat: seatOf(state, acting), action, delayMs: TACTICS_PAUSE_MS, key: moment() };
  });

  return {
    ...{ battle, actor, holder, cards, slot, card, targets, refusalOf, choose, playOn },
    isMine: () => user() !== undefined,
    ...{ destinations, needsAim, privacy },
    chooseMove() {
      const index = card()?.move ? slot() : cards().findIndex((held) => held?.move);
      return index !== -1 && user() !== undefined && !privacy.isHandHidden() && choose(index);
    },
    playOutright: () => play(),
    playAt: (place) => play(place),
    pass: () => act({ type: 'pass', who: state.combatants.findIndex((one) => one === user()) }),
    followTactics,
  };
}

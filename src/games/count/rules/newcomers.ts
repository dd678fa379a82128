// Characters who enter a battle under way: the GM's additions, and the heroes that players bring.
import { itemAt } from '../../../engine/lists';
import type { SeatId } from '../../../engine/ruleset';
import { en, ja, joinNames, type Text } from '../../../engine/text';
import { headlineOf } from '../i18n/effects';
import { reasons } from '../i18n/reasons';
import type { ActionOf } from './actions';
import { MAX_VALUE } from './cards';
import { getDisplayName } from './names';
import { GM, seatOf } from './seats';
import { standApart } from './space';
import { type Combatant, MAX_COMBATANTS, type State } from './state';
import { type Stage, subject } from './types';

export function refuseNewcomer(
  state: State,
  newcomer: Combatant,
  replaced?: Combatant,
): Text | undefined {
  const combatants = [...state.combatants.filter((one) => one !== replaced), newcomer];
  if (combatants.length > MAX_COMBATANTS) return reasons.crowded(MAX_COMBATANTS);
  return standApart({ space: state.space, combatants }) ? undefined : reasons.placeTaken;
}

export function admit(state: State, combatant: Combatant, replaced?: Combatant): Combatant {
  const newcomer = structuredClone(combatant);
  newcomer.hp = Math.min(newcomer.hp, newcomer.maxHp);
  // A replacement has spent the same time this round, so that changing heroes wins no turn.
  const spent = replaced ? Math.max(0, replaced.actionValue - replaced.value) : 0;
  newcomer.value = Math.max(-MAX_VALUE, Math.min(newcomer.actionValue - spent, state.count));
  // Anyone else goes to the bottom of the stack, so that whoever is choosing a card is not interrupted.
  newcomer.arrival = replaced?.value === newcomer.value ? replaced.arrival : 0;
  if (replaced) state.combatants[state.combatants.indexOf(replaced)] = newcomer;
  else state.combatants.push(newcomer);
  return newcomer;
}

const replacedBy = (state: State, { who }: ActionOf<'bring'>): Combatant | undefined =>
  who === undefined ? undefined : itemAt(state.combatants, who);

export function refuseBringing(
  state: State,
  seat: SeatId,
  action: ActionOf<'bring'>,
): Text | undefined {
  const { side, hand, tactics } = action.combatant;
  const replaced = replacedBy(state, action);
  const isSealed = [tactics, ...hand].some((part) => typeof part === 'string');
  if (side === 'enemy' || replaced?.side === 'enemy' || isSealed) return reasons.heroesOnly;
  if (replaced && seat !== GM && seat !== seatOf(state, replaced))
    return reasons.notYours(getDisplayName(state, replaced));
  return refuseNewcomer(state, action.combatant, replaced);
}

export function bring(stage: Stage, action: ActionOf<'bring'>): void {
  const { state } = stage;
  const replaced = replacedBy(state, action);
  const replaces = replaced && getDisplayName(state, replaced);
  const hero = admit(state, action.combatant, replaced);
  stage.emit({ type: 'brought', ...subject(state, hero), replaces });
}

/** What the GM is asked to agree to. */
export function describeBringing(state: State, action: ActionOf<'bring'>): Text {
  const { name, maxHp, actionValue, hand } = action.combatant;
  const replacedHero = replacedBy(state, action);
  const replaced = replacedHero && getDisplayName(state, replacedHero);
  const cards = hand.flatMap((card) => {
    if (typeof card === 'string') return [];
    const [cost, effect] = [card.cost, headlineOf(card)];
    return {
      en: `${en(card.name)} (cost ${cost}, ${effect.en})`,
      ja: `${ja(card.name)}（コスト${cost}・${effect.ja}）`,
    };
  });
  const facts = joinNames([
    `HP ${maxHp}`,
    { en: `action value ${actionValue}`, ja: `行動値${actionValue}` },
    ...cards,
  ]);
  return {
    en: `Bring ${en(name)} in${replaced ? ` for ${en(replaced)}` : ''}: ${facts.en}.`,
    ja: `${replaced ? `${ja(replaced)}に代えて` : ''}${ja(name)}を参戦させる：${facts.ja}。`,
  };
}

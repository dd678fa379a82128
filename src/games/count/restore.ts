// Recovery of the enemies' sealed cards on a GM's phone that does not hold their openings.
import type { Kept } from '../../content/kind';
import { leastBy } from '../../engine/lists';
import type { Sealer, Sight } from '../../engine/secrets/dealer';
import { sameData } from '../../engine/secrets/hash';
import { en, ja, type Name } from '../../engine/text';
import { type Character, combatantOf } from './cast';
import { characterKind, encounterKind } from './kinds';
import type { ActionOf } from './rules/actions';
import { hasSameBaseName } from './rules/names';
import { actorOf } from './rules/stack';
import { type Combatant, isFighting, MAX_HAND, type State } from './rules/state';
import { cardIn } from './rules/targeting';

type HandSource = Pick<Character, 'cards' | 'tactics'>;

/** An enemy, and the cards and tactics that it is to have. */
export interface Restoration {
  enemy: Combatant;
  source: HandSource;
}

const hasMissingSecrets = ({ hand, tactics }: Combatant, sight: Sight): boolean =>
  [tactics, ...hand].some((part) => typeof part === 'string' && !sight.opening(part));

export function isActorIncomplete(state: State, sight: Sight): boolean {
  const actor = actorOf(state);
  return actor?.side === 'enemy' && hasMissingSecrets(actor, sight);
}

/** The enemies that can still act, and whose cards or tactics `sight` cannot open. */
export const findIncompleteEnemies = (state: State, sight: Sight): Combatant[] =>
  state.result
    ? []
    : state.combatants.filter((one) => isFighting(one) && hasMissingSecrets(one, sight));

const isSameName = (a: Name, b: Name): boolean => en(a) === en(b) || ja(a) === ja(b);

/**
 * The best match in the library or the samples. A match has the enemy's base name and card count,
 * and agrees with every card that is known. Seals are salted, so nothing else can be verified.
 */
export function findHandSource(
  state: State,
  enemy: Combatant,
  sight: Sight,
  kept: Kept,
): HandSource | undefined {
  const enemyIndex = state.combatants.filter(({ side }) => side === 'enemy').indexOf(enemy);
  const candidates = [
    ...[...kept(characterKind).toReversed(), ...characterKind.samples].map((character) => ({
      character,
      isSameEncounter: false,
      isSameIndex: false,
    })),
    ...[...kept(encounterKind).toReversed(), ...encounterKind.samples].flatMap((encounter) => {
      const isSameEncounter = isSameName(encounter.name, state.name);
      return encounter.characters
        .filter(({ side }) => side === 'enemy')
        .map((character, index) => ({
          character,
          isSameEncounter,
          isSameIndex: isSameEncounter && index === enemyIndex,
        }));
    }),
  ].filter(
    ({ character: { name, cards } }) =>
      hasSameBaseName(name, enemy.name) &&
      cards.length === enemy.hand.length &&
      cards.every((card, slot) => sameData(cardIn(enemy, slot, sight) ?? card, card)),
  );

  return leastBy(candidates, ({ character, isSameEncounter, isSameIndex }) => {
    const hasSameStats =
      character.maxHp === enemy.maxHp && character.actionValue === enemy.actionValue;
    // Each criterion outweighs all that follow it.
    const criteria = [
      isSameIndex,
      hasSameStats,
      isSameName(character.name, enemy.name),
      isSameEncounter,
    ];
    return -criteria.reduce((score, isMet) => score * 2 + Number(isMet), 0);
  })?.character;
}

/** The fallback where nothing matches: the enemy's known cards, then the basic ones. */
export function createBasicSource(enemy: Combatant, sight: Sight): HandSource {
  const knownCards = enemy.hand.flatMap((_, slot) => cardIn(enemy, slot, sight) ?? []);
  const basicCards = characterKind.blank.cards.filter(
    (card) => !knownCards.some(({ name }) => isSameName(name, card.name)),
  );
  return { cards: [...knownCards, ...basicCards].slice(0, MAX_HAND), tactics: [] };
}

/** What a bot in the GM's seat does before an enemy with missing secrets acts. It has no library. */
export function createBotRestoreAction(
  state: State,
  sight: Sight,
  seal: Sealer,
): ActionOf<'restore'> | undefined {
  if (!isActorIncomplete(state, sight)) return undefined;
  const restorations = findIncompleteEnemies(state, sight).map((enemy) => ({
    enemy,
    source: findHandSource(state, enemy, sight, () => []) ?? createBasicSource(enemy, sight),
  }));
  return createRestoreAction(state, restorations, seal);
}

/** Seals each source anew. A card that the table has already seen stays open. */
export function createRestoreAction(
  state: State,
  restorations: readonly Restoration[],
  seal: Sealer,
): ActionOf<'restore'> {
  const hands = restorations.map(({ enemy, source: { cards, tactics } }) => {
    const sealed = combatantOf({ ...enemy, cards, tactics }, seal);
    return {
      who: state.combatants.indexOf(enemy),
      hand: sealed.hand.map(
        (held, slot) => enemy.hand.find((open) => sameData(open, cards[slot])) ?? held,
      ),
      tactics: sealed.tactics,
    };
  });
  return { type: 'restore', hands };
}

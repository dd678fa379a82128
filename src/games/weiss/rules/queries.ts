// What filters, groups, amounts and conditions come to, and with them a character's numbers.
import { sum } from '../../../engine/lists';
import { en, type Name } from '../../../engine/text';
import type { Card } from './cards';
import { getSpellings, normalizeName } from './names';
import type { Ability, Amount, Aura, Condition, Filter, Group } from './script';
import { battleOf, type Character, characterAt, characterOf, type Effect, faceOf } from './state';
import { foeOf, isSame, newEffect, type Ref, refsTo, sourceOf, type State } from './state';
import { BACK, CENTRE, facing, isBehind, SEATS } from './vocabulary';

/** A level as it stands now, or as printed where finding it out would go round in a circle. */
type Levels = (state: State, ref: Ref, card: Card) => number;

const printedLevel: Levels = (_state, _ref, card) => card.level;

const isAnyOf = (wanted: string[] | undefined, names: Name[]): boolean =>
  wanted?.some(
    (one) =>
      names.map(en).includes(one) || names.flatMap(getSpellings).includes(normalizeName(one)),
  ) ?? true;

/** A card whose face is not given, and not shown, matches only the lack of a filter. */
export function matches(
  state: State,
  ref: Ref,
  filter: Filter | undefined,
  card = faceOf(state, ref),
  levels: Levels = levelOf,
): boolean {
  if (!filter) return true;
  if (!card || (filter.type ?? card.type) !== card.type) return false;
  if (state.paper) return true;
  const { minLevel, maxLevel, within, early } = filter;
  const ownerLevel = state.players[ref.seat].zones.level.length;
  const byLevel = (minLevel ?? maxLevel ?? within ?? early) !== undefined;
  const least = early ? ownerLevel + 1 : (minLevel ?? -Infinity);
  const most = within === undefined ? (maxLevel ?? Infinity) : ownerLevel + within;
  const isWithin = (value: number): boolean => value >= least && value <= most;
  return (
    (filter.colour ?? card.colour) === card.colour &&
    card.cost <= (filter.maxCost ?? Infinity) &&
    (!filter.icon || card.triggers.includes(filter.icon)) &&
    isAnyOf(filter.traits, card.traits) &&
    isAnyOf(filter.names, [card.name]) &&
    (!byLevel || isWithin(levels(state, ref, card)))
  );
}

function isInRow(state: State, effect: Effect, ref: Ref, row: Group['row']): boolean {
  if (!row) return true;
  const position = characterOf(state, ref.seat, ref.card)?.position ?? -1;
  if (row === 'centre' || row === 'back') {
    return (row === 'back' ? BACK : CENTRE).includes(position);
  }
  if (row === 'front') return isBehind(sourceOf(state, effect)?.position ?? -1, position);
  return battleOf(state)?.some((one) => isSame(one, ref)) ?? false;
}

const isMember = (state: State, effect: Effect, ref: Ref, group: Group, levels: Levels): boolean =>
  !(group.other && ref.seat === effect.seat && ref.card === effect.source) &&
  isInRow(state, effect, ref, group.row) &&
  matches(state, ref, group.filter, undefined, levels);

export function membersOf(state: State, effect: Effect, group: Group, levels = levelOf): Ref[] {
  const player = group.foe ? foeOf(state, effect.seat) : state.players[effect.seat];
  return refsTo(player, player.zones[group.zone ?? 'stage']).filter((ref) =>
    isMember(state, effect, ref, group, levels),
  );
}

export function amountOf(state: State, effect: Effect, amount: Amount, target?: Ref): number {
  if (typeof amount === 'number') return amount;
  switch (amount.per) {
    case 'card':
      return membersOf(state, effect, amount.of).length * amount.times;
    case 'seen':
      return effect.seen.filter((ref) => matches(state, ref, amount.filter)).length * amount.times;
    case 'seenLevel':
      return sum(effect.seen.map((ref) => faceOf(state, ref)?.level ?? 0)) + amount.plus;
    case 'level': {
      const card = target && faceOf(state, target);
      return target && card ? levelOf(state, target, card) * amount.times : 0;
    }
  }
}

export function holds(state: State, effect: Effect, test: Condition, levels = levelOf): boolean {
  const source = sourceOf(state, effect);
  const fits = (ref: Ref | undefined): boolean =>
    !!ref && 'filter' in test && matches(state, ref, test.filter, undefined, levels);
  switch (test.is) {
    case 'count': {
      const count = membersOf(state, effect, test.of, levels).length;
      return count >= (test.least ?? 0) && count <= (test.most ?? Infinity);
    }
    case 'every':
      return state.players[effect.seat].characters.every(fits);
    case 'seen':
      return effect.seen.some(fits);
    case 'facing':
      return fits(source && opposite(state, source));
    case 'opponent':
      return fits(effect.opponent);
    case 'battling':
      return effect.opponent !== undefined;
    case 'yourTurn':
    case 'theirTurn':
      return (state.active === effect.seat) === (test.is === 'yourTurn');
    case 'marked':
      return !!source && source.markers.length > 0;
    case 'centre':
      return !!source && CENTRE.includes(source.position);
    case 'fresh':
      return source?.fresh ?? false;
  }
}

export const conditionsHold = (state: State, effect: Effect, levels = levelOf): boolean =>
  effect.ability?.script?.conditions?.every((test) => holds(state, effect, test, levels)) ?? true;

export const opposite = (state: State, { seat, position }: Character): Character | undefined =>
  characterAt(foeOf(state, seat), facing(position));

/** Those that are printed on a card, and those that an effect has given it for a while. */
function ownAbilities(state: State, ref: Ref, card = faceOf(state, ref)): readonly Ability[] {
  const printed = card?.abilities ?? [];
  const boosts = boostsOf(state, ref);
  if (boosts.length === 0) return printed;
  return [...printed, ...boosts.flatMap(({ ability }) => ability ?? [])];
}

const boostsOf = (state: State, { seat, card }: Ref): Character['boosts'] =>
  characterOf(state, seat, card)?.boosts ?? [];

type Field = keyof Aura['bonus'];

/** The continuous effects on a character that change this about it. */
function aurasOn(state: State, target: Ref, field: Field): { effect: Effect; aura: Aura }[] {
  const levels = field === 'level' ? printedLevel : levelOf;
  const found: { effect: Effect; aura: Aura }[] = [];
  for (const seat of SEATS) {
    const { stage, climax } = state.players[seat].zones;
    for (const source of [...stage, ...climax]) {
      for (const ability of ownAbilities(state, { seat, card: source })) {
        const aura = ability.script?.aura;
        if (aura?.bonus[field] === undefined || aura.inHand) continue;
        if ((seat === target.seat) === (aura.on?.foe ?? false)) continue;
        const effect = newEffect({ seat, source, ability });
        const reaches = aura.on
          ? isMember(state, effect, target, aura.on, levels)
          : source === target.card;
        if (reaches && conditionsHold(state, effect, levels)) found.push({ effect, aura });
      }
    }
  }
  return found;
}

function bonusTo(state: State, target: Ref, field: 'power' | 'soul' | 'level'): number {
  const lasting = aurasOn(state, target, field).map(({ effect, aura }) =>
    amountOf(state, effect, aura.bonus[field] ?? 0, target),
  );
  return sum(lasting) + sum(boostsOf(state, target).map((boost) => boost[field] ?? 0));
}

export const powerOf = (state: State, character: Ref): number =>
  (faceOf(state, character)?.power ?? 0) + bonusTo(state, character, 'power');

export const soulOf = (state: State, character: Ref): number =>
  (faceOf(state, character)?.soul ?? 0) + bonusTo(state, character, 'soul');

export function levelOf(state: State, ref: Ref, card: Card): number {
  const { zones } = state.players[ref.seat];
  if (zones.stage.includes(ref.card)) return card.level + bonusTo(state, ref, 'level');
  if (!zones.hand.includes(ref.card)) return card.level;
  const changes = card.abilities.map((ability) => {
    const aura = ability.script?.aura;
    const effect = newEffect({ seat: ref.seat, source: ref.card, ability });
    const applies = aura?.inHand && conditionsHold(state, effect, printedLevel);
    return applies ? (aura.bonus.level ?? 0) : 0;
  });
  return card.level + sum(changes);
}

/** A card's abilities, the printed ones first. */
export function abilitiesOf(state: State, ref: Ref, card = faceOf(state, ref)): Ability[] {
  const auras = characterOf(state, ref.seat, ref.card) ? aurasOn(state, ref, 'ability') : [];
  return [
    ...ownAbilities(state, ref, card),
    ...auras.flatMap(({ aura }) => aura.bonus.ability ?? []),
  ];
}

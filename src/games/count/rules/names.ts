// The letters that distinguish characters with the same name or token. They are derived, never stored.
import { itemAt, range } from '../../../engine/lists';
import { en, ja, type Name, type Text } from '../../../engine/text';
import { type Combatant, MAX_COMBATANTS, type State } from './state';

type Identity = Pick<Combatant, 'name' | 'emblem' | 'side'>;
type Roster = Pick<State, 'combatants'>;

interface Label {
  /** Set if another character has the same base name or token. */
  letter?: string;
  /** Set if another character has the same base name. */
  letteredName?: Text;
}

/** A to Z, then AA onwards. */
const LETTERS = range(MAX_COMBATANTS).map(
  (index) => (index < 26 ? '' : 'A') + String.fromCharCode(65 + (index % 26)),
);

/** A final capital after a space or a non-Latin letter, as in "Wolf B" and "狼B". */
const LETTER_SUFFIX = /(?: |(?<=\p{Lo}|ー))([A-Z])$/u;

export const getBaseName = (name: Name): Text => ({
  en: en(name).replace(LETTER_SUFFIX, ''),
  ja: ja(name).replace(LETTER_SUFFIX, ''),
});

export function hasSameBaseName(first: Name, second: Name): boolean {
  const [a, b] = [getBaseName(first), getBaseName(second)];
  return a.en === b.en || a.ja === b.ja;
}

const getTypedLetter = ({ name }: Identity): string | undefined =>
  LETTER_SUFFIX.exec(en(name))?.[1];

/** A token without an emblem shows the initial of the name. */
const hasSameToken = (a: Identity, b: Identity): boolean =>
  a.side === b.side &&
  a.emblem === b.emblem &&
  (a.emblem !== undefined ||
    [en, ja].some((read) => read(a.name).codePointAt(0) === read(b.name).codePointAt(0)));

const appendLetter = (baseName: string, letter: string): string =>
  `${baseName}${/(?:\p{Lo}|ー)$/u.test(baseName) ? '' : ' '}${letter}`;

/** A typed letter is kept unless an earlier character has it. The others take the first free one. */
function computeLabels(identities: readonly Identity[]): Label[] {
  const assigned = new Map<Identity, string | undefined>();
  return identities.map((identity) => {
    const others = identities.filter((other) => other !== identity);
    const namesakes = others.filter(({ name }) => hasSameBaseName(name, identity.name));
    const similar = [...namesakes, ...others.filter((other) => hasSameToken(other, identity))];
    if (similar.length === 0) return {};

    const taken = similar.map((other) => assigned.get(other));
    const reserved = [...taken, ...similar.map(getTypedLetter)];
    const typed = getTypedLetter(identity);
    const letter =
      typed !== undefined && !taken.includes(typed)
        ? typed
        : (LETTERS.find((candidate) => !reserved.includes(candidate)) ?? '?');
    assigned.set(identity, letter);
    if (namesakes.length === 0 || letter === typed) return { letter };
    const base = getBaseName(identity.name);
    return {
      letter,
      letteredName: { en: appendLetter(base.en, letter), ja: appendLetter(base.ja, letter) },
    };
  });
}

const isSameIdentity = (a: Identity, b: Identity): boolean =>
  en(a.name) === en(b.name) &&
  ja(a.name) === ja(b.name) &&
  a.emblem === b.emblem &&
  a.side === b.side;

/** Every event of a simulation names a character, so the last roster's labels are memoized. */
let cache: { identities: Identity[]; labels: Label[] } = { identities: [], labels: [] };

function getLabel({ combatants }: Roster, combatant: Combatant): Label | undefined {
  const isCached =
    cache.identities.length === combatants.length &&
    combatants.every((other, index) => isSameIdentity(other, itemAt(cache.identities, index)));
  if (!isCached) {
    const identities = combatants.map(({ name, emblem, side }) => ({
      name: { en: en(name), ja: ja(name) },
      emblem,
      side,
    }));
    cache = { identities, labels: computeLabels(identities) };
  }
  return cache.labels[combatants.indexOf(combatant)];
}

export const getTokenLetter = (roster: Roster, combatant: Combatant): string | undefined =>
  getLabel(roster, combatant)?.letter;

/** The name that the journal and the screens use: unique within the battle. */
export const getDisplayName = (roster: Roster, combatant: Combatant): Name =>
  getLabel(roster, combatant)?.letteredName ?? combatant.name;

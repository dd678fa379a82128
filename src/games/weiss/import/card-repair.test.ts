import { describe, expect, test } from 'vitest';
import * as v from 'valibot';
import { keptWith } from '../../../content/kind';
import { checked, deckKind, setKind } from '../kinds';
import { cardSchema } from '../rules/cards';
import { choose, play } from '../testing/run';
import { doubtsAbout, readCard } from './card-data';
import { cardsOf } from './deck-check';
import { createBlankCard, toCard } from './printed';

const createCard = (code, fields) => ({ ...createBlankCard(code), name: 'Kite', ...fields });
const createLibrary = (cards) => keptWith([{ kind: setKind, value: { name: 'Set', cards } }]);
const createDeck = (card) => ({
  name: 'Deck',
  rows: [{ code: card.code, count: 1 }],
  cards: [card],
});

describe('names and traits', () => {
  const others = [
    createCard('ZZ/W99-002', { name: '北の『灯台』', traits: ['Boat 《船》'] }),
    createCard('ZZ/W99-E002', { name: 'North Light' }),
    createCard('YY/W98-001', { traits: ['Boats'] }),
  ];
  function compileAbility(text) {
    const deck = createDeck(createCard('ZZ/W99-001', { texts: [text] }));
    const [card] = cardsOf(checked(deck, createLibrary(others)));
    return v.parse(cardSchema, card).abilities[0];
  }

  test.each([
    ['北の『灯台』', '「北の『灯台』」'],
    ['『北』と『南』', '「『北』と『南』」'],
    ['The 「Far」 <Shore>', '"The 「Far」 <Shore>"'],
    ['Far 『Shore』', '"Far 『Shore』"'],
  ])('a combo fires with the climax %s', (name, quoted) => {
    const combo = `【AUTO】 When this card attacks, if ${quoted} is in your climax area, you may draw 1 card.`;
    play(
      {
        cards: { Kite: { abilities: [combo] }, [name]: { type: 'climax' } },
        white: { stage: ['Kite'], climax: [name] },
      },
      { do: { attack: 1 } },
      { do: choose('yes'), expect: { white: { hand: ['card'] } } },
    );
  });

  test.each([
    '【AUTO】 Bond/「北の『灯台』」 [(1)]',
    '【CONT】 All your 《船》 characters get +500 power.',
    '【CONT】 All your <boat> characters get +500 power.',
  ])('%s is automatic, since a card of its title matches', (text) => {
    expect(compileAbility(text).script).toBeDefined();
  });

  test.each([
    ['【CONT】 All your 《Baot》 characters get +500 power.', [], ['Baot']],
    ['【CONT】 All your 《Boat》 or 《Baot》 characters get +500 power.', [], ['Baot']],
    ['【CONT】 All your 《Boats》 characters get +500 power.', [], ['Boats']],
    ['【AUTO】 Encore [Discard 1 《Baot》 character]', [], ['Baot']],
    ['【AUTO】 When "Fog" is placed on your climax area, draw 1 card.', ['Fog'], []],
    ['【AUTO】 Bond/"North Light" [(1)]', ['North Light'], []],
    [
      '【CONT】 This card gets the following ability. "【AUTO】 Encore [Discard 1 《Baot》 character]"',
      [],
      ['Baot'],
    ],
  ])('%s is manual, and names what no card has', (text, names, traits) => {
    const ability = compileAbility(text);
    expect(ability.script).toBeUndefined();
    expect(ability.unresolved).toEqual({ names, traits });
  });

  test('a deck reports the cause until the missing card is imported', () => {
    const deck = createDeck(createCard('ZZ/W99-001', { texts: ['【AUTO】 Bond/"Fog" [(1)]'] }));
    expect(deckKind.report(deck, createLibrary([]))).toMatchObject({
      abilities: { scripted: 0 },
      notes: [expect.stringMatching(/^ZZ\/W99-001: .*by hand.*"Fog"/)],
    });
    const library = createLibrary([createCard('ZZ/W97-005', { name: 'Fog' })]);
    expect(deckKind.report(deck, library)).toMatchObject({ abilities: { scripted: 1 }, notes: [] });
  });
});

describe('an icon that only a reminder gives', () => {
  const BONUS = '【CONT】 All your characters get +2 soul.';
  const DISCOVERY = '(Find: When this triggers, reveal up to 3 cards and keep a character.)';
  const readClimax = (fields) =>
    readCard({ code: 'ZZ/W99-020', name: 'Fog', type: 'Climax', color: 'red', ...fields });

  test.each([
    [['discovery'], [], DISCOVERY],
    [['chance'], [], '（CHANCE：When this is triggered, reveal up to two cards; one is stock.）'],
    [['comeback'], [], '(Gate: When this triggers, take a character from the waiting room.)'],
    [['soul', 'gate'], ['SOUL'], '(: When this triggers, take a climax from the waiting room.)'],
    [['treasure'], [], '(Bar: When this triggers, add this to hand, and the deck top to stock.)'],
    [['draw'], [], '（[[draw.gif]]：このカードがトリガーした時、1枚引ける）'],
    [['pool'], ['POOL'], DISCOVERY],
    [['soul', 'soul'], ['SOUL', 'SOUL'], '(Damage may be canceled: flip as usual.)'],
  ])('gives %j from %j and %s', (expected, trigger, reminder) => {
    for (const ability of [[BONUS, reminder], `${BONUS}\n${reminder}`, `${BONUS} ${reminder}`]) {
      expect(readClimax({ trigger, ability }).triggers).toEqual(expected);
    }
  });

  test('is read from either language of an Encore card, and never for a character', () => {
    const locale = { NP: { name: '霧', ability: [DISCOVERY] } };
    expect(readClimax({ locale }).triggers).toEqual(['discovery']);
    expect(readClimax({ type: 'Character', ability: [DISCOVERY] }).triggers).toEqual([]);
  });

  test('is an unknown icon, with a warning, where its effect is not recognised', () => {
    const card = readClimax({ ability: ['(Echo: When this triggers, sing.)'] });
    expect(doubtsAbout(card).map(({ en }) => en)).toEqual([expect.stringContaining('"echo"')]);
  });

  test('is recovered from a stored card’s text, or else noted in its deck', () => {
    const stored = createCard('ZZ/W99-020', { type: 'climax', texts: [`${BONUS} ${DISCOVERY}`] });
    expect(toCard(stored).triggers).toEqual(['discovery']);
    const deck = createDeck({ ...stored, texts: [BONUS] });
    expect(deckKind.report(deck, createLibrary([])).notes).toEqual([
      expect.stringContaining('no trigger icon'),
    ]);
  });
});

test('a card that was stored blank gives way to real data, and plays until there is some', () => {
  const deck = createDeck({ ...createBlankCard('ZZ/W99-001SP'), gaps: undefined });
  const getName = (own, cards) => checked(own, createLibrary(cards)).rows[0].card.name;
  const real = createCard('ZZ/W99-001');
  expect(getName(deck, [])).toBe('ZZ/W99-001SP');
  expect(getName(deck, [real])).toBe('Kite');
  expect(getName(createDeck({ ...deck.cards[0], power: 500 }), [real])).toBe('ZZ/W99-001SP');
});

import { describe, test } from 'vitest';
import { choose, play } from '../testing/run';

const FACING = [null, null];
const cards = {
  Big: { level: 1, cost: 1, power: 5000, soul: 2, colour: 'red' },
  Red: { colour: 'red' },
  Guard: {
    level: 1,
    counter: true,
    colour: 'blue',
    abilities: ['【ACT】 Backup 2000, Level 1 [Put this card from hand into waiting room]'],
  },
};

describe('playing a card', () => {
  const ready = { hand: ['Big'], level: ['Red'], stock: ['card'] };

  test('takes its cost from the top of the stock', () =>
    play(
      { cards, white: { ...ready, stock: ['card', 'climax'] } },
      {
        do: { play: 'Big', at: 2 },
        expect: { white: { stock: ['card'], waiting: ['climax'], hand: [] } },
      },
    ));

  test.each([
    ['level 1', { level: [], clock: ['Red'] }],
    ['red card', { level: ['card'] }],
    ['1 stock', { stock: [] }],
  ])('is refused without the %s that it needs', (refused, lacking) =>
    play(
      { cards, white: { ...ready, ...lacking } },
      { do: { play: 'Big' }, events: ['misplay'], expect: { white: { hand: ['Big'] } } },
      { do: { play: 'Big' }, refused },
    ),
  );

  test('needs no colour at level 0, unless it is a climax', () =>
    play(
      { cards, white: { hand: ['Red', 'climax'] } },
      { do: { play: 'Red' }, events: ['play'] },
      { do: { play: 'climax' }, events: ['misplay'] },
    ));

  test('pushes out the character that stood there', () =>
    play(
      { cards, white: { hand: ['Red'], stage: ['card'] } },
      {
        do: { play: 'Red', at: 1 },
        expect: { white: { waiting: ['card'], stage: ['Red', null, null, null, null] } },
      },
    ));
});

describe('an attack', () => {
  const sides = (black, white = {}) => ({ cards, white: { stage: ['Big'], ...white }, black });

  test.each([
    ['direct', [], 3],
    ['frontal', [...FACING, 'Big'], 2],
    ['side', [...FACING, 'Big'], 1],
  ])('that is %s deals its soul accordingly', (kind, stage, amount) =>
    play(sides({ stage }), { do: { attack: 1, kind }, events: [{ type: 'damage', amount }] }),
  );

  test('cannot be direct past a character', () =>
    play(sides({ stage: [...FACING, 'card'] }), { do: { attack: 1 }, refused: 'kind of attack' }));

  test('deals nothing at soul 0', () =>
    play(sides({ stage: [...FACING, 'Big'] }, { stage: ['card'] }), {
      do: { attack: 1, kind: 'side' },
      expect: { black: { clock: [], waiting: [] } },
    }));

  test('reverses both characters in a tie, and the turn player’s leaves first', () =>
    play(sides({ stage: [...FACING, 'Big'] }), {
      do: { attack: 1, kind: 'frontal' },
      events: [
        { type: 'move', to: 'stock' },
        { type: 'move', seat: 'white', from: 'stage' },
        { type: 'move', seat: 'black', from: 'stage' },
      ],
    }));

  test('can be countered by a Backup of any colour, once', () =>
    play(
      sides({ stage: [...FACING, 'Big'], hand: ['2 Guard'], level: ['card'] }),
      { do: { attack: 1, kind: 'frontal' }, expect: { phase: 'counter' } },
      {
        do: { play: 'Guard' },
        events: [{ type: 'battle', powers: [5000, 7000] }],
        expect: { black: { waiting: ['Guard'] } },
      },
    ));

  test('lets its loser pay 3 to return rested', () =>
    play(
      sides({ stage: [...FACING, 'card'], stock: ['3 card'] }, { hand: ['8 card'] }),
      { do: { attack: 1, kind: 'frontal' } },
      { do: choose('yes'), expect: { black: { stock: [], characters: { 3: { pose: 'rest' } } } } },
    ));

  test('wins at once when deck and waiting room run out with no climax', () =>
    play(sides({ deck: ['card'], clock: ['6 card'] }), {
      do: { attack: 1 },
      expect: { result: { winner: 'white', cause: 'deck' }, black: { level: [] } },
    }));
});

describe('a trigger icon', () => {
  const attacking = (deck, more = {}) => ({
    cards,
    white: { stage: ['card', 'card'], deck: [...deck, '9 card'], ...more },
  });
  const attack = { do: { attack: 1 } };

  test('standby puts a character up to a level higher on the stage, rested', () =>
    play(
      attacking(['standby'], { waiting: ['Big'] }),
      attack,
      { do: choose('Big') },
      {
        do: choose('4'),
        expect: { white: { characters: { 4: { power: 5000, pose: 'rest' } } } },
      },
    ));

  test('gate takes a climax, and draw draws', () =>
    play(
      attacking(['gate', 'draw', 'Red'], { waiting: ['card', 'climax'] }),
      attack,
      { do: choose('climax') },
      { do: { attack: 2 } },
      {
        do: choose('yes'),
        expect: { white: { hand: ['climax', 'Red'], stock: ['gate', 'draw'] } },
      },
    ));

  test('choice sends a character with a soul icon to hand or stock', () =>
    play(
      attacking(['choice'], { waiting: ['card', 'Breakwater Mason'] }),
      attack,
      { do: choose('Breakwater') },
      {
        do: choose('stock'),
        expect: { white: { stock: ['Breakwater Mason', 'choice'] } },
      },
    ));

  test('discovery takes one character of three, and mills the rest', () =>
    play(
      attacking(['discovery', 'climax', 'Red', 'Big']),
      attack,
      { do: choose('3') },
      {
        do: choose('Big'),
        expect: { white: { hand: ['Big'], waiting: ['climax', 'Red'], stock: ['discovery'] } },
      },
    ));

  test('chance leaves for the waiting room, and splits two cards between stock and hand', () =>
    play(
      attacking(['chance', 'Red', 'Big']),
      attack,
      { do: choose('2') },
      {
        do: choose('Big'),
        expect: { white: { hand: ['Red'], waiting: ['chance'], stock: ['Big'] } },
      },
    ));

  test('that is unknown is left to be resolved by hand', () =>
    play(
      { ...attacking(['Odd']), cards: { Odd: { type: 'climax', triggers: ['focus'] } } },
      attack,
      {
        do: choose('Odd: Resolve the icon “focus”'),
        expect: { open: true, black: { clock: [] } },
      },
    ));
});

test('the turn ends with the hand limit, the climax and this turn’s effects', () =>
  play(
    { white: { hand: ['Full Nets', 'climax', '7 card'], clock: ['Net Mender'], stage: ['card'] } },
    {
      do: { play: 'Full Nets' },
      expect: { white: { characters: { 1: { power: 2000, soul: 2 } } } },
    },
    { do: 'end' },
    {
      do: choose('climax'),
      expect: {
        turn: 4,
        white: { waiting: ['climax', 'Full Nets'], characters: { 1: { power: 1000 } } },
      },
    },
    {
      do: { clock: 'card' },
      expect: { phase: 'main', black: { clock: ['card'], hand: ['2 card'] } },
    },
  ));

test('Assist reaches the two positions in front of it', () =>
  play(
    { white: { stage: ['card', 'card', 'card', 'Lamp Keeper'] } },
    {
      expect: {
        white: { characters: { 1: { power: 1500 }, 2: { power: 1500 }, 3: { power: 1000 } } },
      },
    },
  ));

describe('an ability that is run by hand', () => {
  const odd = (text) => ({ Odd: { abilities: [text] } });

  test('lets a refresh break in, and leaves the check timing until it is closed', () =>
    play(
      {
        rules: '1.86',
        cards: odd('【ACT】 Something new.'),
        white: { stage: ['Odd'], deck: ['card'], waiting: ['5 card'] },
      },
      { do: { use: 'Odd' }, expect: { open: true } },
      {
        do: { step: { do: 'draw', count: 2 } },
        events: ['draw', 'refresh', 'draw'],
        expect: { white: { clock: [] } },
      },
      { do: 'end', refused: 'Finish the open effect' },
      { do: 'close', events: ['penalty'] },
    ));

  test('pauses the game where its text may fire, and nowhere else', () =>
    play(
      {
        cards: odd('【自】 このカードがアタックした時、何かが起きる。'),
        white: { stage: ['card', 'Odd', 'card'] },
      },
      { do: { attack: 1 }, events: ['hit'] },
      { do: { attack: 2 }, expect: { waitingAbilities: 1, white: { stock: ['card'] } } },
      { do: choose(), events: ['trigger', 'hit'] },
    ));

  test('pauses before a battle where it may change a power', () =>
    play(
      {
        cards: odd('【CONT】 On Tuesdays, this card gets +500 power.'),
        white: { stage: ['Odd'] },
        black: { stage: [...FACING, 'card'] },
      },
      { do: { attack: 1, kind: 'frontal' }, expect: { phase: 'battle' } },
      { do: choose('Odd') },
      { do: { step: { do: 'boost', on: 'self', bonus: { power: 500 } } } },
      { do: 'close', events: [{ type: 'battle', powers: [1500, 1000] }] },
    ));

  test('loses its markers, and a character of power 0, at the check timing', () =>
    play(
      {
        cards: odd('【ACT】 Something new.'),
        white: { stage: ['Odd'], deck: ['climax', '5 card'] },
      },
      { do: { use: 'Odd' } },
      { do: { step: { do: 'top', from: 'deck', to: 'markers', count: 1 } } },
      {
        do: { step: { do: 'boost', on: 'self', bonus: { power: -1000 } } },
        expect: { white: { waiting: [] } },
      },
      { do: 'close', expect: { white: { waiting: ['Odd', 'climax'], markers: [] } } },
    ));
});

test('an ability loses track of its card once another has moved it on', () => {
  const moving = (to) => `【AUTO】 When this card attacks, put this card into your ${to}.`;
  play(
    {
      cards: { Restless: { abilities: [moving('stock'), moving('hand')] } },
      white: { stage: ['Restless'] },
    },
    { do: { attack: 1 } },
    {
      do: choose(`Restless: ${moving('stock')}`),
      expect: { white: { hand: [], stock: ['Restless', 'card'] } },
    },
  );
});

import { describe, expect, test } from 'vitest';
import { parseScenarios, runScenario } from '../../../engine/scenario';
import { game } from '../game';
import { stagePosition } from '../lab/position';
import { choose, play } from '../testing/run';

const ON_VICTORY = "【AUTO】 When this card's battle opponent becomes reversed,";
const SWAP = `${ON_VICTORY} you may put that character in your opponent's stock. If you do, draw 2 cards.`;
const REMOVE = `${ON_VICTORY} put that character in your opponent's memory.`;

const createPosition = (...abilities) => ({
  cards: { Hunter: { power: 5000, abilities }, Prey: {} },
  white: { stage: ['Hunter'], deck: ['20 card'] },
  black: { stage: [null, null, 'Prey'], deck: ['20 card'] },
});
const BATTLE = [{ do: { attack: 1, kind: 'frontal' } }];
const chooseAbility = (text) => choose(`Hunter: ${text}`);

describe('"you may put that character somewhere. If you do"', () => {
  test('runs its second half once the character has moved', () =>
    play(createPosition(SWAP), ...BATTLE, {
      do: choose('yes'),
      expect: { white: { hand: ['2 card'] }, black: { stock: ['Prey'] } },
    }));

  test('does nothing when it is declined', () =>
    play(createPosition(SWAP), ...BATTLE, {
      do: choose('no'),
      expect: { white: { hand: [] }, black: { stock: [] } },
    }));

  test('is not offered once the character has left', () =>
    play(createPosition(SWAP, REMOVE), ...BATTLE, {
      do: chooseAbility(REMOVE),
      events: ['ability'],
      expect: { waitingAbilities: 0, white: { hand: [] }, black: { stock: [] } },
    }));

  test('is not offered when no character was chosen', () => {
    const text =
      "【ACT】 [Rest this card] Choose up to 1 of your opponent's characters. You may put that character in your opponent's stock. If you do, draw 2 cards.";
    play(
      createPosition(text),
      { do: { use: 'Hunter' } },
      { do: choose(), expect: { white: { hand: [] } } },
      { do: choose('yes'), refused: '' },
    );
  });

  test('does not take a character that left and came back by Encore', () => {
    const position = createPosition();
    position.cards.Hunter.abilities = [
      "【AUTO】 When this card's battle opponent becomes reversed, put this card in waiting room.",
      '【AUTO】 Encore [Put the top card of your deck into your clock]',
    ];
    position.cards.Prey.abilities = [
      SWAP.replace(ON_VICTORY, '【AUTO】 When this card becomes reversed,'),
    ];
    play(
      position,
      ...BATTLE,
      { do: choose('yes'), events: ['encore'], expect: { waitingAbilities: 0, turn: 4 } },
      { expect: { white: { stage: ['Hunter', null, null, null, null] } } },
    );
  });

  test.each([
    ['skips its second half once the character has left', [SWAP, REMOVE], []],
    ['runs its second half once the character has moved', [SWAP], ['2 card']],
  ])('in a deck sealed under version 1, still asks, and %s', (_, abilities, hand) => {
    const steps = [
      { do: 'send', on: 'opponent', to: 'stock' },
      { do: 'draw', count: 2 },
    ];
    function stageLegacyPosition(position, seal) {
      const state = stagePosition(position, seal);
      const hunter = state.players.white.deck.faces.find(({ name }) => name === 'Hunter');
      hunter.abilities[0].script = { steps: [{ do: 'may', steps }] };
      return state;
    }
    const [scenario] = parseScenarios({
      ...{ game: 'weiss', title: 'test', position: createPosition(...abilities) },
      steps: [
        ...BATTLE,
        ...abilities.slice(1).map((text) => ({ do: chooseAbility(text) })),
        { do: choose('yes'), expect: { white: { hand } } },
      ],
    });
    const reports = runScenario(
      { ...game, lab: { ...game.lab, stage: stageLegacyPosition } },
      scenario,
    );
    expect(reports.flatMap(({ failures }) => failures)).toEqual([]);
  });
});

test('"you may pay the cost. If you do" cannot pay with a card that has left the stage', () => {
  const pay = `${ON_VICTORY.replace('】', '】 [Put this card into your memory]')} you may pay the cost. If you do, draw 2 cards.`;
  const bounce = `${ON_VICTORY} put this card in your hand.`;
  play(
    createPosition(pay, bounce),
    ...BATTLE,
    {
      do: chooseAbility(bounce),
      expect: { waitingAbilities: 0, white: { hand: ['Hunter'] } },
    },
    { do: choose('yes'), refused: '' },
  );
});

import { expect, test } from 'vitest';
import { importText } from '../../../content/import';
import { range, sum } from '../../../engine/lists';
import { playOut } from '../../../bots/playout';
import { seededRandom } from '../../../engine/random';
import { newDealer } from '../../../client/testing/phones';
import { loadCatalogues } from '../../catalogues';
import { readEncounter } from '../encounter';
import { game } from '../game';
import { deckKind } from '../kinds';
import { SIDES } from '../rules/sides';
import { cardText, skillText } from '../i18n/card-text';
import { roster } from './roster';

const cards = roster.flatMap((character) => character.cards);
const skills = roster.flatMap(({ ability, spells }) => [ability, ...spells]);
const distinct = (values) => [...new Set(values.filter(Boolean))].sort().join(' ');

test('the characters use every effect and every kind of ability', () => {
  const effects = [
    ...skills.map((skill) => skill.effects),
    ...cards.map(({ bang }) => bang),
  ].flat();
  expect(distinct(effects.map((effect) => effect?.card ?? effect?.do))).toBe(
    'beneath boost damage erode guard hand heal opposing pay recall this',
  );
  expect(distinct(cards.map(({ active }) => active?.holds))).toBe(
    'anchor blight boost guard unevadable',
  );
  expect(distinct(skills.map(({ phase, optional }) => phase + (optional ? '?' : '')))).toBe(
    'after battleEnd battleEnd? before',
  );
  expect(distinct(cards.flatMap(({ evades }) => evades))).toBe('blue red white');
});

test('card text is written from the data, in both languages', () => {
  const shell = cards.find(({ name }) => name.en === 'Great Shell');
  expect(cardText(shell)).toEqual({
    en: '!: Your opponent loses 2 life. Remove this card from the game.',
    ja: '！：相手は気力を2失う。このカードをゲームから取り除く。',
  });
  expect(JSON.stringify([cards.map(cardText), skills.map(skillText)])).not.toMatch(/undefined/);
});

test.each([
  [{ cards: roster[1].cards.slice(1) }, /roster\.1\.cards: The copies must add up to 20/],
  [{ colour: 'green' }, /roster\.1\.colour/],
  [{ spels: [] }, /roster\.1\.spels/],
])('a faulty character in a file is refused by its field', (change, message) => {
  expect(() => readEncounter({ roster: [roster[0], { ...roster[1], ...change }] })).toThrow(
    message,
  );
});

test('a file of one character alone imports as that deck', async () => {
  const found = importText(JSON.stringify(roster[0]), await loadCatalogues());
  expect(found).toEqual([{ kind: deckKind, value: roster[0] }]);
});

test('between bots of equal speed, no character wins under 30% or over 70%', () => {
  const duels = range(process.env.FIGURES ? 2000 : 160).map((seed) => {
    const players = { bot: game.bot, dealer: newDealer(`${seed}`), random: seededRandom(seed) };
    let duel;
    playOut(game, game.sample(), players, ({ state }) => (duel = state.current));
    return duel;
  });
  const shares = roster.map(({ name }) => {
    const wins = duels.flatMap(({ players, result }) =>
      SIDES.filter((side) => result.winner && players[side].name.en === name.en).map((side) =>
        Number(side === result.winner),
      ),
    );
    return [name.en, sum(wins) / wins.length];
  });
  if (process.env.FIGURES) console.log(shares, sum(duels.map(({ round }) => round)) / duels.length);
  expect(shares.filter(([, share]) => !(share >= 0.3 && share <= 0.7))).toEqual([]);
});

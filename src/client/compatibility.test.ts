import { expect, test } from 'vitest';
import { game } from '../games/count/game';
import { BattleDoc } from '../sync/battle-doc';
import { createCheckpoint } from '../engine/timeline/checkpoint';
import { checkCompatibility } from './compatibility';
import { gmPhone, NUDGE } from './testing/count';
import { guestPhone } from './testing/phones';

const withNextRules = (changes) => ({
  ...game,
  rules: { ...game.rules, version: game.rules.version + 1, ...changes },
});
const sameRules = withNextRules();
const otherRules = withNextRules({ refuse: () => ({ en: 'No.', ja: '不可。' }) });

function playBattle() {
  const gm = gmPhone();
  gm.act('h0', NUDGE);
  const check = (rules, checkpoint, device = gm.device) =>
    checkCompatibility(new BattleDoc(gm.doc, device), rules, checkpoint);
  return { gm, checkpoint: createCheckpoint(gm), check };
}

test('under later rules a battle plays on only if it replays to its stored fingerprint', () => {
  const { checkpoint, check } = playBattle();
  expect([game, sameRules, otherRules].map((rules) => check(rules, checkpoint))).toEqual([
    'current',
    'upgradable',
    'archived',
  ]);
});

test('a log that goes on beyond its checkpoint is checked as far as the checkpoint', () => {
  const { gm, checkpoint, check } = playBattle();
  gm.act('h0', NUDGE);
  expect([check(sameRules, checkpoint), check(otherRules, checkpoint)]).toEqual([
    'upgradable',
    'archived',
  ]);
});

test('a late joiner follows an upgrade entry, and an older app is told to update', () => {
  const { gm, checkpoint, check } = playBattle();
  expect(check(sameRules, undefined, 'joiner')).toBe('archived');
  const upgraded = guestPhone({ game: sameRules, doc: gm.doc }, gm.device);
  upgraded.upgrade();
  const battle = new BattleDoc(upgraded.doc, 'joiner');
  expect(checkCompatibility(battle, sameRules, undefined)).toBe('current');
  expect(checkCompatibility(battle, game, checkpoint)).toBe('newer');
  expect(checkCompatibility(battle, otherRules, checkpoint)).toBe('archived');
});

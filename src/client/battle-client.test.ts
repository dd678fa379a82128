import { describe, expect, test } from 'vitest';
import * as Y from 'yjs';
import { pack } from '../engine/packing';
import { refusals } from '../engine/refusals';
import { game } from '../games/count/game';
import { reasons } from '../games/count/i18n/reasons';
import { BattleDoc } from '../sync/battle-doc';
import {
  duel,
  gmAndHero,
  gmPhone,
  HIT,
  motionsAt,
  notesAt,
  NUDGE,
  ogreHp,
  stateOf,
} from './testing/count';
import { botMove, guestPhone, send, sync } from './testing/phones';

/** Writes an entry as a faulty or modified app might, with no check. */
const forge = (table, body, device = table.device) =>
  new BattleDoc(table.doc, device).append(body, 0);
const actBody = (action, more) => ({
  ...{ type: 'act', seat: 'h0', automatic: false, turn: 0 },
  ...{ action: pack(game.rules.actionSchema, action), ...more },
});
const lastRefusal = (table) => table.timeline.steps.at(-1).refusal;

describe('an action that does not fit', () => {
  test.each([
    ['an illegal target', 'h0', { ...HIT, target: 0 }, reasons.needsEnemy],
    ['another phone’s seat', 'gm', { type: 'end' }, refusals.notYourSeat],
    ['a malformed action', 'h0', { type: 'play', who: -1 }, refusals.malformed],
    ['an unknown action', 'h0', { type: 'win' }, refusals.malformed],
  ])('%s is refused with the reason, and writes nothing', (_, seat, action, reason) => {
    const [, hero] = gmAndHero();
    const entries = hero.timeline.steps.length;
    expect(hero.act(seat, action)).toEqual(reason);
    expect(hero.timeline.steps).toHaveLength(entries);
  });

  test.each([
    ['an illegal', actBody({ ...HIT, target: 0 }), reasons.needsEnemy],
    ['a stale', actBody(NUDGE, { turn: 12345 }), refusals.stale],
    ['a malformed', actBody(NUDGE, { action: [0, 'x'] }), refusals.malformed],
    ['an unknown', { type: 'cheat' }, refusals.malformed],
  ])('%s entry is void everywhere, its author is told, and play goes on', (_, body, reason) => {
    const [gm, hero] = gmAndHero();
    const before = gm.fingerprint;
    forge(hero, body);
    sync(gm, hero);
    expect([lastRefusal(gm), gm.fingerprint]).toEqual([reason, before]);
    expect([hero.rejected.map(({ why }) => why), gm.rejected]).toEqual([[reason], []]);

    hero.act('h0', NUDGE);
    sync(gm, hero);
    expect(ogreHp(gm)).toBe(8999);
  });

  test('the same action written twice acts once', () => {
    const [, hero] = gmAndHero();
    forge(hero, actBody(NUDGE));
    forge(hero, actBody(NUDGE));
    expect([ogreHp(hero), lastRefusal(hero)]).toEqual([8999, refusals.stale]);
  });

  test('bytes that are no entry do not hold up their author’s later entries', () => {
    const [gm, hero] = gmAndHero();
    hero.doc.getArray(hero.device).push([Uint8Array.of(255, 255, 255)]);
    hero.act('h0', NUDGE);
    sync(gm, hero);
    expect([ogreHp(gm), gm.fingerprint]).toEqual([8999, hero.fingerprint]);
  });

  test('its author is told once which action a merge made void', () => {
    const [gm, hero] = gmAndHero();
    hero.act('h0', NUDGE);
    gm.act('gm', { type: 'end' });
    gm.roll('1D6');
    sync(gm, hero);
    gm.roll('1D6');
    sync(gm, hero);
    expect(hero.rejected).toEqual([
      {
        what: expect.objectContaining({ en: 'Hero plays nudge on Ogre at count 10.' }),
        why: reasons.over,
      },
    ]);
  });
});

describe('dice', () => {
  test('with real dice the question stays open, across a reload, until a person answers it', () => {
    const gm = gmPhone(duel, { realDice: () => true });
    gm.act('h0', HIT);
    const reloaded = guestPhone(gm, gm.device, { realDice: () => true });
    reloaded.respond();
    expect(reloaded.timeline.match.question).toMatchObject({ kind: 'dice', sides: [100] });
    expect(reloaded.act('h0', NUDGE)).toEqual(refusals.questionOpen);
    expect(reloaded.answer([101])).toEqual(refusals.badAnswer);
    reloaded.answer([42]);
    expect(ogreHp(reloaded)).toBe(8958);
  });

  test('only the seat’s own phone can answer for it', () => {
    const gm = gmPhone(duel, { realDice: () => true });
    gm.act('h0', HIT);
    const question = gm.timeline.match.questionId;
    forge(gm, { type: 'answer', value: [100], automatic: true, question }, 'stranger');
    expect([lastRefusal(gm), ogreHp(gm)]).toEqual([refusals.notYourSeat, 9000]);
  });

  test('one branch’s dice never answer another’s question', () => {
    const gm = gmPhone(duel, { realDice: () => true });
    const driver = guestPhone(gm, 'driver');
    driver.sit('driver');
    driver.act('h0', HIT);
    gm.act('h0', HIT);
    for (let count = 0; count < 5; count++) gm.roll('1D6');
    send(driver, gm);
    expect([gm.timeline.match.question?.kind, ogreHp(gm)]).toEqual(['dice', 9000]);
  });

  test('the GM can end a battle while a question is open', () => {
    const gm = gmPhone(duel, { realDice: () => true });
    gm.act('h0', HIT);
    gm.act('gm', { type: 'end', winner: 'party' });
    expect(gm.timeline.match.question).toBeUndefined();
    expect(stateOf(gm).result).toEqual({ winner: 'party', reason: 'called' });
  });

  test('the dealer’s dice are fair', () => {
    const faces = gmPhone().dealer.roll(Array(6000).fill(6), 'game');
    for (let face = 1; face <= 6; face++) {
      expect(Math.abs(faces.filter((rolled) => rolled === face).length - 1000)).toBeLessThan(120);
    }
  });

  test('a free roll reaches every journal and leaves the game alone', () => {
    const [gm, hero] = gmAndHero();
    const before = gm.fingerprint;
    hero.roll('2d6+1>=9 listen', [5, 3]);
    sync(gm, hero);
    expect(notesAt(gm).at(-1)).toBe('Hero rolls listen 2D6+1>=9 → 8[5,3]+1 → 9, success');
    expect(gm.fingerprint).toBe(before);
  });
});

describe('undo', () => {
  test('your own last action is undone freely if it showed nothing, and can be redone', () => {
    const [, hero] = gmAndHero();
    const before = hero.fingerprint;
    hero.act('h0', NUDGE);
    const after = hero.fingerprint;
    hero.undo();
    expect(hero.fingerprint).toBe(before);
    hero.redo();
    expect(hero.fingerprint).toBe(after);
  });

  test('a new move ends the chance to redo', () => {
    const [, hero] = gmAndHero();
    hero.act('h0', NUDGE);
    hero.undo();
    hero.act('h0', HIT);
    expect(hero.redo()).toEqual(refusals.nothingToRedo);
  });

  test('a roll is undone only with the GM’s consent, and then rolls the same', () => {
    const [gm, hero] = gmAndHero();
    hero.act('h0', HIT);
    const hp = ogreHp(hero);
    hero.undo();
    expect(hero.vote(motionsAt(hero)[0], true)).toEqual(refusals.notYourVote);
    sync(gm, hero);
    expect(ogreHp(gm)).toBe(hp);

    gm.vote(motionsAt(gm)[0], true);
    sync(gm, hero);
    expect([ogreHp(hero), motionsAt(hero)]).toEqual([9000, []]);
    hero.act('h0', HIT);
    expect(ogreHp(hero)).toBe(hp);
  });

  test('once someone else has acted, an undo takes consent, which can be refused', () => {
    const [gm, hero] = gmAndHero();
    hero.act('h0', { type: 'pass', who: 0 });
    sync(gm, hero);
    botMove(gm);
    sync(gm, hero);
    const before = gm.fingerprint;
    hero.undo();
    sync(gm, hero);
    gm.vote(motionsAt(gm)[0], false);
    expect([gm.fingerprint, motionsAt(gm)]).toEqual([before, []]);
  });

  test('a request to undo lapses when the game moves on', () => {
    const [, hero] = gmAndHero();
    hero.act('h0', HIT);
    hero.undo();
    hero.act('h0', NUDGE);
    expect(motionsAt(hero)).toEqual([]);
  });

  test('undo steps over what tactics played, back to a person’s move', () => {
    const gm = gmPhone();
    const before = gm.fingerprint;
    gm.act('h0', { type: 'pass', who: 0 });
    gm.act('gm', { type: 'pass', who: 1 }, true);
    gm.undo();
    expect(gm.fingerprint).toBe(before);
  });

  test('undo goes back past snapshots, one move at a time', () => {
    const gm = gmPhone();
    const earlier = [];
    for (let round = 0; round < 60; round++) {
      for (const [seat, who] of [
        ['h0', 0],
        ['gm', 1],
      ]) {
        earlier.push(gm.fingerprint);
        gm.act(seat, { type: 'pass', who });
      }
    }
    for (const fingerprint of earlier.reverse()) {
      gm.undo();
      expect(gm.fingerprint).toBe(fingerprint);
    }
  });
});

describe('an enemy’s card', () => {
  const holds = (table, text) => Buffer.from(Y.encodeStateAsUpdate(table.doc)).includes(text);

  test('reaches no other phone until it is played', () => {
    const [gm, hero] = gmAndHero();
    hero.act('h0', { type: 'pass', who: 0 });
    sync(gm, hero);
    expect(holds(hero, 'Hidden Maul')).toBe(false);
    botMove(gm);
    sync(gm, hero);
    expect(holds(hero, 'Hidden Maul')).toBe(true);
    expect(stateOf(hero).combatants[1].hand[0].name).toBe('Hidden Maul');
  });

  test('cannot be swapped for another', () => {
    const gm = gmPhone();
    gm.act('h0', { type: 'pass', who: 0 });
    const { salt, value } = gm.sight().opening(stateOf(gm).combatants[1].hand[0]);
    const opening = { salt, value: { ...value, damage: '99' } };
    expect(gm.act('gm', { type: 'play', who: 1, slot: 0, target: 0, opening })).toEqual(
      reasons.noSuchCard,
    );
  });

  test('has a seal that differs each time, so guessing the card confirms nothing', () => {
    const { dealer } = gmPhone();
    expect(dealer.seal('gm', 'same')).not.toBe(dealer.seal('gm', 'same'));
  });
});

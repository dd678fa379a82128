import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { planUndo, reduceHolderState } from './holder-rules';

const ask = (side) => ({ type: 'ask', side });
const claim = (side) => ({ type: 'claim', side });
const release = { type: 'release' };
const getHolder = (...events) => events.reduce(reduceHolderState, {}).holderSide;

describe('the holder of the phone', () => {
  test('is nobody until a side claims it, as after a reload', () => {
    expect(getHolder(ask('white'))).toBeUndefined();
  });

  test('stays while the same side is asked', () => {
    expect(getHolder(ask('white'), claim('white'), ask('white'))).toBe('white');
  });

  test.each([
    ['another side was asked', [ask('black'), ask('white')]],
    ['the result was undone', [ask(undefined), ask('white')]],
    ['another side was asked to agree to an undo', [release]],
    ['another side looked at a secret out of turn', [claim('black'), ask('black')]],
  ])('is nobody after %s', (_, events) => {
    expect(getHolder(ask('white'), claim('white'), ...events)).toBeUndefined();
  });

  test('is the last side to claim it, exactly if nobody new was asked since', async () => {
    const side = fc.constantFrom('red', 'blue', 'neutral');
    const event = fc.oneof(side.map(ask), side.map(claim), fc.constantFrom(release, ask()));
    await fc.assert(
      fc.property(fc.array(event), side, fc.array(event), (before, claimant, later) => {
        const after = later.filter(({ type }) => type !== 'claim');
        const askedSide = before.findLast(({ type }) => type === 'ask')?.side;
        const isKept = after.every(({ type, side }) => type === 'ask' && side === askedSide);
        expect(getHolder(...before, claim(claimant), ...after)).toBe(isKept ? claimant : undefined);
      }),
      { seed: 1 },
    );
  });
});

describe('an undo', () => {
  const [red, blue] = ['red', 'blue'].map((id) => ({ id, side: id }));
  const teammate = { id: 'blue2', side: 'blue' };
  const referee = { id: 'gm', side: 'enemy', referee: true };

  test.each([
    ['of the asked side’s move is immediate', [blue, blue], blue, false],
    ['of a teammate’s move names that teammate', [teammate, blue], teammate, false],
    ['of another side’s move needs its consent', [red, blue, 'blue'], red, true],
    ['of the referee’s move needs the referee’s consent', [referee, blue], referee, true],
    ['after the result names the last mover', [red, undefined], red, false],
    ['by a referee who holds the phone names the referee', [red, referee, 'enemy'], referee, false],
    ['before the referee has the phone names the last mover', [red, referee], red, false],
  ])('%s', (_, parameters, seat, needsConsent) => {
    expect(planUndo(...parameters)).toEqual({ seat, needsConsent });
  });
});

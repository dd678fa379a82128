import { afterEach, expect, test, vi } from 'vitest';
import { getGroupId } from './invitation';
import { answerPairing, offerPairing } from './pairing';
import { makePairingCode, parsePairingCode } from './pairing-code';
import { invitation, startPhone, startTable } from '../sync/testing/phones';

afterEach(() => vi.useRealTimers());

async function showFirstCode() {
  const table = await startTable('ab');
  table.network.hasRoom = false;
  const { dialer } = table.network.host('c');
  const offer = await offerPairing(table.phones[0].host.dialer, invitation);
  return { ...table, offer, dialer };
}

const refusal = (promise) => promise.catch((error) => error.problem);

test('two codes seat a phone that had no battle, and the mesh forms by itself', async () => {
  const { network, phones, offer, dialer, run } = await showFirstCode();
  phones[1].write();
  const answer = await answerPairing(dialer, offer.code);
  void offer.accept(answer.code).then((channel) => phones[0].mesh.adopt(channel));
  await run(5000);

  const joined = await answer.joined;
  expect(joined.invitation).toEqual(invitation);
  const joiner = startPhone(network, 'c');
  joiner.mesh.adopt(joined.channel);
  await run(3000);
  expect(joiner.routes()).toEqual(['direct', 'direct']);
  expect(joiner.entries()).toHaveLength(1);
});

test('a photographed code leads only to a stale answer, and the current code still works', async () => {
  const { phones, offer, dialer, run } = await showFirstCode();
  const current = await offerPairing(phones[0].host.dialer, invitation);
  const late = await answerPairing(dialer, offer.code);
  expect(await refusal(current.accept(late.code))).toBe('stale');

  const answer = await answerPairing(dialer, current.code);
  void current.accept(answer.code);
  await run(1000);
  expect((await answer.joined).invitation).toEqual(invitation);
  expect(await refusal(current.accept(answer.code))).toBe('stale');
});

test('a phone tells its own first code from another phone’s', async () => {
  const { offer, dialer } = await showFirstCode();
  expect(offer.isAnsweredBy((await offerPairing(dialer, invitation)).code)).toBe(false);
  expect(() => offer.isAnsweredBy(offer.code)).toThrow('own-code');
});

test('phones that cannot reach each other are told so', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const { network, offer, dialer, run } = await showFirstCode();
  network.split('c');
  const answer = await answerPairing(dialer, offer.code);
  const outcomes = Promise.all([refusal(offer.accept(answer.code)), refusal(answer.joined)]);
  await run(10_000);
  vi.runAllTimers();
  expect(await outcomes).toEqual(['unreachable', 'unreachable']);
});

test.each([
  ['foreign', () => 'https://example.com/menu'],
  ['damaged', (code) => code.slice(0, 70)],
  ['damaged', (code) => makePairingCode({ ...parsePairingCode(code), sdp: Uint8Array.of(1) })],
  ['they-must-update', (code) => code.replace(/\d+/, '0')],
  ['we-must-update', (code) => code.replace(/\d+/, '999')],
  ['wrong-step', (code) => makePairingCode({ ...parsePairingCode(code), type: 'answer' })],
  ['other-table', (code) => makePairingCode({ ...parsePairingCode(code), group: 'z'.repeat(16) })],
])('a bad first code is refused as %s', async (problem, spoil) => {
  const { offer, dialer } = await showFirstCode();
  expect(await refusal(answerPairing(dialer, spoil(offer.code), getGroupId(invitation)))).toBe(
    problem,
  );
});

test('a code survives a chat: other text, line breaks, lower case and full width', async () => {
  const { offer } = await showFirstCode();
  const mangled = `Here: ${offer.code.toLowerCase().replace(/.{30}/g, '$&\n')} see you`;
  expect(parsePairingCode(mangled.replace(':', '：'))).toEqual(parsePairingCode(offer.code));
});

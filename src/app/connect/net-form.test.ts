import { expect, test } from 'vitest';
import { formOf, parseNetForm } from './net-form';

const parse = (typed) =>
  parseNetForm({ signalling: '', servers: '', username: '', credential: '', ...typed });

test('an empty form names no server', () => {
  expect(parse({ signalling: ' ' })).toEqual({ signalling: '', iceServers: [] });
});

test.each(['wss://a.test/s', ' a.test/s ', 'HTTPS://a.test/s', 'ｗｓｓ：／／a.test/s'])(
  'the signalling address %j is read as wss',
  (signalling) => expect(parse({ signalling }).signalling).toBe('wss://a.test/s'),
);

test('servers are read however they are separated, and come back into the form', () => {
  const login = { username: 'u', credential: 'P' };
  const settings = parse({ servers: 'STUN://a.test:3478、 turns:b.test?transport=tcp,', ...login });
  const urls = ['stun:a.test:3478', 'turns:b.test?transport=tcp'];
  expect(settings.iceServers).toEqual([{ urls, ...login }]);
  expect(parseNetForm(formOf(settings))).toEqual(settings);
});

test.each([
  [{ signalling: 'ws://a.test' }, 'plain ws://'],
  [{ servers: 'a.test' }, '“a.test”'],
  [{ servers: 'stun:a.test:99999' }, 'no server address'],
  [{ servers: 'stun:a.test?transport=udp' }, 'no server address'],
  [{ servers: 'turn:a.test' }, 'user name and password'],
])('%j is refused with its cause', (typed, cause) => {
  expect(() => parse(typed)).toThrow(cause);
});

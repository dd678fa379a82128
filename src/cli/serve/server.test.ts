import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import * as http from 'node:http';
import * as https from 'node:https';
import * as net from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as tls from 'node:tls';
import * as fc from 'fast-check';
import { afterAll, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { certificateFile, loadCertificate } from './certificate';
import { lanAddresses } from './lan';
import { startServer } from './server';

const root = mkdtempSync(join(tmpdir(), 'entaku-'));
const data = mkdtempSync(join(tmpdir(), 'entaku-'));
writeFileSync(join(root, 'index.html'), 'the app');
vi.stubEnv('XDG_DATA_HOME', data);
const addresses = ['192.0.2.7'];
const server = await startServer({ port: 0, root, addresses });
const { port } = server;
const ca = await loadCertificate(certificateFile(), addresses);

afterAll(() => {
  server.close();
  for (const folder of [root, data]) rmSync(folder, { recursive: true });
});

async function get(protocol, options = {}) {
  const [response] = await once(
    protocol.get({ host: '127.0.0.1', port, ca, ...options }),
    'response',
  );
  return {
    status: response.statusCode,
    ...response.headers,
    body: (await response.toArray()).join(),
  };
}

async function connect(scheme, ...topics) {
  const socket = new WebSocket(`${scheme}://127.0.0.1:${port}/signalling`, { ca });
  await once(socket, 'open');
  const heard = [];
  socket.on('message', (text) => heard.push(JSON.parse(text)));
  const say = (message) => socket.send(JSON.stringify(message));
  say({ type: 'subscribe', topics });
  say({ type: 'ping' });
  await once(socket, 'message');
  return { socket, say, heard };
}

test('one port serves the app by HTTPS, and by HTTP on loopback, naming the LAN address', async () => {
  const page = { status: 200, body: 'the app', 'entaku-address': `https://192.0.2.7:${port}/` };
  expect(await get(https)).toMatchObject(page);
  expect(await get(http)).toMatchObject(page);
});

test('plain HTTP to the LAN address is sent on to HTTPS', async () => {
  const response = await get(http, { path: '/a?b', headers: { host: `192.0.2.7:${port}` } });
  expect(response).toMatchObject({ status: 307, location: `https://192.0.2.7:${port}/a?b` });
});

test('nothing outside the built app is served', async () => {
  const path = `/../${data.split(/[\\/]/).at(-1)}/entaku/certificate.pem`;
  expect((await get(http, { path })).status).toBe(404);
  expect((await get(http, { path: '/%E0%A4%A' })).status).toBe(404);
});

test.each([
  ['bytes=9-2', 416, '', 'bytes */7'],
  ['bytes=5-2', 416, '', 'bytes */7'],
  ['bytes=5-0', 416, '', 'bytes */7'],
  ['bytes=7-', 416, '', 'bytes */7'],
  ['bytes=0-2', 206, 'the', 'bytes 0-2/7'],
  ['bytes=4-', 206, 'app', 'bytes 4-6/7'],
  ['bytes=4-99', 206, 'app', 'bytes 4-6/7'],
  ...['bytes=0-0', 'bytes=-3', 'bytes=0-1,4-5', `bytes=0-${'9'.repeat(30)}`, 'lines=5-2'].map(
    (range) => [range, 200, 'the app', undefined],
  ),
])('Range: %s gives %i', async (range, status, body, contentRange) => {
  const response = await get(http, { headers: { range } });
  expect([response.status, response.body, response['content-range']]).toEqual([
    status,
    body,
    contentRange,
  ]);
});

// Opening a socket file fails after `stat` succeeds, as when a rebuild deletes a file in between.
test.skipIf(process.platform === 'win32')('a read error ends only its own response', async () => {
  const unreadable = net.createServer().listen(join(root, 'unreadable'));
  await once(unreadable, 'listening');
  await expect(get(http, { path: '/unreadable' })).rejects.toThrow('socket hang up');
  unreadable.close();
  expect((await get(http)).status).toBe(200);
});

test.runIf(process.platform === 'linux')('abandoned downloads leave no file open', async () => {
  const path = join(root, 'large.bin');
  writeFileSync(path, Buffer.alloc(32 * 1024 * 1024));
  const { dev, ino } = statSync(path);
  const countOpenFiles = () =>
    readdirSync('/proc/self/fd')
      .map((descriptor) => statSync(`/proc/self/fd/${descriptor}`, { throwIfNoEntry: false }))
      .filter((stats) => stats?.dev === dev && stats.ino === ino).length;
  const socket = net.connect(port, '127.0.0.1');
  socket.write('GET /large.bin HTTP/1.1\r\nHost: localhost\r\n\r\n'.repeat(3));
  await vi.waitFor(() => expect(countOpenFiles()).toBe(3), 5000);
  socket.destroy();
  await vi.waitFor(() => expect(countOpenFiles()).toBe(0), 5000);
});

test('no malformed request or WebSocket frame ends the server', async () => {
  const upgrade = ['Connection: Upgrade', 'Upgrade: websocket'];
  const handshake = [
    ...upgrade,
    'Sec-WebSocket-Version: 13',
    `Sec-WebSocket-Key: ${'A'.repeat(22)}==`,
  ];
  const request = fc.record({
    protocol: fc.constantFrom(net, tls),
    method: fc.constantFrom('GET', 'GET', 'GET', 'HEAD', 'POST', 'OPTIONS', 'CONNECT', '?'),
    path: fc.constantFrom(
      '/',
      '/signalling',
      '/signalling',
      '*',
      '//',
      '/%00',
      '/%',
      '/?%=%',
      `/${'a'.repeat(5000)}`,
    ),
    host: fc.constantFrom('localhost', 'localhost', '', '[', 'a b', 'é:99999'),
    headers: fc.constantFrom(
      [],
      upgrade,
      handshake,
      handshake,
      [...handshake, 'Sec-WebSocket-Protocol: ,'],
      ['Range: bytes=3-1'],
      ['Content-Length: -1'],
      ['Transfer-Encoding: chunked'],
      ['Expect: more'],
    ),
    body: fc.uint8Array({ maxLength: 40 }),
  });
  await fc.assert(
    fc.asyncProperty(request, async ({ protocol, method, path, host, headers, body }) => {
      const head = [`${method} ${path} HTTP/1.1`, `Host: ${host}`, ...headers, '', ''].join('\r\n');
      const socket = protocol.connect({ port, host: '127.0.0.1', ca });
      socket.on('error', () => socket.destroy());
      socket.resume().end(Buffer.concat([Buffer.from(head), body]));
      await new Promise((resolve) => socket.on('close', resolve));
      expect((await get(http)).status).toBe(200);
    }),
    { seed: 1, numRuns: 150 },
  );
  expect((await connect('wss')).heard).toEqual([{ type: 'pong' }]);
});

test('a signal reaches the subscribers of its topic and nobody else', async () => {
  const [a, b, c] = [await connect('ws', 'x'), await connect('wss', 'x'), await connect('ws', 'y')];
  const signal = { type: 'publish', topic: 'x', data: 'hello' };
  a.say(signal);
  await once(b.socket, 'message');
  c.say({ type: 'ping' });
  await once(c.socket, 'message');
  expect(b.heard.at(-1)).toEqual(signal);
  expect(c.heard).toEqual([{ type: 'pong' }, { type: 'pong' }]);
});

test.each(['{', '{"type":"subscribe"}', 'x'.repeat(100_000)])(
  'bad signal %# closes its socket, and the server goes on',
  async (text) => {
    const { socket } = await connect('ws');
    socket.send(text);
    await once(socket, 'close');
    expect((await connect('ws')).heard).toEqual([{ type: 'pong' }]);
  },
);

test('a busy port and a missing build are named', async () => {
  await expect(startServer({ port, root, addresses })).rejects.toThrow(`Port ${port} is in use`);
  await expect(startServer({ port: 0, root: data, addresses })).rejects.toThrow('npm run build');
});

test('the certificate is kept until the address changes', async () => {
  const file = join(data, 'other.pem');
  const first = await loadCertificate(file, addresses);
  expect(await loadCertificate(file, addresses)).toBe(first);
  expect(await loadCertificate(file, ['192.0.2.8'])).not.toBe(first);
});

test('a Wi-Fi address is preferred to those of containers and tunnels', () => {
  const v4 = (address, internal = false) => [{ family: 'IPv4', address, internal }];
  const interfaces = {
    lo: v4('127.0.0.1', true),
    docker0: v4('172.17.0.1'),
    wlan0: v4('10.0.0.5'),
  };
  expect(lanAddresses(interfaces)).toEqual(['10.0.0.5', '172.17.0.1']);
});

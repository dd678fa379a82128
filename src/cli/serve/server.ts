import { once } from 'node:events';
import { existsSync } from 'node:fs';
import * as http from 'node:http';
import * as https from 'node:https';
import * as net from 'node:net';
import { join } from 'node:path';
import { TLSSocket } from 'node:tls';
import { ADDRESS_HEADER, SIGNALLING_PATH } from '../../transport/host';
import { certificateFile, loadCertificate } from './certificate';
import { createSignalling } from './signalling';
import { createFileHandler } from './static-files';

const TLS_HANDSHAKE = 0x16;
const FIRST_BYTE_MS = 30_000;

export interface ServerOptions {
  port: number;
  /** The built app. */
  root: string;
  /** This computer's LAN addresses, best first. */
  addresses: string[];
}

export interface RunningServer {
  port: number;
  close(): void;
}

/** Serves the app and the signalling endpoint, as HTTPS and plain HTTP on one port. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { root, addresses } = options;
  if (!existsSync(join(root, 'index.html'))) {
    throw new Error(`${root} holds no built app: run "npm run build" first`);
  }
  const pem = await loadCertificate(certificateFile(), addresses);
  const signalling = createSignalling();
  const serveFile = createFileHandler(root);

  const plain = http.createServer();
  const secure = https.createServer({ key: pem, cert: pem });
  for (const server of [plain, secure]) {
    server.on('request', (request, response) => {
      if (isSecureContext(request)) {
        response.setHeader(ADDRESS_HEADER, appAddress(addresses[0], request.socket.localPort));
        response.setHeader('X-Content-Type-Options', 'nosniff');
        serveFile(request, response);
      } else {
        const location = `https://${request.headers.host ?? ''}${request.url ?? ''}`;
        if (URL.canParse(location)) response.writeHead(307, { location: new URL(location).href });
        else response.writeHead(400);
        response.end();
      }
    });
    server.on('upgrade', (request, socket, head) => {
      if (request.url !== SIGNALLING_PATH) socket.destroy();
      else
        signalling.handleUpgrade(request, socket, head, (ws) => signalling.emit('connection', ws));
    });
  }

  const sockets = new Set<net.Socket>();
  const door = net.createServer((socket) => {
    sockets.add(socket);
    socket.on('close', () => sockets.delete(socket));
    socket.on('error', () => socket.destroy());
    const timer = setTimeout(() => socket.destroy(), FIRST_BYTE_MS).unref();
    socket.once('data', (start) => {
      clearTimeout(timer);
      socket.pause().unshift(start);
      (start[0] === TLS_HANDSHAKE ? secure : plain).emit('connection', socket);
      process.nextTick(() => socket.resume());
    });
  });
  await listen(door, options.port);
  // A failed `accept` is emitted here, and would end the process without a listener.
  door.on('error', ({ message }) => console.warn(`A connection was not accepted: ${message}`));

  return {
    port: (door.address() as net.AddressInfo).port,
    close() {
      door.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

export const appAddress = (lanAddress: string | undefined, port: number | undefined): string =>
  `${lanAddress ? `https://${lanAddress}` : 'http://localhost'}:${String(port)}/`;

/** Browsers give the camera, WebCrypto and service workers only to these. */
const isSecureContext = ({ socket, headers }: http.IncomingMessage): boolean =>
  socket instanceof TLSSocket || /^(localhost|127\.0\.0\.1|\[::1\])(:|$)/.test(headers.host ?? '');

async function listen(server: net.Server, port: number): Promise<void> {
  try {
    await once(server.listen(port), 'listening');
  } catch (cause) {
    const isBusy = cause instanceof Error && 'code' in cause && cause.code === 'EADDRINUSE';
    const problem = isBusy ? 'is in use' : 'cannot be opened';
    throw new Error(`Port ${port} ${problem}: choose another with --port`, { cause });
  }
}

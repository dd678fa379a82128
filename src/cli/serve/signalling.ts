import * as v from 'valibot';
import { WebSocketServer, type WebSocket } from 'ws';
import { TokenBucket } from '../../transport/token-bucket';
import { RECEIVE_RATE } from '../../transport/limits';

const MAX_PAYLOAD_BYTES = 64 * 1024;
const MAX_BACKLOG_BYTES = 4 * 1024 * 1024;
const MAX_TOPICS = 16;
const MAX_SOCKETS = 512;
/** A y-webrtc client pings every 15 seconds, or once a minute from a background tab. */
const IDLE_MS = 120_000;

const topic = v.pipe(v.string(), v.maxLength(200));
const requestSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.variant('type', [
    v.object({ type: v.picklist(['subscribe', 'unsubscribe']), topics: v.array(topic) }),
    v.object({ type: v.literal('publish'), topic, data: v.string() }),
    v.object({ type: v.literal('ping') }),
  ]),
);

/** y-webrtc's signalling protocol: it passes encrypted text among the subscribers of a topic. */
export function createSignalling(): WebSocketServer {
  const server = new WebSocketServer({ noServer: true, maxPayload: MAX_PAYLOAD_BYTES });
  const subscriptions = new WeakMap<WebSocket, Set<string>>();

  function send(socket: WebSocket, message: object): void {
    if (socket.bufferedAmount > MAX_BACKLOG_BYTES) socket.terminate();
    else socket.send(JSON.stringify(message));
  }

  server.on('connection', (socket) => {
    const topics = new Set<string>();
    const allowance = new TokenBucket(RECEIVE_RATE, performance.now());
    const drop = (): void => socket.terminate();
    const idle = setTimeout(drop, IDLE_MS);
    subscriptions.set(socket, topics);
    socket.on('error', drop);
    socket.on('close', () => clearTimeout(idle));
    if (server.clients.size > MAX_SOCKETS) drop();

    socket.on('message', (data: Buffer) => {
      idle.refresh();
      const { success, output: request } = v.safeParse(requestSchema, data.toString());
      if (!success || !allowance.take(performance.now())) {
        drop();
        return;
      }
      if (request.type === 'ping') send(socket, { type: 'pong' });
      else if (request.type === 'publish') {
        for (const client of server.clients) {
          if (subscriptions.get(client)?.has(request.topic)) send(client, request);
        }
      } else {
        for (const name of request.topics) {
          if (request.type === 'subscribe') topics.add(name);
          else topics.delete(name);
        }
        if (topics.size > MAX_TOPICS) drop();
      }
    });
  });
  return server;
}

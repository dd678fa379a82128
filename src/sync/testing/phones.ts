import * as Y from 'yjs';
import { pack } from '../../transport/codec';
import { getGroupId } from '../../transport/invitation';
import { WIRE_VERSION } from '../../transport/limits';
import { Mesh } from '../../transport/mesh';
import { hello, message } from '../../transport/messages';
import { FakeNetwork } from '../../transport/testing/fake-network';
import { Replica, syncMessage } from '../replica';

export const invitation = { id: 'b'.repeat(16), key: 'k'.repeat(22) };
/** As long on the wire as a battle's. */
export const TOPIC = 2 ** 34;
const admitEveryone = { createCredentials: () => new Uint8Array(), admit: () => true };

/** Phones are named by one letter. */
export const getDeviceIdByName = (name) => name.repeat(8);

export const packSyncMessage = (value, topic = TOPIC) =>
  pack(message, { type: 'topic', topic, body: pack(syncMessage, value) });

/** By network, then by key: every phone that was started with that key. */
const membersByNetwork = new WeakMap();

/** A mesh that admits everyone, with one replica of a bare document. */
export function startPhone(network, name, options = {}) {
  const host = network.host(name, { wallClockError: options.wallClockError });
  const device = getDeviceIdByName(name);
  const doc = options.doc ?? new Y.Doc();
  const entries = () => [...doc.share.keys()].sort().flatMap((key) => doc.getArray(key).toArray());
  const ownInvitation = options.invitation ?? invitation;
  const members = membersByNetwork
    .getOrInsert(network, new Map())
    .getOrInsert(ownInvitation.key, new Set());
  members.add(device);
  const mesh = new Mesh(
    {
      ...{ device, invitation: ownInvitation, authenticator: admitEveryone },
      listMembers: () => [...members],
      clockOrigin: options.clockOrigin ?? host.wallClock(),
    },
    host,
  );
  const unicasts = [];
  const replica = new Replica({
    ...{ doc, device, mesh, topic: TOPIC, isViewing: () => true },
    getFingerprint: options.getFingerprint ?? (() => entries().length.toString(16)),
    onUnicast: (...received) => unicasts.push(received),
  });
  const listPeers = () => replica.describePeers();
  return {
    ...{ host, doc, mesh, entries, unicasts, listPeers },
    write: (size = 40) => doc.getArray(device).push([new Uint8Array(size).fill(size)]),
    peer: (other) => listPeers().find((peer) => peer.device === getDeviceIdByName(other)),
    routes: () => listPeers().map(({ route }) => route),
  };
}

/** Phones that have met in the room. With `links`, such as 'ab bc', only those pairs can link. */
export async function startTable(names, { links } = {}) {
  const network = new FakeNetwork();
  if (links) network.passes = (a, b) => links.includes(a + b) || links.includes(b + a);
  const phones = [...names].map((name) => startPhone(network, name));
  await network.time.run(10_000);
  return { network, phones, run: (ms) => network.time.run(ms) };
}

/** A bare channel into a phone, greeted as phone x. */
export async function intrude(network, phone, greeting = {}) {
  const offer = await network.host('x').dialer.offer();
  const answer = await phone.host.dialer.answer(offer.sdp);
  await offer.accept(answer.sdp);
  await network.time.run(200);
  phone.mesh.adopt(answer.channel);
  const group = getGroupId(invitation);
  const usual = {
    wire: WIRE_VERSION,
    device: getDeviceIdByName('x'),
    session: 1,
    serial: 0,
    tableTime: 0,
  };
  offer.channel.send(pack(hello, { ...usual, group, credentials: new Uint8Array(), ...greeting }));
  return offer.channel;
}

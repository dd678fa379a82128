import type { Mesh } from '../mesh';
import type { MemberState } from './context';
import { Rejoiner } from './rejoiner';
import type { RejoinStorage } from './store';

export interface AttachOptions {
  device: string;
  topic: number;
  storage: RejoinStorage;
  listMembers: () => string[];
}

/** Runs a rejoiner on one topic of `mesh`. Returns undefined on a platform without WebRTC. */
export function attachRejoiner(mesh: Mesh, options: AttachOptions): Rejoiner | undefined {
  const { device, topic, storage, listMembers } = options;
  const { platform } = mesh;
  if (!platform.rejoinDriver) return undefined;
  const rejoiner = new Rejoiner({
    device,
    storage,
    driver: platform.rejoinDriver,
    uptime: () => platform.uptime(),
    wallClock: () => platform.wallClock(),
    send: (to, body) => mesh.sessions.find((peer) => peer.device === to)?.sendOnTopic(topic, body),
    onOpen: (channel) => mesh.adopt(channel),
  });

  function tick(): void {
    const sessions = new Map(mesh.live.map((peer) => [peer.device, peer.identity.session]));
    const routes = new Map(mesh.status.peers.map((peer) => [peer.device, peer.route]));
    const getState = (member: string): MemberState => {
      const session = sessions.get(member);
      if (session !== undefined) return { route: 'direct', session };
      return { route: routes.get(member) === 'away' ? 'away' : 'relayed' };
    };
    const others = listMembers().filter((member) => member !== device);
    rejoiner.tick(new Map(others.map((member) => [member, getState(member)])));
  }

  mesh.openTopic(topic, {
    tick,
    // Without waiting for a tick, so that a phone that reloads again at once has a spare.
    onLink: tick,
    receive: (from, body) => {
      if (listMembers().includes(from.device)) rejoiner.receive(from.device, body);
    },
  });
  return rejoiner;
}

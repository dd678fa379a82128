import { spawnSync } from 'node:child_process';
import { findProgram, isLinuxRoot, run } from './system.js';

const LAN_ADDRESS = '10.77.0.1';
const network = `
  set -e
  ip link set lo up
  # Without a fixed MAC address the bridge takes that of a port, and ports change during other tests.
  ip link add lan address 02:00:00:00:00:01 type bridge
  ip link add v0 type veth peer name v1
  # An IPv6 address that turns up late would make Chromium drop its requests.
  for link in lan v0 v1; do ip link set $link addrgenmode none; done
  ip link set v0 master lan up
  ip link set v1 up
  ip address add ${LAN_ADDRESS}/16 dev lan
  ip link set lan up
  ip route add default dev lan`;

export const canIsolate =
  isLinuxRoot &&
  ['unshare', 'nsenter', 'ip', 'nft'].every(findProgram) &&
  spawnSync('unshare', ['--net', 'sh', '-c', network]).status === 0;

/** Runs a Node script in a private network, in which links may be cut and which no packet leaves. */
export function runIsolated(args) {
  const shell = ['sh', '-c', `${network}\nexec "$@"`, 'sh'];
  run('unshare', ['--net', ...shell, process.execPath, ...args], { LAN_ADDRESS });
}

import { networkInterfaces } from 'node:os';

const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|utun|tun|tap|tailscale|zt|wg)|virtual|vmware/i;

/** This computer's IPv4 addresses, with the one that phones most likely reach first. */
export function lanAddresses(interfaces = networkInterfaces()): string[] {
  const doubt = (name: string, address: string): number =>
    4 * Number(address.startsWith('169.254.')) +
    2 * Number(VIRTUAL.test(name)) +
    Number(!address.startsWith('192.168.'));
  return Object.entries(interfaces)
    .flatMap(([name, entries = []]) =>
      entries
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => ({ address, doubt: doubt(name, address) })),
    )
    .sort((a, b) => a.doubt - b.doubt)
    .map(({ address }) => address);
}

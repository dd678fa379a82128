import encodeQR from 'qr';
import { lanAddresses } from './lan';
import { appAddress, startServer } from './server';

/** Starts the server and says where it is. It then runs until the process ends. */
export async function serveApp(options: { port: number; root: string }): Promise<void> {
  const addresses = lanAddresses();
  const { port } = await startServer({ ...options, addresses });
  const [best, ...others] = addresses.map((address) => appAddress(address, port));
  const here = `On this computer: ${appAddress(undefined, port)}`;
  const lines = best
    ? [
        encodeQR(best, process.stdout.isTTY ? 'term' : 'ascii'),
        `On phones on this network: ${best}`,
        ...others.map((address) => `                       or: ${address}`),
        here,
        'A phone warns once that the certificate is self-signed: choose to continue.',
      ]
    : [here, 'No network found: join a Wi-Fi or hotspot and start again to let phones in.'];
  console.log(lines.join('\n'));
}

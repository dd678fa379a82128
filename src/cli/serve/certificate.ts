import { X509Certificate } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { generate } from 'selfsigned';

const DAY_MS = 24 * 60 * 60 * 1000;
/** Apple's devices refuse a certificate that lasts over 825 days. */
const LIFE_DAYS = 800;

export function certificateFile(): string {
  const usual: Partial<Record<NodeJS.Platform, string>> = {
    win32: join(homedir(), 'AppData', 'Local'),
    darwin: join(homedir(), 'Library', 'Application Support'),
  };
  const data =
    process.env.XDG_DATA_HOME || (usual[process.platform] ?? join(homedir(), '.local', 'share'));
  return join(data, 'entaku', 'certificate.pem');
}

/**
 * A private key and its self-signed certificate, as one PEM text. It is kept for as long as it
 * fits, since each new one makes every phone's browser warn again.
 */
export async function loadCertificate(file: string, addresses: string[]): Promise<string> {
  const kept = await readFile(file, 'utf8').catch(() => '');
  if (fits(kept, addresses)) return kept;

  const made = await generate([{ name: 'commonName', value: 'Entaku' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    notBeforeDate: new Date(Date.now() - DAY_MS),
    notAfterDate: new Date(Date.now() + LIFE_DAYS * DAY_MS),
    extensions: [
      { name: 'basicConstraints', cA: false },
      { name: 'extKeyUsage', serverAuth: true },
      {
        name: 'subjectAltName',
        altNames: [
          { type: 2, value: 'localhost' },
          ...['127.0.0.1', ...addresses].map((ip) => ({ type: 7 as const, ip })),
        ],
      },
    ],
  });
  const pem = `${made.private.trim()}\n${made.cert.trim()}\n`;
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, pem, { mode: 0o600 });
  } catch {
    console.warn(`Cannot write ${file}, so phones will warn again at the next start.`);
  }
  return pem;
}

function fits(pem: string, addresses: string[]): boolean {
  try {
    const certificate = new X509Certificate(pem);
    const lasts = Date.parse(certificate.validTo) > Date.now() + 7 * DAY_MS;
    return lasts && addresses.every((address) => certificate.checkIP(address));
  } catch {
    return false;
  }
}

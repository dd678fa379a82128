/** `entaku serve` names its LAN address in this header. A static host sends none. */
export const ADDRESS_HEADER = 'Entaku-Address';
export const SIGNALLING_PATH = '/signalling';

export interface Host {
  /** Where other phones open the app. */
  address: string;
  /** The host's own signalling endpoint, if it has one. */
  signalling?: string;
  /** False when the app runs from its cache and the host cannot be reached. */
  answered: boolean;
}

/**
 * Asks the app's host what it offers. The page itself is asked for, since a missing path or a
 * refused socket would log an error, and with HEAD, which the service worker lets through.
 */
export async function queryHost(): Promise<Host> {
  const page = location.origin + location.pathname;
  const response = await fetch(page, {
    method: 'HEAD',
    cache: 'no-store',
    signal: AbortSignal.timeout(3000),
  }).catch(() => undefined);
  const lanAddress = response?.headers.get(ADDRESS_HEADER);
  if (!lanAddress) return { address: page, answered: response?.ok ?? false };
  const isLoopback = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
  return {
    address: isLoopback ? lanAddress : page,
    signalling: location.origin.replace(/^http/, 'ws') + SIGNALLING_PATH,
    answered: true,
  };
}

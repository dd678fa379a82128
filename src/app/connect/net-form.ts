import { Problem, type Text } from '../../engine/text';
import { isSignallingAddress } from '../../transport/invitation';
import type { NetSettings } from '../../transport/platform';

/** The network settings as typed. */
export interface NetForm {
  signalling: string;
  servers: string;
  username: string;
  credential: string;
}

const say = {
  badSignalling: {
    en: 'A signalling address looks like wss://example.com/signalling. Browsers refuse plain ws://.',
    ja: 'シグナリングのアドレスは wss://example.com/signalling の形です。暗号化のない ws:// は使えません。',
  },
  badServer: (url: string): Text => ({
    en: `“${url}” is no server address. Write it like stun:example.com:3478 or turn:example.com.`,
    ja: `「${url}」はサーバーのアドレスではありません。stun:example.com:3478 や turn:example.com の形で入力してください。`,
  }),
  noLogin: {
    en: 'A TURN server needs its user name and password.',
    ja: 'TURNサーバーにはユーザー名とパスワードが必要です。',
  },
};

const ICE_URL =
  /^(?:stuns?|(turns?)):((?:[\w.-]+|\[[\da-f:]+\])(?::[1-9]\d*)?)(\?transport=(?:udp|tcp))?$/;

export function formOf({ signalling, iceServers: [server] }: NetSettings): NetForm {
  const { urls = [], username = '', credential = '' } = server ?? {};
  return { signalling, servers: [urls].flat().join(' '), username, credential };
}

/** Throws a Problem at what a browser would refuse, since one bad server stops every link. */
export function parseNetForm(form: NetForm): NetSettings {
  const typed = form.signalling.normalize('NFKC').trim();
  const signalling = typed && typed.replace(/^(https:\/\/|(?!\w+:\/\/))/i, 'wss://');
  if (signalling && !isSignallingAddress(signalling)) throw new Problem(say.badSignalling);

  const urls = form.servers
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('://', ':')
    .split(/[\s,;、]+/)
    .filter(Boolean);
  const [username, credential] = [form.username.trim(), form.credential.trim()];
  for (const url of urls) {
    const [, turn, host, transport] = ICE_URL.exec(url) ?? [];
    const isSound = host && URL.canParse(`https://${host}`) && (turn ?? !transport);
    if (!isSound) throw new Problem(say.badServer(url));
    if (turn && !(username && credential)) throw new Problem(say.noLogin);
  }
  return { signalling, iceServers: urls.length > 0 ? [{ urls, username, credential }] : [] };
}

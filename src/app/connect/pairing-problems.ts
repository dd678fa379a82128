import type { Text } from '../../engine/text';
import { PairingError, type PairingProblem } from '../../transport/pairing-code';
import { explain } from '../../ui/i18n/translate';
import { explainUnreachable } from './obstacles';

/** Each names the cause, and then the way out. */
export const pairingProblems: Record<PairingProblem, Text> = {
  foreign: {
    en: 'That is not an Entaku pairing code. On the other phone, tap Invite, then Pair by QR.',
    ja: '円卓のペアリングコードではありません。相手の端末で「招待」→「QRでペアリング」を開いてください。',
  },
  damaged: {
    en: 'Part of that code is missing. Copy all of it again, or scan it.',
    ja: 'コードの一部が欠けています。全体をコピーし直すか、カメラで読み取ってください。',
  },
  stale: {
    en: 'That answers an older code. On the other phone, tap Start again and scan the code shown here.',
    ja: '古いコードへの応答です。相手の端末で「最初から」を押し、この画面のコードを読み取ってください。',
  },
  'wrong-step': {
    en: 'That is a joining phone’s code. Scan a phone that is already at the table.',
    ja: 'それは参加する側のコードです。すでに卓にいる端末のコードを読み取ってください。',
  },
  'own-code': {
    en: 'That is this phone’s own code. Give it to the other phone, and paste its answer here.',
    ja: 'この端末自身のコードです。相手の端末に渡し、返ってきたコードを貼り付けてください。',
  },
  'other-table': {
    en: 'That code is from another table. To join that one, go home and tap Join a table.',
    ja: '別の卓のコードです。そちらに入るには、ホームで「卓に参加」を押してください。',
  },
  'they-must-update': {
    en: 'The other phone has an older Entaku. It must go online and tap Update on its home screen.',
    ja: '相手の円卓が古いバージョンです。相手の端末をネットにつなぎ、ホームで更新してください。',
  },
  'we-must-update': {
    en: 'This phone has an older Entaku. Go online and tap Update on the home screen.',
    ja: 'この端末の円卓が古いバージョンです。ネットにつなぎ、ホームで更新してください。',
  },
  'no-network': {
    en: 'This phone is on no network. Join the same Wi-Fi or hotspot as the others. If this phone is the hotspot, let another device be it.',
    ja: 'この端末はネットワークにつながっていません。みんなと同じWi-Fiかテザリングに接続してください。この端末が親機なら、別の機器を親機にしてください。',
  },
  unreachable: {
    en: 'The phones cannot reach each other. Put both on one Wi-Fi or hotspot, and start again. Guest Wi-Fi and VPNs often keep phones apart.',
    ja: '端末どうしが通信できません。同じWi-Fiかテザリングにつないで、最初からやり直してください。ゲスト用Wi-FiやVPNでは通信できないことがあります。',
  },
};

export function explainPairing(error: unknown): Text {
  if (!(error instanceof PairingError)) return explain(error);
  const text = pairingProblems[error.problem];
  return error.problem === 'unreachable' ? explainUnreachable(text) : text;
}

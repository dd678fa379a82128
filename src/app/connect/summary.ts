import type { Text } from '../../engine/text';
import type { NetStatus } from '../battle/session';
import type { SaveState } from '../../storage/battle-store';

export interface Summary {
  text: Text;
  tone?: 'good' | 'bad';
}

/** How far this phone's actions have got, in a word or two. The worst news comes first. */
export function summarise(
  saving: SaveState,
  { peers, receiving }: Pick<NetStatus, 'peers' | 'receiving'>,
): Summary {
  if (saving === 'failing') return { text: { en: 'Not saved', ja: '未保存' }, tone: 'bad' };
  if (peers.some(({ agreement }) => agreement === 'differs')) {
    return { text: { en: 'Disagree', ja: '不一致' }, tone: 'bad' };
  }
  if (saving === 'saving') return { text: { en: 'Saving…', ja: '保存中…' } };
  if (receiving) {
    const percent = Math.floor((100 * receiving.done) / receiving.total);
    return { text: { en: `Getting ${percent}%`, ja: `受信 ${percent}%` } };
  }
  if (peers.length === 0) return { text: { en: 'Saved', ja: '保存済み' } };
  if (!peers.every(({ hasMyEntries }) => hasMyEntries)) {
    return { text: { en: 'Saved here', ja: '送信待ち' } };
  }
  return peers.every(({ agreement }) => agreement === 'agrees')
    ? { text: { en: 'In step', ja: '同期済み' }, tone: 'good' }
    : { text: { en: 'Delivered', ja: '送信済み' } };
}

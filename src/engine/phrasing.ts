// The pieces that every game builds its journal and card text from.
import { en, ja, type Name, type Text } from './text';

export const line = (english: string, japanese: string): Text => ({ en: english, ja: japanese });

export const headed = (head: Name, body: Name): Text =>
  line(`${en(head)}: ${en(body)}`, `${ja(head)}：${ja(body)}`);

/** Picks the right language out of a name or another phrase. */
type Say = (name: Name) => string;

/** A text whose two wordings each quote names and terms in their own language. */
export const phrase = (english: (say: Say) => string, japanese: (say: Say) => string): Text => ({
  en: english(en),
  ja: japanese(ja),
});

/** Sentences one after another; absent ones are skipped. */
export function sentences(...parts: (Text | false | undefined)[]): Text {
  const present = parts.filter((part) => typeof part === 'object');
  return { en: present.map(en).join(' '), ja: present.map(ja).join('') };
}

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);
export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

/** A term that is written for mid-sentence, as a label. */
export const asLabel = (name: Name): Text => ({
  en: en(name).replace(/^./, (letter) => letter.toUpperCase()),
  ja: ja(name),
});

// Some card databases leave an icon out of `trigger`, and give only its reminder text.
import type { Icon } from '../rules/vocabulary';
import type { Printed } from './printed';

/** The label before the colon, and the text from there to the closing parenthesis. */
const REMINDER =
  /\(([^():]{0,40}):\s*((?:when (?:this|you)[^,()]{0,30}trigger|during this turn[^()]{0,90}trigger|このカードがトリガー|このターン中、このカードをトリガー)[^()]*)/;

/** The effect decides, not the label: translations say "Gate" for both gate and comeback. */
const EFFECTS: [Icon, RegExp][] = [
  ['discovery', /reveal up to (?:3|three)|3枚まで公開/],
  ['chance', /reveal up to (?:2|two)|2枚まで公開/],
  ['shot', /cancel|キャンセル/],
  ['standby', /level ?\+ ?1|レベル\+1/],
  ['choice', /soul|トリガーアイコン/],
  ['treasure', /this(?: card)? to (?:your )?hand|このカードを手札に/],
  ['pool', /top.*deck.*stock|山札の上.*ストック/],
  ['return', /opponent's|相手のキャラ/],
  ['gate', /(?:climax|cx).*waiting room|控え室の(?:クライマックス|cx)/],
  ['comeback', /character.*waiting room|控え室のキャラ/],
  ['draw', /draw|1枚引/],
];

/** An effect that is not recognised gives its label, which the rules treat as an unknown icon. */
function readReminderIcon(text: string): string | undefined {
  const normalized = text.normalize('NFKC').replaceAll('’', "'").toLowerCase();
  const [, label = '', effect] = REMINDER.exec(normalized) ?? [];
  if (effect === undefined) return undefined;
  const icon = EFFECTS.find(([, pattern]) => pattern.test(effect))?.[0];
  return icon ?? /[\p{L}\d][\p{L}\d ]*/u.exec(label)?.[0].trim() ?? '?';
}

/** A climax that lists no icon but soul takes the icon that a reminder in `texts` describes. */
export function completeTriggers(
  { type, triggers }: Pick<Printed, 'type' | 'triggers'>,
  texts: readonly string[],
): string[] {
  if (type !== 'climax' || triggers.length > 2 || triggers.some((icon) => icon !== 'soul')) {
    return triggers;
  }
  const icon = texts.map(readReminderIcon).find(Boolean);
  return icon ? [...triggers, icon] : triggers;
}

import type { JSX } from '@solidjs/web';
import { createUniqueId, For } from 'solid-js';
import type { Text } from '../../engine/text';
import { t } from '../i18n/translate';
import type { Drawing } from './drawings';
import styles from './emblem-field.module.css';
import { type Figure, Token } from './token';

const label = { en: 'Emblem', ja: 'マーク' };

const EMBLEMS = {
  '': { en: 'First letter', ja: '頭文字' },
  sword: { en: 'Sword', ja: '剣' },
  bow: { en: 'Bow', ja: '弓' },
  shield: { en: 'Shield', ja: '盾' },
  hammer: { en: 'Hammer', ja: '木づち' },
  wand: { en: 'Wand', ja: '杖' },
  flame: { en: 'Flame', ja: '炎' },
  drop: { en: 'Drop', ja: '雫' },
  zap: { en: 'Lightning', ja: '稲妻' },
  snowflake: { en: 'Snowflake', ja: '雪' },
  wind: { en: 'Wind', ja: '風' },
  sprout: { en: 'Sprout', ja: '芽' },
  heart: { en: 'Heart', ja: 'ハート' },
  spark: { en: 'Spark', ja: '光' },
  sparkles: { en: 'Firework', ja: '花火' },
  paw: { en: 'Paw', ja: '足跡' },
  cat: { en: 'Cat', ja: '猫' },
  spider: { en: 'Spider', ja: '蜘蛛' },
  wisp: { en: 'Wisp', ja: '鬼火' },
  ghost: { en: 'Ghost', ja: 'お化け' },
  mask: { en: 'Mask', ja: '仮面' },
  stone: { en: 'Stone', ja: '石' },
  bomb: { en: 'Bomb', ja: '爆弾' },
  bell: { en: 'Bell', ja: '鐘' },
  drum: { en: 'Drum', ja: '太鼓' },
  megaphone: { en: 'Megaphone', ja: 'メガホン' },
  dices: { en: 'Die', ja: 'ダイス' },
  key: { en: 'Key', ja: '鍵' },
  fence: { en: 'Fence', ja: '柵' },
  scissors: { en: 'Scissors', ja: 'はさみ' },
  wrench: { en: 'Wrench', ja: 'レンチ' },
  magnet: { en: 'Magnet', ja: '磁石' },
  soup: { en: 'Soup', ja: '汁物' },
  flask: { en: 'Flask', ja: 'フラスコ' },
  atom: { en: 'Atom', ja: '原子' },
  microscope: { en: 'Microscope', ja: '顕微鏡' },
  telescope: { en: 'Telescope', ja: '望遠鏡' },
} satisfies Partial<Record<Drawing | '', Text>>;

interface EmblemFieldProps {
  of: Figure;
  onChange: (emblem: string | undefined) => void;
}

/** A frame later, the sheet that holds it is open. */
function scrollToChosen(strip: HTMLElement): void {
  requestAnimationFrame(() => {
    const left = strip.querySelector(':checked')?.parentElement?.offsetLeft ?? 0;
    strip.scrollLeft = left - strip.clientWidth / 2;
  });
}

export function EmblemField(props: EmblemFieldProps): JSX.Element {
  const group = createUniqueId();
  return (
    <div ref={scrollToChosen} class={styles.emblems} role="radiogroup" aria-label={t(label)}>
      <For each={Object.entries(EMBLEMS)}>
        {([emblem, name]) => (
          <label>
            <input
              type="radio"
              name={group}
              aria-label={t(name)}
              checked={emblem === (props.of.emblem ?? '')}
              onChange={() => props.onChange(emblem || undefined)}
            />
            <Token of={{ name: props.of.name, side: props.of.side, emblem }} size={32} />
          </label>
        )}
      </For>
    </div>
  );
}

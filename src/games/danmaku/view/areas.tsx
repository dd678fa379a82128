import type { JSX } from '@solidjs/web';
import { createMemo, For, onSettled, Show } from 'solid-js';
import { t } from '../../../ui/i18n/translate';
import { Glyph } from '../../../ui/glyph';
import { terms } from '../i18n/terms';
import { damageBy } from '../rules/damage';
import type { Laid } from '../rules/field';
import { laidCard } from '../rules/players';
import { SIDES } from '../rules/sides';
import { centreOf } from './aim';
import styles from './areas.module.css';
import type { Arena } from './arena';
import { SIDE_GLYPHS } from './art';
import { CardFace, spokenCard } from './card';
import { cue } from './feedback';
import type { Plays } from './plays';

/** How many cards of a pile are drawn. */
const DEPTH = 3;

const say = {
  empty: { en: 'empty', ja: 'カードなし' },
  pledged: { en: '(taken for the restart)', ja: '（再開用に選択済み）' },
  beaten: { en: 'Beaten!', ja: '先を越された！' },
  accident: { en: 'Accident!', ja: '弾幕事故！' },
};

interface AreasProps {
  arena: Arena;
  plays: Plays;
  onInspect: (area: number) => void;
}

export function Areas(props: AreasProps): JSX.Element {
  return (
    <div class={styles.areas}>
      <For keyed={false} each={props.arena.duel.field.areas}>
        {(pile, area) => <Area {...props} area={area} pile={pile()} />}
      </For>
    </div>
  );
}

function Area(props: AreasProps & { area: number; pile: Laid[] }): JSX.Element {
  const checked = createMemo(() => {
    const { check } = props.arena;
    return check.isRunning() ? check.shown().filter(({ area }) => area === props.area) : undefined;
  });
  const pile = (): Laid[] => checked() ?? props.pile;
  // Numbers, so that a card keeps its element while the store rewrites the pile in place.
  const keys = createMemo(() =>
    pile()
      .slice(-DEPTH)
      .map(({ owner, handle }) => handle * 2 + SIDES.indexOf(owner)),
  );
  const isPledged = (): boolean => {
    const { phase } = props.arena.duel;
    return phase.name === 'restart' && SIDES.some((one) => phase.pledges[one]?.area === props.area);
  };
  const beating = (): Plays['beatings'][number] => props.plays.beatings[props.area];
  const label = (): string => {
    const { duel } = props.arena;
    const top = props.pile.at(-1);
    const what = top && `${t(duel.players[top.owner].name)}, ${spokenCard(laidCard(duel, top))}`;
    const pledge = isPledged() ? ` ${t(say.pledged)}` : '';
    return `${t(terms.area(props.area))}: ${what ?? t(say.empty)}${pledge}`;
  };

  return (
    <button
      ref={(element) => (props.plays.areas[props.area] = element)}
      type="button"
      class={styles.area}
      disabled={!!props.arena.fight() || props.pile.length === 0}
      onClick={() => props.onInspect(props.area)}
    >
      <span class={styles.number} aria-hidden="true">
        {props.area + 1}
      </span>
      <For each={keys()}>
        {(key) => (
          <LaidCard
            arena={props.arena}
            plays={props.plays}
            laid={{ owner: key % 2 ? 'moon' : 'sun', handle: key >> 1 }}
            isTop={key === keys().at(-1)}
          />
        )}
      </For>
      <Show when={isPledged()}>
        <span class={styles.pledge}>
          <CardFace card={undefined} />
        </span>
      </Show>
      <Show when={checked()?.at(-1)}>
        {(finding) => (
          <strong class={styles.stamp} aria-hidden="true" data-bad={!!finding().fault}>
            {finding().fault ? t(say.accident) : '✓'}
          </strong>
        )}
      </Show>
      <Show when={beating()?.nth} keyed>
        <Beaten isTurned={beating()?.side !== props.arena.near()} />
      </Show>
      <span class="spoken">{label()}</span>
    </button>
  );
}

/** It fades by script, since reduced motion switches every CSS animation off. */
function Beaten(props: { isTurned: boolean }): JSX.Element {
  let mark: HTMLElement | undefined;
  onSettled(() => void mark?.animate({ opacity: [1, 1, 1, 0] }, 800));
  return (
    <strong
      ref={(element) => (mark = element)}
      class={styles.beaten}
      data-turned={props.isTurned}
      aria-hidden="true"
    >
      {t(say.beaten)}
    </strong>
  );
}

interface LaidCardProps {
  arena: Arena;
  plays: Plays;
  laid: Laid;
  isTop: boolean;
}

function LaidCard(props: LaidCardProps): JSX.Element {
  const card = createMemo(() => laidCard(props.arena.duel, props.laid));
  const isNear = (): boolean => props.laid.owner === props.arena.near();

  /** Flies in from where it left the hand, or from its owner's side. */
  function arrive(element: HTMLElement): void {
    if (!props.isTop || !props.arena.fight()) return;
    const origin = props.plays.originOf(props.laid);
    cue(origin ? 'play' : 'opposing');
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const inwards = isNear() ? 1 : -1;
    // Measured when the frame is laid out anyway, which is still before it is drawn.
    requestAnimationFrame(() => {
      const box = element.getBoundingClientRect();
      const to = centreOf(box);
      const from = origin ?? { ...to, y: to.y + box.height * inwards };
      const translate = [`${from.x - to.x}px ${from.y - to.y}px`, '0 0'];
      element.animate({ translate, scale: [0.8, 1.1, 1] }, { duration: 140, easing: 'ease-out' });
    });
  }

  let placed: HTMLElement | undefined;
  onSettled(() => placed && arrive(placed));

  return (
    <span
      ref={(element) => (placed = element)}
      class={styles.laid}
      style={{ '--tilt': `${((props.laid.handle * 7) % 11) - 5}deg` }}
      data-near={isNear()}
      data-top={props.isTop}
      data-turned={props.arena.isShared() && !isNear()}
    >
      <CardFace
        card={card()}
        damage={props.isTop ? damageBy(props.arena.duel, props.laid.owner, card()) : undefined}
      />
      <span class={styles.owner} aria-hidden="true">
        <Glyph path={SIDE_GLYPHS[props.laid.owner]} />
      </span>
    </span>
  );
}

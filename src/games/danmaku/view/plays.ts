// From a tap or a flick to an action, and the feedback on it.
import { createEffect, createMemo, createStore, untrack } from 'solid-js';
import { toast } from '../../../ui/toast';
import type { Handle } from '../../../engine/secrets/deck';
import { bestFit } from '../bot';
import { reasons } from '../i18n/reasons';
import { glimpseOf } from '../rules/battle';
import { faultOf } from '../rules/cards';
import { type Field, type Laid, markOf } from '../rules/field';
import { fitsOf, seenBy } from '../rules/moves';
import { knownCard, topCard } from '../rules/players';
import { both, type Side, SIDES } from '../rules/sides';
import { areaNearest, type Box, type Point } from './aim';
import type { Arena } from './arena';
import { cue } from './feedback';

/** Nobody can react to a card that landed this lately, so playing under it is no accident. */
const REACTION_MS = 300;

export interface Plays {
  /** The areas' elements, from the left. */
  areas: HTMLElement[];
  areaBoxes(): Box[];
  /** Without an area, the card goes where it fits best. */
  play(side: Side, handle: Handle, from: Point, area?: number): void;
  /** Where a card that was just played here left the hand. */
  originOf(laid: Laid): Point | undefined;
  /** By area, the last time that a player here was beaten to it. */
  beatings: ({ side: Side; nth: number } | undefined)[];
}

export function createPlays(arena: Arena): Plays {
  const { battle } = arena;
  const areas: HTMLElement[] = [];
  const areaBoxes = (): Box[] => areas.map((element) => element.getBoundingClientRect());
  const [beatings, setBeatings] = createStore<Plays['beatings']>([]);
  const arrivals = both((): number[] => []);
  let latest: (Laid & { from: Point }) | undefined;
  let beatingCount = 0;

  function showBeaten(side: Side, area: number): void {
    setBeatings((draft) => void (draft[area] = { side, nth: ++beatingCount }));
    cue('beaten');
  }

  for (const side of SIDES) {
    createEffect(
      () => {
        const fight = arena.fight();
        return fight ? seenBy(fight, side) : 0;
      },
      (length) => {
        arrivals[side] = Array.from({ length }, (_, nth) => arrivals[side][nth] ?? battle.now());
      },
    );
  }

  // From the state and not from events, since a merge may play this phone's own move again.
  const beaten = createMemo(() => [...arena.duel.field.beaten]);
  createEffect(beaten, (now, before) =>
    untrack(() => {
      for (const tap of arena.fight()?.taps ?? []) {
        const isNews = now.includes(markOf(tap)) && before?.includes(markOf(tap)) === false;
        if (isNews && tap.deed.type !== 'call' && arena.humans().includes(tap.side)) {
          showBeaten(tap.side, tap.deed.area);
        }
      }
    }),
  );

  function play(side: Side, handle: Handle, from: Point, aimed?: number): void {
    const duel = arena.plain();
    const { phase } = duel;
    const sight = battle.sight([side]);
    const card = knownCard(duel.players[side], handle, sight);
    if (!card) return;
    const fittingArea = (field: Field): number | undefined => {
      const fits = fitsOf(duel, side, sight, field).filter(
        (fit) => fit.handle === handle && (aimed ?? fit.area) === fit.area,
      );
      return bestFit(duel, side, fits)?.area;
    };
    const area = fittingArea(duel.field) ?? aimed ?? areaNearest(areaBoxes(), from);
    const fault = faultOf(card, topCard(duel, area));

    if (fault && phase.name === 'battle') {
      const taken = arrivals[side].filter((time) => time < battle.now() - REACTION_MS).length;
      const meant = fittingArea(glimpseOf(duel, phase, side, taken).field);
      if (meant !== undefined) {
        showBeaten(side, meant);
        return;
      }
    }
    if (fault && duel.options.assisted) {
      toast(reasons.faults[fault]);
      return;
    }

    latest = { owner: side, handle, from };
    if (phase.name === 'battle') {
      arena.act(side, { type: 'play', seen: seenBy(phase, side), card: handle, area });
    } else {
      arena.act(side, { type: 'pledge', play: { area, seal: battle.seal(side, handle) } });
    }
  }

  const originOf: Plays['originOf'] = ({ owner, handle }) =>
    latest?.owner === owner && latest.handle === handle ? latest.from : undefined;

  return { areas, areaBoxes, play, originOf, beatings };
}

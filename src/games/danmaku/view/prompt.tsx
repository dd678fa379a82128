// What a player is asked between the real-time phases. None of it is a dialog.
import type { JSX } from '@solidjs/web';
import { createMemo, createSignal, For, Match, Show, Switch } from 'solid-js';
import { t } from '../../../ui/i18n/translate';
import { Button } from '../../../ui/button';
import { CardButton, Tray } from '../../../ui/cards/card';
import { Ask, ButtonRow, type DueEffect, DueEffects } from '../../../ui/cards/dock';
import type { Handle } from '../../../engine/secrets/deck';
import { effectsText } from '../i18n/card-text';
import { prompts } from '../i18n/prompts';
import { dueFor, mayPass } from '../rules/due';
import { fitsOf } from '../rules/moves';
import { deckListOf, shownCard, topCard } from '../rules/players';
import { bothPledged } from '../rules/restart';
import { shortfallOf } from '../rules/rounds';
import type { Duel, Effects, Gate, Player } from '../rules/state';
import type { SideProps } from './arena';
import { CardFace, spokenCard } from './card';
import type { HandProps } from './hand';
import { TouchButton } from './touch-button';

/** Elsewhere an undo would lead back into a race that is over. */
const UNDONE_IN: Duel['phase']['name'][] = ['floor', 'effects', 'ready'];

export function Prompt(props: HandProps): JSX.Element {
  const phase = (): Duel['phase'] => props.arena.duel.phase;
  const isAwaited = (): boolean => props.arena.isAwaited(props.side);
  const effects = (now = phase()): Effects | false => now.name === 'effects' && isAwaited() && now;
  return (
    <Switch
      fallback={
        <ButtonRow battle={UNDONE_IN.includes(phase().name) ? props.arena.battle : undefined}>
          <Answers {...props} />
        </ButtonRow>
      }
    >
      <Match when={phase().name === 'floor' && isAwaited()}>
        <Floor {...props} />
      </Match>
      <Match when={effects()}>{(now) => <EffectChoice {...props} step={now().step} />}</Match>
    </Switch>
  );
}

function Answers(props: SideProps): JSX.Element {
  const phase = (): Duel['phase'] => props.arena.duel.phase;
  const gate = (now = phase()): Gate['name'] | false => 'said' in now && now.name;
  const isPledging = (now = phase()): boolean => now.name === 'restart' && !bothPledged(now);
  const fits = (): boolean =>
    fitsOf(props.arena.duel, props.side, props.arena.battle.sight([props.side])).length > 0;

  return (
    <Switch fallback={<Ask text={prompts.waiting} />}>
      <Match when={props.arena.check.isRunning()}>
        <Button label={prompts.skip} onClick={() => props.arena.check.skip()} />
      </Match>
      <Match when={!props.arena.isAwaited(props.side)}>
        <Ask text={prompts.waiting} />
      </Match>
      <Match when={gate()}>
        {(name) => (
          <For each={prompts.answers[name()]}>
            {({ label, yes }, index) => (
              <TouchButton
                label={label}
                tone={index() === prompts.answers[name()].length - 1 ? 'primary' : undefined}
                onPress={() => props.arena.act(props.side, { type: 'say', gate: name(), yes })}
              />
            )}
          </For>
        )}
      </Match>
      <Match when={isPledging() && fits()}>
        <Ask text={prompts.pledge} />
      </Match>
      <Match when={isPledging()}>
        <Button
          label={prompts.sitOut}
          tone="primary"
          onClick={() => props.arena.act(props.side, { type: 'pledge' })}
        />
      </Match>
    </Switch>
  );
}

function EffectChoice(props: SideProps & { step: Effects['step'] }): JSX.Element {
  const due = createMemo(() => dueFor(props.arena.duel, props.side, props.step));
  const effects = (): DueEffect[] =>
    due().map(({ from, name, target, effects }) => {
      const card = target === undefined ? undefined : topCard(props.arena.duel, target);
      const aim = card ? ` → ${t(card.name)} (${(target ?? 0) + 1})` : '';
      return { source: prompts.sources[from], name: t(name) + aim, text: effectsText(effects) };
    });
  const isBefore = (): boolean => props.step === 'before';

  function resolve(option: number): void {
    props.arena.setReady(props.side, false);
    props.arena.act(props.side, { type: 'resolve', option });
  }

  function pass(): void {
    props.arena.setReady(props.side, isBefore());
    props.arena.act(props.side, { type: 'pass' });
  }

  return (
    <>
      <DueEffects effects={effects()} onPick={resolve} />
      <ButtonRow battle={props.arena.battle}>
        <Show when={mayPass(due())} fallback={<Ask text={prompts.mandatory} />}>
          <Button
            label={isBefore() ? prompts.passReady : prompts.pass}
            tone={isBefore() ? 'primary' : undefined}
            guarded
            onClick={pass}
          />
        </Show>
      </ButtonRow>
    </>
  );
}

function Floor(props: HandProps): JSX.Element {
  const [picked, setPicked] = createSignal<Handle[]>([]);
  const player = (): Player => props.arena.duel.players[props.side];
  const toggle = (handle: Handle): unknown =>
    setPicked((all) =>
      all.includes(handle)
        ? all.filter((one) => one !== handle)
        : [...all, handle].slice(-shortfallOf(player())),
    );
  return (
    <>
      <Tray>
        <For each={player().removed.map(({ handle }) => handle)}>
          {(handle) => (
            <CardButton
              label={spokenCard(shownCard(player(), handle))}
              picked={picked().includes(handle)}
              onClick={() => toggle(handle)}
              onStudy={() => props.onInspect(shownCard(player(), handle))}
            >
              <CardFace card={shownCard(player(), handle)} />
            </CardButton>
          )}
        </For>
      </Tray>
      <ButtonRow battle={props.arena.battle}>
        <Button
          label={prompts.restore(picked().length, shortfallOf(player()))}
          tone="primary"
          disabled={picked().length !== shortfallOf(player())}
          onClick={() => props.arena.act(props.side, { type: 'restore', cards: picked() })}
        />
      </ButtonRow>
    </>
  );
}

export function Redeal(props: SideProps): JSX.Element {
  function redeal(): void {
    const { battle, duel } = props.arena;
    const seal = battle.seal(props.side, deckListOf(duel.players[props.side].character));
    props.arena.act(props.side, { type: 'redeal', seal });
  }
  return (
    <ButtonRow>
      <Ask text={prompts.secretLost} />
      <Button label={prompts.redeal} tone="primary" onClick={redeal} />
    </ButtonRow>
  );
}

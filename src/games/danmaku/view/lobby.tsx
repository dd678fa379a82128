import type { JSX } from '@solidjs/web';
import { createSignal, For, Show, snapshot, untrack } from 'solid-js';
import { t } from '../../../ui/i18n/translate';
import { PickButton } from '../../../ui/library/collection-view';
import { moveFocus } from '../../../ui/keyboard';
import { Button } from '../../../ui/button';
import { Ask, ButtonRow } from '../../../ui/cards/dock';
import type { BattleProps } from '../../../ui/game-view';
import { Glyph } from '../../../ui/glyph';
import { Info } from '../../../ui/icons';
import { Board, Dock } from '../../../ui/regions';
import { en, ja, type Name, Problem, type Text } from '../../../engine/text';
import { effectsText } from '../i18n/card-text';
import { prompts } from '../i18n/prompts';
import { terms } from '../i18n/terms';
import { deckFaults } from '../kinds';
import type { Character } from '../rules/cards';
import { entryOf } from '../rules/lobby';
import { type Side, SIDES } from '../rules/sides';
import type { Lobby } from '../rules/state';
import type { Danmaku } from '../rules/types';
import { humansOf } from './arena';
import { SIDE_GLYPHS } from './art';
import { aceOf, CardFace } from './card';
import { deckShelf } from './editor/deck';
import styles from './lobby.module.css';
import { Outcome } from './outcome';
import { CharacterSheet } from './sheets';

const say = {
  pick: (side: Name): Text => ({
    en: `${en(side)}, pick your character.`,
    ja: `${ja(side)}のプレイヤーは、キャラクターを選んでください。`,
  }),
  invite: {
    en: 'The other seat is empty. Tap Invite to bring your opponent in.',
    ja: '相手の席が空いています。「招待」から相手を呼んでください。',
  },
  bring: { en: 'Bring my deck', ja: '自分のデッキを使う' },
  about: (name: Name): Text => ({ en: `Cards of ${en(name)}`, ja: `${ja(name)}のカード` }),
};

export function LobbyScreen(props: BattleProps<Danmaku> & { lobby: Lobby }): JSX.Element {
  const [studied, setStudied] = createSignal<Character>();
  const picker = (): Side | undefined =>
    humansOf(props.battle).find((side) => !props.lobby.entered[side]);
  const takerOf = (index: number): Side | undefined =>
    SIDES.find((side) => props.lobby.entered[side]?.character === index);
  const advice = (): Text => {
    const side = picker();
    if (side) return say.pick(terms.sides[side]);
    return SIDES.every((one) => props.battle.playerName(one)) ? prompts.waiting : say.invite;
  };

  function enter(index: number): void {
    const side = picker();
    if (side)
      props.battle.act(side, entryOf(snapshot(props.lobby), side, index, props.battle.seal));
  }

  const offeredAtFirst = untrack(() => props.lobby.roster.length);
  function showIfBrought(item: HTMLElement, index: number): void {
    if (index >= offeredAtFirst)
      requestAnimationFrame(() => item.scrollIntoView({ block: 'nearest' }));
  }

  function bring(character: Character): void {
    const [side, [fault]] = [picker(), deckFaults(character)];
    if (fault) throw new Problem(fault);
    if (side) props.battle.act(side, { type: 'bring', character });
  }

  return (
    <>
      <Board>
        <ul class={styles.roster} onKeyDown={moveFocus}>
          <For each={props.lobby.roster}>
            {(character, index) => (
              <li
                ref={(item) => showIfBrought(item, index())}
                data-colour={character.colour}
                data-taken={!!takerOf(index())}
              >
                <button
                  type="button"
                  class={styles.character}
                  disabled={!picker() || !!props.lobby.result}
                  onClick={() => enter(index())}
                >
                  <span class={styles.ace}>
                    <CardFace card={aceOf(character)} />
                  </span>
                  <span class={styles.words}>
                    <strong class="row">
                      <span class="clip">{t(character.name)}</span>{' '}
                      <Show when={takerOf(index())}>
                        {(side) => <Glyph path={SIDE_GLYPHS[side()]} />}
                      </Show>
                    </strong>
                    <small class="clip">{t(character.title ?? '')}</small>
                    <span class="hint">{t(effectsText(character.ability?.effects ?? []))}</span>
                  </span>
                </button>
                <Button
                  label={say.about(character.name)}
                  icon={<Info />}
                  iconOnly
                  tone="quiet"
                  onClick={() => setStudied(character)}
                />
              </li>
            )}
          </For>
        </ul>
      </Board>
      <Dock>
        <Show when={!props.lobby.result} fallback={<Outcome battle={props.battle} />}>
          <Ask text={advice()} />
          <ButtonRow battle={props.battle}>
            <Show when={picker() && !props.lobby.resume}>
              <PickButton title={say.bring} view={deckShelf} onPick={bring} />
            </Show>
          </ButtonRow>
        </Show>
      </Dock>
      <Show when={studied()}>
        {(one) => <CharacterSheet character={one()} onClose={() => setStudied(undefined)} />}
      </Show>
    </>
  );
}

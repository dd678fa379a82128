import type { JSX } from '@solidjs/web';
import { createMemo, createSignal, Show, untrack } from 'solid-js';
import { PickSheet } from '../../../ui/library/collection-view';
import { isRead, findContent } from '../../../ui/library/store';
import { ariaState } from '../../../ui/aria';
import { Button } from '../../../ui/button';
import { createFresh } from '../../../ui/fresh';
import type { Battle, BattleProps } from '../../../ui/game-view';
import { Notice } from '../../../ui/notice';
import { en, ja, joinNames, type Name, type Text } from '../../../engine/text';
import { characterKind, encounterKind } from '../kinds';
import {
  createBasicSource,
  createRestoreAction,
  findHandSource,
  findIncompleteEnemies,
  type Restoration,
} from '../restore';
import { getBaseName, getDisplayName, hasSameBaseName } from '../rules/names';
import { GM } from '../rules/seats';
import type { Combatant } from '../rules/state';
import type { Count } from '../rules/types';
import { characterShelf } from './editors/character';

/** More names than this would push the board off a small screen. */
const MAX_LISTED_NAMES = 6;

const messages = {
  missing: (names: Text): Text => ({
    en: `Cards or tactics missing on this phone: ${names.en}.`,
    ja: `この端末にカードか作戦がありません：${names.ja}。`,
  }),
  unmatched: (names: Text): Text => ({
    en: `Cards or tactics missing, with no match in the library or samples: ${names.en}.`,
    ja: `カードか作戦がなく、ライブラリとサンプルにも見つかりません：${names.ja}。`,
  }),
  more: (count: number): Text => ({ en: `and ${count} more`, ja: `ほか${count}体` }),
  restore: { en: 'Restore the cards', ja: 'カードを復元' },
  choose: { en: 'Choose cards', ja: 'カードを選ぶ' },
  useBasic: { en: 'Use basic cards', ja: '基本のカードで続ける' },
  chooseFor: (name: Name): Text => ({
    en: `Whose cards does ${en(name)} use?`,
    ja: `${ja(name)}が使うカードを選ぶ`,
  }),
};

/** On the GM's phone, names the enemies whose secrets it lacks, and replaces those secrets. */
export function MissingCards(props: BattleProps<Count>): JSX.Element {
  const battle = untrack(() => props.battle);
  const enemies = createMemo(() =>
    battle.mySeats().includes(GM) ? findIncompleteEnemies(battle.plain(), battle.sight()) : [],
  );
  const matches = createMemo(() =>
    enemies().flatMap((enemy) => {
      const source = findHandSource(battle.plain(), enemy, battle.sight(), findContent);
      return source ? [{ enemy, source }] : [];
    }),
  );

  function listNames(): Text {
    const names = enemies().map((enemy) => getDisplayName(battle.plain(), enemy));
    const omittedCount = names.length - MAX_LISTED_NAMES;
    return joinNames(
      omittedCount > 0 ? [...names.slice(0, MAX_LISTED_NAMES), messages.more(omittedCount)] : names,
    );
  }

  function restoreHands(restorations: Restoration[]): void {
    battle.act(GM, createRestoreAction(battle.plain(), restorations, battle.seal));
  }

  return (
    <Show when={enemies().length > 0 && [characterKind, encounterKind].every(isRead)}>
      {/* In landscape the dock's height is fixed, and the hand must shrink in place of the notice. */}
      <div style={{ flex: 'none' }}>
        <Show
          when={matches().length > 0}
          fallback={
            <Notice text={messages.unmatched(listNames())}>
              <FallbackButtons battle={battle} enemies={enemies()} onRestore={restoreHands} />
            </Notice>
          }
        >
          <Notice text={messages.missing(listNames())}>
            <Button
              label={messages.restore}
              tone="primary"
              guarded
              onClick={() => restoreHands(matches())}
            />
          </Notice>
        </Show>
      </div>
    </Show>
  );
}

interface FallbackButtonsProps {
  battle: Battle<Count>;
  enemies: Combatant[];
  onRestore: (restorations: Restoration[]) => void;
}

function FallbackButtons(props: FallbackButtonsProps): JSX.Element {
  const [isChoosing, setIsChoosing] = createSignal(false);
  // These buttons replace the restore button, and must ignore the second tap of a double tap.
  const isFresh = createFresh();

  function useBasicCards(): void {
    const sight = props.battle.sight();
    props.onRestore(
      props.enemies.map((enemy) => ({ enemy, source: createBasicSource(enemy, sight) })),
    );
  }

  return (
    <>
      <Button
        label={messages.choose}
        aria-disabled={ariaState(isFresh())}
        onClick={() => isFresh() || setIsChoosing(true)}
      />
      <Button
        label={messages.useBasic}
        tone="primary"
        aria-disabled={ariaState(isFresh())}
        onClick={() => isFresh() || useBasicCards()}
      />
      <Show when={isChoosing() && props.enemies[0]}>
        {(first) => (
          <PickSheet
            title={messages.chooseFor(getBaseName(first().name))}
            view={characterShelf}
            onPick={(source) =>
              props.onRestore(
                props.enemies
                  .filter(({ name }) => hasSameBaseName(name, first().name))
                  .map((enemy) => ({ enemy, source })),
              )
            }
            onClose={() => setIsChoosing(false)}
          />
        )}
      </Show>
    </>
  );
}

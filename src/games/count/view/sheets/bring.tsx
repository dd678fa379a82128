import type { JSX } from '@solidjs/web';
import { createSignal, Show, untrack } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { CollectionView } from '../../../../ui/library/collection-view';
import { Button } from '../../../../ui/button';
import { Choice } from '../../../../ui/fields';
import type { BattleProps } from '../../../../ui/game-view';
import { UserPlus } from '../../../../ui/icons';
import { Sheet } from '../../../../ui/sheet';
import { Problem } from '../../../../engine/text';
import { type Character, combatantOf } from '../../cast';
import { reasons } from '../../i18n/reasons';
import { getDisplayName } from '../../rules/names';
import { partyOf, seatOf } from '../../rules/seats';
import { frontPlace } from '../../rules/space';
import { type Combatant, isPresent } from '../../rules/state';
import type { Count } from '../../rules/types';
import { characterShelf } from '../editors/character';
import type { ToolProps } from './sheet-props';

const say = {
  title: { en: 'Bring my character', ja: '自分のキャラクターを使う' },
  instead: { en: 'In place of', ja: '交代するキャラクター' },
  nobody: { en: 'Nobody: one more hero', ja: '交代せずに追加' },
  hint: {
    en: 'The GM is asked to agree. One more hero gets a new seat, which you take under Seats.',
    ja: 'GMの同意が必要です。追加した場合は、「席」で新しい席に着いてください。',
  },
};

export function BringButton(props: BattleProps<Count> & { close: () => void }): JSX.Element {
  const [isOpen, setIsOpen] = createSignal(false);
  return (
    <Show when={props.battle.mySeats().length > 0}>
      <Button label={say.title} icon={<UserPlus />} onClick={() => setIsOpen(true)} />
      <Show when={isOpen()}>
        <BringSheet battle={props.battle} onClose={() => setIsOpen(false)} onDone={props.close} />
      </Show>
    </Show>
  );
}

function BringSheet(props: ToolProps): JSX.Element {
  const battle = untrack(() => props.battle);
  const { state } = battle;
  const mine = (): Combatant[] =>
    partyOf(state).filter((hero) => battle.mySeats().includes(seatOf(state, hero)));
  const [replaced, setReplaced] = createSignal<Combatant | undefined>(untrack(mine)[0]);

  function bring(character: Character): void {
    const hero = replaced();
    const seat = hero ? seatOf(state, hero) : battle.mySeats()[0];
    const place = hero && isPresent(hero) ? hero.place : frontPlace(state, 'party');
    if (place === undefined) throw new Problem(reasons.placeTaken);
    const combatant = combatantOf({ ...character, side: 'party', place }, battle.seal);
    const who = hero && state.combatants.indexOf(hero);
    if (seat && battle.act(seat, { type: 'bring', combatant, who })) props.onDone();
  }

  return (
    <Sheet title={say.title} onClose={props.onClose}>
      <Choice
        label={say.instead}
        options={[...mine(), undefined].map((value) => ({
          value,
          label: value ? getDisplayName(state, value) : say.nobody,
        }))}
        value={replaced()}
        onChange={(hero) => setReplaced(hero)}
      />
      <p class="hint">{t(say.hint)}</p>
      <CollectionView view={characterShelf} onPick={bring} />
    </Sheet>
  );
}

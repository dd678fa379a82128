import type { JSX } from '@solidjs/web';
import { For } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { findContent } from '../../../../ui/library/store';
import { Button } from '../../../../ui/button';
import { type Character, combatantOf } from '../../cast';
import { characterKind } from '../../kinds';
import { GM } from '../../rules/seats';
import { type CharacterProps, indexOf } from './sheet-props';

const say = {
  whose: {
    en: 'Replace its cards and tactics with those of:',
    ja: '手札と作戦を次のものに置き換えます：',
  },
  basic: { en: 'Basic cards', ja: '基本のカード' },
};

/** Gives a character another's hand. */
export function EquipForm(props: CharacterProps): JSX.Element {
  const models = (): Character[] => [
    ...findContent(characterKind),
    ...characterKind.samples,
    { ...characterKind.blank, name: say.basic },
  ];

  function equip(model: Character): void {
    const [battle, { side, place }] = [props.battle, props.of];
    const { hand, tactics } = combatantOf({ ...model, side, place }, battle.seal);
    if (battle.act(GM, { type: 'equip', who: indexOf(props), hand, tactics })) props.onClose();
  }

  return (
    <>
      <p>{t(say.whose)}</p>
      <div class="pairs">
        <For each={models()}>
          {(model) => <Button label={model.name} onClick={() => equip(model)} />}
        </For>
      </div>
    </>
  );
}

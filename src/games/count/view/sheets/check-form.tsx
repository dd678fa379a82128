import type { JSX } from '@solidjs/web';
import { createSignal } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { Button } from '../../../../ui/button';
import { Choice } from '../../../../ui/fields';
import { Stepper } from '../../../../ui/stepper';
import { terms } from '../../i18n/terms';
import { GM } from '../../rules/seats';
import { ABILITIES, type Ability } from '../../rules/state';
import { type CharacterProps, indexOf, voiceFor } from './sheet-props';

const say = {
  ability: { en: 'Ability, added to 2D6', ja: '2D6に足す能力値' },
  goal: { en: 'Target number', ja: '目標値' },
  roll: { en: 'Roll', ja: '振る' },
};

export function CheckForm(props: CharacterProps): JSX.Element {
  const [ability, setAbility] = createSignal<Ability>('body');
  const [goal, setGoal] = createSignal(10);

  function roll(): void {
    const check = { type: 'check', who: indexOf(props), ability: ability(), goal: goal() } as const;
    if (props.battle.act(voiceFor(props) ?? GM, check)) props.onClose();
  }

  return (
    <>
      <Choice
        label={say.ability}
        options={ABILITIES.map((value) => ({
          value,
          label: `${t(terms.abilities[value])} ${props.of.abilities[value]}`,
        }))}
        value={ability()}
        onChange={setAbility}
      />
      <Stepper label={say.goal} value={goal()} least={1} most={99} onChange={setGoal} />
      <Button label={say.roll} tone="primary" onClick={roll} />
    </>
  );
}

import type { JSX } from '@solidjs/web';
import { Toggle } from '../../../ui/fields';
import { Stepper } from '../../../ui/stepper';
import { terms } from '../i18n/terms';
import { type House, MAX_TURNS, SPIRIT_LOSSES } from '../rules/state';
import { Options } from './options';

export const houseTitle = { en: 'House rules', ja: 'ハウスルール' };

const say = {
  turns: { en: 'Turns', ja: 'ターン数' },
  leastDamage: { en: 'A hit deals at least 1', ja: '命中すれば最低1ダメージ' },
  spiritLoss: { en: 'Who loses spirit at a death', ja: '死亡時に精神力が減る範囲' },
};

export interface Terms {
  house: House;
  turns: number;
}

export function HouseForm(props: { value: Terms; onChange: (value: Terms) => void }): JSX.Element {
  const change = (house: Partial<House>): void =>
    props.onChange({ turns: props.value.turns, house: { ...props.value.house, ...house } });
  return (
    <>
      <Stepper
        label={say.turns}
        least={1}
        most={MAX_TURNS}
        value={props.value.turns}
        onChange={(turns) => props.onChange({ house: props.value.house, turns })}
      />
      <Toggle
        label={say.leastDamage}
        value={props.value.house.leastDamage > 0}
        onChange={(on) => change({ leastDamage: Number(on) })}
      />
      <Options
        label={say.spiritLoss}
        keys={SPIRIT_LOSSES}
        names={terms.spiritLosses}
        value={props.value.house.spiritLoss}
        onChange={(spiritLoss) => change({ spiritLoss })}
      />
    </>
  );
}

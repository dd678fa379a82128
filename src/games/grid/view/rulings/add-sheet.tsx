import type { JSX } from '@solidjs/web';
import { createSignal, Show, untrack } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { Button } from '../../../../ui/button';
import { caretaker } from '../../content/samples';
import { statsText } from '../../i18n/ability-text';
import { terms } from '../../i18n/terms';
import { type Member, recruitOf } from '../../roster';
import type { Correction } from '../../rules/actions';
import type { Cell } from '../../rules/board';
import { hasBegun, type Side, SIDES, TEAMS } from '../../rules/state';
import { CharacterPicker, pickerTitle } from '../editor/character-picker';
import { CharacterSheet } from '../editor/character-sheet';
import { MapPicker } from '../map-picker';
import { MemberRow } from '../member-row';
import { Options } from '../options';
import { FormSheet, type ToolProps } from './form-sheet';

export const addTitle = { en: 'Add a piece', ja: '駒を追加' };

const say = {
  side: { en: 'Side', ja: '陣営' },
  cell: { en: 'Where it appears', ja: '登場するマス' },
  edit: {
    en: 'Tap it to edit. No budget binds it.',
    ja: 'タップして編集します。ポイントの上限はありません。',
  },
};

export function AddSheet(props: ToolProps): JSX.Element {
  const sides = untrack((): readonly Side[] => {
    const { state } = props.battle;
    return !hasBegun(state) ? ['neutral'] : state.keeper ? SIDES : TEAMS;
  });
  const [side, setSide] = createSignal(sides.at(-1) ?? 'neutral');
  const [member, setMember] = createSignal<Member>(caretaker);
  const [cell, setCell] = createSignal<Cell>();
  const [sheet, setSheet] = createSignal<'edit' | 'pick'>();
  const close = (): void => setSheet(undefined);

  function correction(): Correction | undefined {
    const at = cell();
    return at === undefined
      ? undefined
      : { type: 'add', side: side(), recruit: recruitOf(member()), cell: at };
  }

  return (
    <FormSheet {...props} title={addTitle} correction={correction()}>
      <ul>
        <MemberRow
          of={{ ...member(), side: side() }}
          detail={statsText(member().stats)}
          onClick={() => setSheet('edit')}
        />
      </ul>
      <p class="hint">{t(say.edit)}</p>
      <Button label={pickerTitle} onClick={() => setSheet('pick')} />
      <Options
        label={say.side}
        keys={sides}
        names={terms.sides}
        value={side()}
        onChange={setSide}
      />
      <MapPicker
        label={say.cell}
        board={props.battle.state.board}
        units={props.battle.state.units}
        picked={[cell()]}
        onPick={setCell}
      />
      <Show when={sheet() === 'edit'}>
        <CharacterSheet value={member()} onChange={setMember} role="piece" onClose={close} />
      </Show>
      <Show when={sheet() === 'pick'}>
        <CharacterPicker onPick={setMember} onClose={close} />
      </Show>
    </FormSheet>
  );
}

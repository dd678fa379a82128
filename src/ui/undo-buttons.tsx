import type { JSX } from '@solidjs/web';
import { Show } from 'solid-js';
import { words } from './i18n/words';
import { Button } from './button';
import type { Battle } from './game-view';
import { Redo2, Undo2 } from './icons';
import { usePhoneHolder } from './phone-holder';

interface UndoButtonsProps {
  battle: Battle;
  /** Set while there are edits that are not in the log yet. Undo takes those back first. */
  onUndoEdit?: () => void;
}

export function UndoButtons(props: UndoButtonsProps): JSX.Element {
  const holder = usePhoneHolder();

  function undoLastStep(): void {
    if (props.onUndoEdit) props.onUndoEdit();
    else if (holder) holder.requestUndo();
    else props.battle.undo();
  }

  return (
    <>
      <Show when={props.battle.canRedo()}>
        <Button label={words.redo} icon={<Redo2 />} iconOnly onClick={() => props.battle.redo()} />
      </Show>
      <Button
        label={words.undo}
        icon={<Undo2 />}
        iconOnly
        guarded
        disabled={!props.onUndoEdit && !props.battle.canUndo()}
        onClick={undoLastStep}
      />
    </>
  );
}

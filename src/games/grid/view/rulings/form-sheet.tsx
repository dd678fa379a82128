import type { JSX } from '@solidjs/web';
import { ApplyButton } from '../../../../ui/board/rulings';
import { Sheet } from '../../../../ui/sheet';
import type { Name } from '../../../../engine/text';
import type { Correction } from '../../rules/actions';
import { correct, type GridBattle } from '../seating';

export interface ToolProps {
  battle: GridBattle;
  onClose: () => void;
  /** In place of `onClose`, once the correction is made. */
  onDone?: () => void;
}

interface FormSheetProps extends ToolProps {
  title: Name;
  /** Nothing, while the form is not filled in. */
  correction: Correction | undefined;
  children: JSX.Element;
}

/** A form that comes to one correction, so that others are asked once. */
export function FormSheet(props: FormSheetProps): JSX.Element {
  return (
    <Sheet title={props.title} onClose={props.onClose}>
      {props.children}
      <ApplyButton
        disabled={!props.correction}
        onClick={() =>
          props.correction &&
          correct(props.battle, props.correction) &&
          (props.onDone ?? props.onClose)()
        }
      />
    </Sheet>
  );
}

import { type Accessor, createSignal } from 'solid-js';
import { toast } from '../../../../ui/toast';
import { reasons } from '../../i18n/reasons';
import type { Cell } from '../../rules/board';
import { type Deployment, isHome, rosterOf } from '../../rules/deployment';
import type { State, Team, Unit } from '../../rules/state';
import type { MapControl } from '../map/control';

/** A deployment being laid out. Pieces are known by their place in the roster. */
export interface Formation extends MapControl {
  team: Team;
  posts: Accessor<Deployment>;
  held: Accessor<number | undefined>;
  hold(index: number | undefined): void;
  /** Puts the held piece in a cell or on the bench; whoever was in the cell takes its old place. */
  post(cell: Cell | null): void;
  isEdited: Accessor<boolean>;
  /** Takes back the last `post`. */
  undoEdit: () => void;
}

/** The position with a team where a deployment, still secret, would put it. */
export function asDeployed(state: State, team: Team, posts: Deployment): State {
  const roster = rosterOf(state, team);
  const units = state.units.map((unit): Unit => {
    const cell = posts[roster.indexOf(unit)] ?? null;
    return cell === null ? unit : { ...unit, place: 'map', cell };
  });
  return { ...state, units };
}

export function createFormation(state: State, team: Team, initial: Deployment): Formation {
  const [edits, setEdits] = createSignal<Deployment[]>([]);
  const posts = (): Deployment => edits().at(-1) ?? initial;
  const [held, hold] = createSignal<number>();

  function lift(cell: Cell): boolean {
    const index = posts().indexOf(cell);
    hold(index < 0 ? undefined : index);
    return index >= 0;
  }

  function post(cell: Cell | null): void {
    const index = held() ?? -1;
    const vacated = posts()[index] ?? null;
    const edited = posts().map((now, other) =>
      other === index ? cell : cell !== null && now === cell ? vacated : now,
    );
    if (edited.join() !== posts().join()) setEdits([...edits(), edited]);
    hold(undefined);
  }

  return {
    team,
    posts,
    held,
    hold,
    post,
    lift,
    isEdited: () => edits().length > 0,
    undoEdit() {
      setEdits(edits().slice(0, -1));
      hold(undefined);
    },
    isMarked: ({ id }) => id === rosterOf(state, team)[held() ?? -1]?.id,
    lightOf: (cell) =>
      held() !== undefined && isHome(state.board, team, cell) ? 'reach' : undefined,
    tap(cell) {
      if (!isHome(state.board, team, cell)) toast(reasons.homeColumns);
      else if (held() === undefined) lift(cell);
      else post(cell);
    },
  };
}

import type { JSX } from '@solidjs/web';
import { t } from '../../../../ui/i18n/translate';
import { ariaState } from '../../../../ui/aria';
import { createFresh } from '../../../../ui/fresh';
import { Button } from '../../../../ui/button';
import { Users } from '../../../../ui/icons';
import type { Text } from '../../../../engine/text';
import { cellName } from '../../rules/board';
import { isTruce } from '../../rules/clock';
import type { Command } from '../command';
import { type GridBattle, mySeatFor } from '../seating';
import type { Inspector } from '../sheets/inspector';
import { teamsTitle } from '../sheets/rosters-sheet';
import { Panel } from './panel';
import { PieceChips } from './piece-chips';

const say = {
  pick: (count: number): Text => ({
    en: `${count} to act, in any order. Tap a piece, or drag it.`,
    ja: `未行動は${count}人。好きな順に、駒をタップかドラッグ。`,
  }),
  truce: {
    en: 'Tap a piece, or drag it. Red may not attack in its first phase.',
    ja: '駒をタップかドラッグ。先手は第1ターンに攻撃できません。',
  },
  look: {
    en: 'Tap a piece or a field to see what affects it.',
    ja: '駒やフィールドをタップすると、効果を確認できます。',
  },
  inCell: (cell: string): Text => ({
    en: `In ${cell}. Tap one for more.`,
    ja: `${cell}の駒とフィールド。タップで選択。`,
  }),
  endPhase: { en: 'End phase', ja: 'フェイズ終了' },
};

/** The dock while no piece is picked. */
export function WatchPanel(props: {
  battle: GridBattle;
  command: Command;
  inspect: Inspector;
}): JSX.Element {
  const seat = (): string | undefined => mySeatFor(props.battle, props.battle.state.phase);

  const isFresh = createFresh();

  function note(): Text {
    const { state } = props.battle;
    const [focus, ready] = [props.command.focus(), props.command.ready().length];
    if (focus !== undefined) return say.inCell(cellName(focus));
    if (ready === 0) return say.look;
    return isTruce(state, state.phase) ? say.truce : say.pick(ready);
  }

  return (
    <Panel
      battle={props.battle}
      note={t(note())}
      chips={
        <PieceChips
          state={props.battle.state}
          command={props.command}
          inspect={props.inspect}
          otherwise={props.command.ready()}
        />
      }
    >
      <Button label={teamsTitle} icon={<Users />} onClick={props.inspect.teams} />
      <Button
        class="grow"
        label={say.endPhase}
        guarded
        aria-disabled={ariaState(isFresh())}
        disabled={!seat() || props.battle.question() !== undefined}
        onClick={() => isFresh() || props.battle.act(seat() ?? '', { type: 'endPhase' })}
      />
    </Panel>
  );
}

import type { JSX } from '@solidjs/web';
import { findContent } from '../../../ui/library/store';
import { PracticeChoice } from '../../../ui/board/practice-choice';
import type { NewBattleProps, PracticeProps } from '../../../ui/game-view';
import { copyOf } from '../../../engine/copy';
import { setupOf } from '../cast';
import { encounterFaults, encounterKind } from '../kinds';
import { GM } from '../rules/seats';
import type { Count } from '../rules/types';
import { EncounterPicker } from './encounter-picker';

const forPractice = { en: 'Practise on', ja: '練習する戦闘' };

export function Practice(props: PracticeProps<Count>): JSX.Element {
  return (
    <PracticeChoice
      label={forPractice}
      options={[
        ...encounterKind.samples,
        ...findContent(encounterKind).filter((own) => encounterFaults(own).length === 0),
      ]}
      setupOf={(encounter) => setupOf(copyOf(encounter), props.seal)}
      practiseWith={props.practiseWith}
    />
  );
}

export function NewBattle(props: NewBattleProps<Count>): JSX.Element {
  return <EncounterPicker seal={props.seal} onPick={(setup) => props.begin(setup, [GM])} />;
}

import type { JSX } from '@solidjs/web';
import { Show } from 'solid-js';
import {
  type EditorProps,
  createFields,
  listOptions,
  type CollectionDefinition,
} from '../../../../ui/library/editor';
import { EditSheet } from '../../../../ui/library/item-sheet';
import { NoteField } from '../../../../ui/library/name-field';
import { PartList } from '../../../../ui/library/part-list';
import { PickButton } from '../../../../ui/library/collection-view';
import { LineUp, Token } from '../../../../ui/board/token';
import { Choice } from '../../../../ui/fields';
import { Stepper } from '../../../../ui/stepper';
import { joinNames } from '../../../../engine/text';
import type { Encounter } from '../../cast';
import { placeName, terms } from '../../i18n/terms';
import { encounterKind } from '../../kinds';
import { withCharacter, withPlace, withSpace } from '../../placement';
import type { Space } from '../../rules/space';
import { MAX_COMBATANTS, MAX_ROUNDS } from '../../rules/state';
import { GridFields } from '../grid-fields';
import { gridOf, PlaceField } from '../place-field';
import { CharacterEditor, characterShelf } from './character';
import { EncounterBalance } from './encounter-balance';

const say = {
  blurb: { en: 'A note (optional)', ja: 'メモ（任意）' },
  space: { en: 'Battlefield', ja: '戦場' },
  cast: { en: 'Characters: tap one to place or edit it', ja: 'キャラクター（タップで配置・編集）' },
  add: { en: 'Add a character', ja: 'キャラクターを追加' },
  maxRounds: { en: 'A draw after round', ja: '引き分けになるラウンド' },
};

const SPACES: Record<Space['kind'], Space> = {
  line: { kind: 'line' },
  grid: { kind: 'grid', width: 7, height: 6, obstacles: [] },
};

function EncounterEditor(props: EditorProps<Encounter>): JSX.Element {
  const { field } = createFields(props);
  const reshape = (space: Space): void => props.onChange(withSpace(props.value, space));
  return (
    <>
      <PartList
        label={say.cast}
        {...field('characters')}
        title={({ name }) => name}
        detail={(one) => joinNames([placeName(props.value.space, one.place), `HP ${one.hp}`])}
        icon={(one) => <Token of={one} size={30} />}
        sheet={(part) => (
          <EditSheet
            {...part}
            view={{
              Editor: () => (
                <>
                  <PlaceField
                    space={props.value.space}
                    combatants={props.value.characters}
                    value={part.value.place}
                    onPick={(place) => props.onChange(withPlace(props.value, part.value, place))}
                  />
                  <CharacterEditor
                    value={part.value}
                    onChange={(one) => part.onChange({ ...one, place: part.value.place })}
                  />
                </>
              ),
            }}
          />
        )}
      />
      <PickButton
        title={say.add}
        view={characterShelf}
        disabled={props.value.characters.length >= MAX_COMBATANTS}
        onPick={(character) => props.onChange(withCharacter(props.value, character))}
      />
      <EncounterBalance encounter={props.value} />
      <Choice
        label={say.space}
        options={listOptions(terms.spaces)}
        value={props.value.space.kind}
        onChange={(kind) => kind !== props.value.space.kind && reshape(SPACES[kind])}
      />
      <Show when={gridOf(props.value.space)}>
        {(grid) => (
          <GridFields value={grid()} onChange={reshape} combatants={props.value.characters} />
        )}
      </Show>
      <Stepper label={say.maxRounds} least={1} most={MAX_ROUNDS} {...field('maxRounds')} />
      <NoteField label={say.blurb} {...field('blurb')} />
    </>
  );
}

export const encounterShelf: CollectionDefinition<Encounter> = {
  kind: encounterKind,
  Editor: EncounterEditor,
  Preview: (props) => <LineUp of={props.value.characters} />,
};

import type { JSX } from '@solidjs/web';
import { createSignal, For, Match, Show, Switch } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import type { EditorProps, CollectionDefinition } from '../../../../ui/library/editor';
import { LineUp } from '../../../../ui/board/token';
import { Button } from '../../../../ui/button';
import { Crown, Plus } from '../../../../ui/icons';
import { Confirm } from '../../../../ui/sheet';
import { terms } from '../../i18n/terms';
import { newCharacter, teamKind } from '../../kinds';
import type { Member, Roster } from '../../roster';
import { budgetOf, pointsIn } from '../../rules/legality';
import { MAX_ROSTER } from '../../rules/state';
import { MemberRow } from '../member-row';
import { CharacterPicker, pickerTitle } from './character-picker';
import { CharacterSheet } from './character-sheet';
import { TeamBalance } from './team-balance';

const say = {
  hint: {
    en: 'The first character leads, with 3 more points.',
    ja: '先頭がリーダーで、3ポイント多く持てます。',
  },
  add: { en: 'New character', ja: 'キャラクターを作る' },
  lead: { en: 'Make leader', ja: 'リーダーにする' },
  remove: { en: 'Delete the character', ja: 'キャラクターを削除' },
  forGood: { en: 'This cannot be taken back.', ja: '元には戻せません。' },
};

function TeamEditor(props: EditorProps<Roster>): JSX.Element {
  const [edited, setEdited] = createSignal(-1);
  const [sheet, setSheet] = createSignal<'pick' | 'remove'>();
  const members = (): Member[] => props.value.members;
  const set = (list: Member[]): void => props.onChange({ ...props.value, members: list });
  const close = (): void => setSheet(undefined);

  function add(member: Member): void {
    setEdited(members().length);
    set([...members(), member]);
  }

  /** Takes the edited character out of the list, and puts these at its head. */
  function replace(...leaders: Member[]): void {
    const list = [...leaders, ...members().toSpliced(edited(), 1)];
    close();
    setEdited(-1);
    set(list);
  }

  function points({ stats }: Member, index: number): string {
    const [spent, budget] = [pointsIn(stats), budgetOf(index === 0)];
    return `${spent > budget ? '⚠ ' : ''}${spent}/${budget}`;
  }

  return (
    <>
      <p class="hint">{t(say.hint)}</p>
      <ul>
        <For keyed={false} each={members()}>
          {(member, index) => (
            <MemberRow
              of={{ ...member(), leader: index === 0 }}
              detail={member().ability?.name ?? terms.noAbility}
              aside={points(member(), index)}
              onClick={() => setEdited(index)}
            />
          )}
        </For>
      </ul>
      <div class="pairs">
        <Show when={members().length < MAX_ROSTER}>
          <Button
            label={say.add}
            icon={<Plus />}
            onClick={() => add(newCharacter(members().length + 1))}
          />
          <Button label={pickerTitle} onClick={() => setSheet('pick')} />
        </Show>
      </div>
      <TeamBalance team={props.value} />

      <Show when={members()[edited()]}>
        {(member) => (
          <CharacterSheet
            value={member()}
            onChange={(changed) => set(members().with(edited(), changed))}
            role={edited() === 0 ? 'leader' : 'member'}
            onClose={() => setEdited(-1)}
          >
            <div class="pairs">
              <Show when={edited() > 0}>
                <Button label={say.lead} icon={<Crown />} onClick={() => replace(member())} />
              </Show>
              <Button label={say.remove} tone="danger" onClick={() => setSheet('remove')} />
            </div>
          </CharacterSheet>
        )}
      </Show>
      <Switch>
        <Match when={sheet() === 'pick'}>
          <CharacterPicker onPick={(member) => set([...members(), member])} onClose={close} />
        </Match>
        <Match when={sheet() === 'remove'}>
          <Confirm
            question={say.remove}
            detail={say.forGood}
            action={say.remove}
            onConfirm={() => replace()}
            onClose={close}
          />
        </Match>
      </Switch>
    </>
  );
}

export const teamShelf: CollectionDefinition<Roster> = {
  kind: teamKind,
  Editor: TeamEditor,
  Preview: (props) => <LineUp of={props.value.members} />,
};

import type { JSX } from '@solidjs/web';
import { For } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { findContent } from '../../../../ui/library/store';
import { Sheet } from '../../../../ui/sheet';
import { terms } from '../../i18n/terms';
import { teamKind } from '../../kinds';
import type { Member } from '../../roster';
import { MemberRow } from '../member-row';

export const pickerTitle = { en: 'Copy from a team', ja: 'ほかの陣営からコピー' };

export function CharacterPicker(props: {
  onPick: (member: Member) => void;
  onClose: () => void;
}): JSX.Element {
  function pick(member: Member): void {
    props.onPick(structuredClone(member));
    props.onClose();
  }
  return (
    <Sheet title={pickerTitle} onClose={props.onClose}>
      <For each={[...findContent(teamKind), ...teamKind.samples]}>
        {(team) => (
          <>
            <h3>{t(team.name)}</h3>
            <ul>
              <For each={team.members}>
                {(member) => (
                  <MemberRow
                    of={member}
                    detail={member.ability?.name ?? terms.noAbility}
                    onClick={() => pick(member)}
                  />
                )}
              </For>
            </ul>
          </>
        )}
      </For>
    </Sheet>
  );
}

import { useNavigate } from '@solidjs/router';
import type { JSX } from '@solidjs/web';
import { Show } from 'solid-js';
import type { GroupSession } from '../../client/group-session';
import { MAX_MEMBERS } from '../../sync/group-state';
import { Button } from '../../ui/button';
import { words } from '../../ui/i18n/words';
import { Notice } from '../../ui/notice';
import { trackGroup } from '../table/sessions';

const messages = {
  notAdmitted: {
    en: `The table refused this invitation: it was reset, or the table has ${MAX_MEMBERS} members. Ask for a new one.`,
    ja: `この招待では参加できません。招待がリセットされたか、メンバーが上限の${MAX_MEMBERS}人に達しています。新しい招待をもらってください。`,
  },
  removed: {
    en: 'This phone is no longer a member of the table. To come back, ask for a new invitation.',
    ja: 'この端末は卓のメンバーから外れています。戻るには、新しい招待をもらってください。',
  },
};

export function RefusalNotice(props: { group: GroupSession }): JSX.Element {
  const navigate = useNavigate();
  return (
    <Show when={trackGroup(props.group).mesh.status.isRefused}>
      <Notice text={props.group.isMember ? messages.removed : messages.notAdmitted} tone="bad">
        <Button label={words.joinTable} onClick={() => navigate('/scan')} />
      </Notice>
    </Show>
  );
}

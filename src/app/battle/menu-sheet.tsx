import { useNavigate } from '@solidjs/router';
import { dynamic, type JSX } from '@solidjs/web';
import { Show } from 'solid-js';
import { createCheckpoint } from '../../engine/timeline/checkpoint';
import { t } from '../../ui/i18n/translate';
import { words } from '../../ui/i18n/words';
import { BattleLevel } from '../practice/level-choice';
import { Button } from '../../ui/button';
import type { GameView } from '../../ui/game-view';
import {
  Armchair,
  CircleQuestionMark as CircleHelp,
  Dices,
  Download,
  Film,
  QrCode,
  Settings,
} from '../../ui/icons';
import { Sheet } from '../../ui/sheet';
import { Tools } from '../../ui/tools';
import { saveBattleFile } from './files';
import type { LiveTable } from './live-table';

export type SheetName = 'menu' | 'invite' | 'seats' | 'dice' | 'journal' | 'rules' | 'settings';

const say = {
  fingerprint: { en: 'Fingerprint', ja: '照合コード' },
  sameEverywhere: { en: 'the same on every phone in step', ja: '同期していれば全端末で同じです' },
};

interface MenuSheetProps {
  live: LiveTable;
  view: GameView;
  onOpen: (sheet: SheetName | undefined) => void;
}

export function MenuSheet(props: MenuSheetProps): JSX.Element {
  const navigate = useNavigate();
  const close = (): void => props.onOpen(undefined);
  const save = (): void =>
    saveBattleFile(props.live.session.store, createCheckpoint(props.live.table()));
  const GameMenu = dynamic(() => props.view.Menu);
  return (
    <Sheet title={words.menu} onClose={close}>
      <Tools>
        <Button label={words.invite} icon={<QrCode />} onClick={() => props.onOpen('invite')} />
        <Button label={words.seats} icon={<Armchair />} onClick={() => props.onOpen('seats')} />
        <Button label={words.dice} icon={<Dices />} onClick={() => props.onOpen('dice')} />
        <Button
          label={words.howToPlay}
          icon={<CircleHelp />}
          onClick={() => props.onOpen('rules')}
        />
        <Button
          label={words.replay}
          icon={<Film />}
          onClick={() => navigate(`/replay/${props.live.session.store.id}`)}
        />
        <Button label={words.saveFile} icon={<Download />} onClick={save} />
        <Button
          label={words.settings}
          icon={<Settings />}
          onClick={() => props.onOpen('settings')}
        />
      </Tools>
      <Show when={props.live.session.store.record.practice}>
        {(practice) => <BattleLevel store={props.live.session.store} practice={practice()} />}
      </Show>
      <GameMenu battle={props.live} close={close} />
      <p class="hint">
        {t(say.fingerprint)}{' '}
        <output aria-label={t(say.fingerprint)} aria-live="off">
          {props.live.table().fingerprint}
        </output>
        {' · '}
        {t(say.sameEverywhere)}
      </p>
    </Sheet>
  );
}

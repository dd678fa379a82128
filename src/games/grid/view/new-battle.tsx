import type { JSX } from '@solidjs/web';
import { createSignal, Show } from 'solid-js';
import { t } from '../../../ui/i18n/translate';
import { CollectionView } from '../../../ui/library/collection-view';
import { PracticeChoice } from '../../../ui/board/practice-choice';
import type { NewBattleProps, PracticeProps } from '../../../ui/game-view';
import { Grid3x3, LayoutGrid, Swords } from '../../../ui/icons';
import { Tile } from '../../../ui/tile';
import { maps } from '../content/maps';
import { withTeams } from '../position';
import { TEAMS } from '../rules/state';
import type { Grid } from '../rules/types';
import { teamShelf } from './editor/team';
import { TableSheet, tableTitle } from './table-sheet';

const say = {
  forPractice: { en: 'Practise on', ja: '練習するMAP' },
  small: { en: 'Sample: small map', ja: 'サンプル：小型MAP' },
  smallDetail: {
    en: 'Six a side, four turns, on this phone.',
    ja: '6対6、4ターン。この端末で遊べます。',
  },
  standard: { en: 'Sample: standard map', ja: 'サンプル：標準MAP' },
  standardDetail: { en: 'Eight to ten a side, eight turns.', ja: '8〜10人どうし、8ターン。' },
  tableDetail: {
    en: 'Your own teams and map, on several phones, with or without a GK.',
    ja: '自作の陣営とMAPで。複数の端末でも、GKありでもなしでも。',
  },
};

export function Practice(props: PracticeProps<Grid>): JSX.Element {
  return (
    <PracticeChoice
      label={say.forPractice}
      options={[maps.small, maps.standard]}
      setupOf={withTeams}
      practiseWith={props.practiseWith}
    />
  );
}

export function NewBattle(props: NewBattleProps<Grid>): JSX.Element {
  const [setsUp, setSetsUp] = createSignal(false);
  const sample = (map: keyof typeof maps): void => props.begin(withTeams(maps[map]), [...TEAMS]);
  return (
    <>
      <Tile
        title={say.small}
        detail={say.smallDetail}
        icon={<LayoutGrid />}
        onClick={() => sample('small')}
      />
      <Tile
        title={say.standard}
        detail={say.standardDetail}
        icon={<Grid3x3 />}
        onClick={() => sample('standard')}
      />
      <Tile
        title={tableTitle}
        detail={say.tableDetail}
        icon={<Swords />}
        onClick={() => setSetsUp(true)}
      />
      <h2>{t(teamShelf.kind.plural)}</h2>
      <CollectionView view={teamShelf} />
      <Show when={setsUp()}>
        <TableSheet begin={props.begin} onClose={() => setSetsUp(false)} />
      </Show>
    </>
  );
}

import type { JSX } from '@solidjs/web';
import { createSignal, Show } from 'solid-js';
import { t } from '../../../ui/i18n/translate';
import { keep, keepLabel, findContent } from '../../../ui/library/store';
import { Button } from '../../../ui/button';
import { Choice, Toggle } from '../../../ui/fields';
import type { NewBattleProps } from '../../../ui/game-view';
import { Sheet } from '../../../ui/sheet';
import { Stepper } from '../../../ui/stepper';
import { createStored } from '../../../ui/stored';
import { toast } from '../../../ui/toast';
import { parseInput } from '../../../engine/schemas';
import { en } from '../../../engine/text';
import { maps } from '../content/maps';
import { terms } from '../i18n/terms';
import { type GridMap, mapKind } from '../kinds';
import { roomFault } from '../rules/deployment';
import { GK } from '../rules/seats';
import { houseSchema, MAX_PLAYERS, setupSchema, TEAMS } from '../rules/state';
import type { Grid } from '../rules/types';
import { MapFields } from './editor/map';
import { HouseForm, houseTitle } from './house-form';
import { Options } from './options';

export const tableTitle = { en: 'Set up a table', ja: '卓を立てる' };

/** Plain data that shares nothing with a store or with the samples. */
const copyOf = <Value,>(value: Value): Value => JSON.parse(JSON.stringify(value)) as Value;

const PARTS = ['red', 'blue', 'gk', 'all'] as const;

const say = {
  custom: { en: 'Custom map', ja: '自作MAP' },
  edit: { en: 'Edit the map', ja: 'MAPを編集' },
  part: { en: 'This phone plays', ja: 'この端末の担当' },
  parts: {
    red: { en: 'Red (first)', ja: '赤陣営（先手）' },
    blue: { en: 'Blue (second)', ja: '青陣営（後手）' },
    gk: terms.gk,
    all: { en: 'Every seat', ja: 'すべての席' },
  },
  keeper: { en: 'With a GK', ja: 'GKあり' },
  keeperHint: {
    en: 'The GK approves rates, makes rulings, and can add a neutral piece.',
    ja: 'GKは発動率の承認と裁定を行い、中立の駒も置けます。',
  },
  players: { en: 'Phones per team', ja: '1陣営の端末数' },
  begin: { en: 'Open the table', ja: 'この設定で始める' },
};

export function TableSheet(
  props: Pick<NewBattleProps<Grid>, 'begin'> & { onClose: () => void },
): JSX.Element {
  const [table, setTable] = createStored('grid table', {
    ...copyOf<GridMap>(maps.standard),
    house: parseInput(houseSchema, {}),
    keeper: false,
    players: 1,
  });
  const [part, setPart] = createSignal<(typeof PARTS)[number]>('red');
  const [editsMap, setEditsMap] = createSignal(false);
  const keeper = (): boolean => table.keeper || part() === 'gk';
  const map = (): GridMap => ({
    name: table.name,
    board: table.board,
    turns: table.turns,
    starters: table.starters,
  });

  function begin(): void {
    const chosen = part();
    const seats = chosen === 'all' ? [...TEAMS, ...(keeper() ? [GK] : [])] : [chosen];
    const fault = roomFault(table);
    if (fault) toast(fault);
    else props.begin(parseInput(setupSchema, { ...copyOf(table), keeper: keeper() }), seats);
  }

  return (
    <Sheet title={tableTitle} onClose={props.onClose}>
      <Options label={say.part} keys={PARTS} names={say.parts} value={part()} onChange={setPart} />
      <Show when={part() !== 'gk'}>
        <Toggle
          label={say.keeper}
          hint={say.keeperHint}
          value={table.keeper}
          onChange={(on) => setTable({ keeper: on })}
        />
      </Show>
      <Stepper
        label={say.players}
        least={1}
        most={MAX_PLAYERS}
        value={table.players}
        onChange={(players) => setTable({ players })}
      />
      <Choice
        label={mapKind.name}
        options={[...mapKind.samples, ...findContent(mapKind)].map((value) => ({
          value,
          label: value.name,
        }))}
        value={[...mapKind.samples, ...findContent(mapKind)].find(
          ({ name }) => en(name) === en(table.name),
        )}
        onChange={(map) => map && setTable(copyOf(map))}
      />
      <Toggle label={say.edit} value={editsMap()} onChange={setEditsMap} />
      <Show when={editsMap()}>
        <MapFields
          value={map()}
          onChange={(changed) => setTable({ ...copyOf(changed), name: say.custom })}
        />
        <Button label={keepLabel} onClick={() => keep(mapKind, map())} />
      </Show>
      <h3>{t(houseTitle)}</h3>
      <HouseForm value={table} onChange={(changed) => setTable(copyOf(changed))} />
      <Button class="sticky" tone="primary" label={say.begin} onClick={begin} />
    </Sheet>
  );
}

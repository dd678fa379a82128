import { useNavigate } from '@solidjs/router';
import type { JSX } from '@solidjs/web';
import { createSignal, For, Show } from 'solid-js';
import { fileTooLarge, MAX_FILE_BYTES, parseJson } from '../../engine/files';
import { parseScenarios } from '../../engine/scenario';
import { Problem, type Text } from '../../engine/text';
import { findGame } from '../../games/registry';
import { t } from '../../ui/i18n/translate';
import { routeFile } from '../files/route-file';
import type { Playable } from '../views';
import { getAccent } from '../../ui/accent';
import { FileButton } from '../../ui/file-button';
import { PencilRuler } from '../../ui/icons';
import { Page } from '../../ui/page';
import { Tile } from '../../ui/tile';
import { type Case, casesOf } from './cases';
import styles from './lab.module.css';
import { shippedCases } from './shipped';
import { ownPosition, studyOfCase } from './studies';

const MAX_SCENARIO_BYTES = 1_000_000;

const say = {
  own: {
    en: 'Set a table up, play every side and pick the dice. Or open a case, and move on from there.',
    ja: '卓を用意し、全員を操作して出目も決めます。事例の途中から動かすこともできます。',
  },
  open: { en: 'Open a scenario file', ja: 'シナリオファイルを開く' },
  empty: { en: 'The file holds no scenario.', ja: 'ファイルにシナリオがありません。' },
  otherGame: (game: Text): Text => ({
    en: `This scenario is for another game: ${game.en}.`,
    ja: `このシナリオは別のゲーム（${game.ja}）のものです。`,
  }),
};

/** The cases of the file that was last opened, until the page is reloaded. */
const [brought, setBrought] = createSignal<Record<string, Case[]>>({});

/** So that the way back from a case leads to its place in the list. */
let lastOpened: string | undefined;

export const casesFor = (game: string): Case[] => [
  ...shippedCases(game),
  ...(brought()[game] ?? []),
];

export function CaseList(props: { playable: Playable }): JSX.Element {
  const navigate = useNavigate();
  const id = (): string => props.playable.game.id;

  const pathOf = (index: number): string => `/lab/${id()}/${index + 1}`;

  function show(index: number): void {
    lastOpened = pathOf(index);
    navigate(lastOpened);
  }

  function focusIfLast(row: HTMLElement, index: number): void {
    // A frame later, the router has scrolled to the top.
    if (pathOf(index) === lastOpened) requestAnimationFrame(() => row.focus());
  }

  async function open(text: string): Promise<void> {
    const path = await routeFile({ text });
    if (path === undefined) openScenarios(text);
    else navigate(path);
  }

  function openScenarios(text: string): void {
    if (new Blob([text]).size > MAX_SCENARIO_BYTES) throw fileTooLarge(MAX_SCENARIO_BYTES);
    const scenarios = parseScenarios(parseJson(text));
    const stranger = scenarios.find(({ game }) => game !== id());
    if (stranger) throw new Problem(say.otherGame(findGame(stranger.game).name));
    if (scenarios.length === 0) throw new Problem(say.empty);
    const cases = casesOf(scenarios);
    // Run now, so that a fault is told under the file's name.
    for (const one of cases) studyOfCase(props.playable.game, one).stage();
    setBrought({ ...brought(), [id()]: cases });
    show(shippedCases(id()).length);
  }

  return (
    <Page title={findGame(id()).name} back="/lab" style={getAccent(findGame(id()))}>
      <Tile
        title={ownPosition}
        detail={say.own}
        icon={<PencilRuler />}
        onClick={() => navigate(`/lab/${id()}/new`)}
      />
      <Show when={props.playable.game.lab.caveat}>
        {(caveat) => <p class="hint">{t(caveat())}</p>}
      </Show>
      <ul>
        <For each={casesFor(id())}>
          {({ label, subject }, index) => (
            <li>
              <button
                ref={(row) => focusIfLast(row, index())}
                type="button"
                class={`row ${styles.case}`}
                onClick={() => show(index())}
              >
                <b>{label}</b> {t(subject)}
              </button>
            </li>
          )}
        </For>
      </ul>
      <FileButton label={say.open} maxBytes={MAX_FILE_BYTES} onText={open} />
    </Page>
  );
}

import type { JSX } from '@solidjs/web';
import { createSignal, untrack } from 'solid-js';
import { CollectionView } from '../../../ui/library/collection-view';
import { Toggle } from '../../../ui/fields';
import type { Sealer } from '../../../engine/secrets/dealer';
import { Problem } from '../../../engine/text';
import { type Character, type Encounter, setupOf } from '../cast';
import { terms } from '../i18n/terms';
import { encounterFaults } from '../kinds';
import { withHeroes } from '../placement';
import { areEnemiesAutomatic, type Setup } from '../rules/state';
import { encounterShelf } from './editors/encounter';

const say = {
  auto: { en: 'Enemies play by their tactics', ja: '敵を作戦にまかせる' },
  autoHint: { en: 'For playing alone, or a busy GM.', ja: 'ひとり用や、GMが忙しいときに。' },
  steppingHint: {
    en: 'One by one, instead of skipping to the next actor.',
    ja: '次の行動者まで飛ばさず、1つずつ数えます。',
  },
};

interface EncounterPickerProps {
  seal: Sealer;
  /** They fight instead of the encounter's own. */
  heroes?: Character[];
  /** The battle before this one, whose options are the initial values. */
  previous?: Setup;
  onPick: (setup: Setup) => void;
}

export function EncounterPicker(props: EncounterPickerProps): JSX.Element {
  const [auto, setAuto] = createSignal(
    untrack(() => props.previous !== undefined && areEnemiesAutomatic(props.previous)),
  );
  const [stepping, setStepping] = createSignal(untrack(() => props.previous?.stepping ?? false));

  function pick(listed: Encounter): void {
    const encounter = props.heroes ? withHeroes(listed, props.heroes) : listed;
    const [fault] = encounterFaults(encounter);
    if (fault) throw new Problem(fault);
    const setup = setupOf(encounter, props.seal);
    for (const one of setup.combatants) one.auto = auto() && one.side === 'enemy';
    props.onPick({ ...setup, stepping: setup.stepping || stepping() });
  }

  return (
    <>
      <CollectionView view={encounterShelf} onPick={pick} />
      <Toggle label={say.auto} hint={say.autoHint} value={auto()} onChange={setAuto} />
      <Toggle
        label={terms.stepping}
        hint={say.steppingHint}
        value={stepping()}
        onChange={setStepping}
      />
    </>
  );
}

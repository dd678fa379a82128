import type { JSX } from '@solidjs/web';
import { createSignal, untrack } from 'solid-js';
import { Toggle } from '../../../../ui/fields';
import type { BattleProps } from '../../../../ui/game-view';
import { Sheet } from '../../../../ui/sheet';
import { type Character, characterOf } from '../../cast';
import { withParty } from '../../rules/carry-over';
import { GM, partyOf } from '../../rules/seats';
import type { Setup } from '../../rules/state';
import type { Count } from '../../rules/types';
import { EncounterPicker } from '../encounter-picker';

export const nextEncounter = { en: 'Next encounter', ja: '次の戦闘へ' };

const sameParty = { en: 'The same heroes go on', ja: '同じパーティーで続ける' };
const keepWounds = { en: 'The party keeps its HP and tags', ja: 'HPと状態を引き継ぐ' };

/** Goes on at the same table, so that nobody has to be invited again. */
export function NextSheet(props: BattleProps<Count> & { onClose: () => void }): JSX.Element {
  const [carries, setCarries] = createSignal(
    untrack(() => props.battle.state.result?.winner === 'party'),
  );

  const [stays, setStays] = createSignal(true);
  const heroes = (): Character[] =>
    partyOf(props.battle.state).map((hero) => characterOf(hero, props.battle.sight()));

  function goOn(fresh: Setup): void {
    const battle = props.battle;
    const setup = carries() ? withParty(fresh, battle.state) : fresh;
    if (battle.act(GM, { type: 'next', setup })) props.onClose();
  }

  return (
    <Sheet title={nextEncounter} onClose={props.onClose}>
      <Toggle label={sameParty} value={stays()} onChange={setStays} />
      <Toggle label={keepWounds} value={carries()} onChange={setCarries} />
      <EncounterPicker
        seal={props.battle.seal}
        heroes={stays() ? heroes() : undefined}
        previous={props.battle.state}
        onPick={goOn}
      />
    </Sheet>
  );
}

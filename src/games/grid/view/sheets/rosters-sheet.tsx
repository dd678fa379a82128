import type { JSX } from '@solidjs/web';
import { For, Show } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { keep, keepLabel } from '../../../../ui/library/store';
import { Button } from '../../../../ui/button';
import { usePhoneHolder } from '../../../../ui/phone-holder';
import { PrivacyScreen } from '../../../../ui/privacy-screen';
import { Sheet } from '../../../../ui/sheet';
import type { Name } from '../../../../engine/text';
import { terms } from '../../i18n/terms';
import { teamKind } from '../../kinds';
import { type Roster, rosterOf } from '../../roster';
import { hasBegun, type Side, SIDES, type Unit } from '../../rules/state';
import { abilityName, whereabouts } from '../condition';
import { MemberRow } from '../member-row';
import { type GridBattle, playsBothTeams } from '../seating';

export const teamsTitle = { en: 'Teams', ja: '陣容' };

interface RostersSheetProps {
  battle: GridBattle;
  onPick: (unit: Unit) => void;
  onClose: () => void;
}

/** Everyone in the battle, the bench and the dead included. */
export function RostersSheet(props: RostersSheetProps): JSX.Element {
  const unitsOf = (side: Side): Unit[] =>
    props.battle.state.units.filter((unit) => unit.side === side && unit.place !== 'vanished');
  const nameOf = (side: Side): Name =>
    (side === 'neutral' ? undefined : props.battle.state.teams[side].name) ?? terms.sides[side];
  const holder = usePhoneHolder();
  const getRoster = (side: Side): Roster =>
    rosterOf(nameOf(side), unitsOf(side), props.battle.sight());
  // The library shows secret abilities, so on a shared phone only their own team keeps them.
  const isPrivate = (side: Side): boolean =>
    playsBothTeams(props.battle) && getRoster(side).members.some(({ secret }) => secret);

  function keepTeam(side: Side): void {
    if (isPrivate(side)) holder?.claim(side);
    keep(teamKind, getRoster(side));
  }

  return (
    <Sheet title={teamsTitle} onClose={props.onClose}>
      <For each={SIDES}>
        {(side) => (
          <Show when={unitsOf(side).length > 0}>
            <h3>{t(terms.sides[side])}</h3>
            <ul>
              <For each={unitsOf(side)}>
                {(unit) => (
                  <MemberRow
                    of={unit}
                    detail={abilityName(unit)}
                    aside={hasBegun(props.battle.state) ? whereabouts(unit) : undefined}
                    out={unit.dead || unit.place === 'gone'}
                    onClick={() => props.onPick(unit)}
                  />
                )}
              </For>
            </ul>
            <Show
              when={isPrivate(side)}
              fallback={<Button label={keepLabel} onClick={() => keepTeam(side)} />}
            >
              <PrivacyScreen
                whose={terms.sides[side]}
                label={keepLabel}
                onReveal={() => keepTeam(side)}
              />
            </Show>
          </Show>
        )}
      </For>
    </Sheet>
  );
}

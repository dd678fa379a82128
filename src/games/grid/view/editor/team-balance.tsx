import type { JSX } from '@solidjs/web';
import { createSignal } from 'solid-js';
import { BalanceButton } from '../../../../ui/balance/balance-button';
import type { Trial } from '../../../../ui/balance/trials';
import { Choice } from '../../../../ui/fields';
import { Problem } from '../../../../engine/text';
import { maps } from '../../content/maps';
import { sampleTeams } from '../../content/samples';
import { withTeams } from '../../position';
import type { Roster } from '../../roster';
import { rosterFault } from '../../rules/muster';
import { type Team, TEAMS } from '../../rules/state';

const say = {
  map: { en: 'Map', ja: 'MAP' },
  rival: { en: 'Against', ja: '対戦相手' },
  ours: { en: 'This team', ja: 'この陣営' },
  theirs: { en: 'The opponent', ja: '相手' },
  turns: { en: 'Turns', ja: 'ターン数' },
  stamina: { en: 'stamina', ja: '体力' },
  method: {
    en: 'A simple bot plays both teams, which take turns at moving first. It makes nothing of special abilities.',
    ja: '簡単な自動操作で、先攻と後攻を入れ替えながら戦います。特殊能力の効果は反映されません。',
  },
};

const MAPS = ['small', 'standard'] as const;

export function TeamBalance(props: { team: Roster }): JSX.Element {
  const [map, setMap] = createSignal<keyof typeof maps>('small');
  const [rival, setRival] = createSignal<Team>('red');

  function trials(): Trial[] {
    const [ground, ours, theirs] = [maps[map()], props.team, sampleTeams[rival()]];
    const fault = rosterFault(ground, ours.members);
    if (fault) throw new Problem(fault);
    return [
      { side: 'red', setup: withTeams(ground, { red: ours, blue: theirs }) },
      { side: 'blue', setup: withTeams(ground, { red: theirs, blue: ours }) },
    ];
  }

  return (
    <BalanceButton
      game="grid"
      trials={trials}
      labels={{ ours: say.ours, theirs: say.theirs, length: say.turns, health: say.stamina }}
      method={say.method}
    >
      <Choice
        label={say.rival}
        options={TEAMS.map((value) => ({ value, label: sampleTeams[value].name }))}
        value={rival()}
        onChange={setRival}
      />
      <Choice
        label={say.map}
        options={MAPS.map((value) => ({ value, label: maps[value].name }))}
        value={map()}
        onChange={setMap}
      />
    </BalanceButton>
  );
}

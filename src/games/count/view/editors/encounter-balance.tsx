import type { JSX } from '@solidjs/web';
import { BalanceButton } from '../../../../ui/balance/balance-button';
import type { Trial } from '../../../../ui/balance/trials';
import type { Sealer } from '../../../../engine/secrets/dealer';
import { Problem } from '../../../../engine/text';
import { type Encounter, setupOf } from '../../cast';
import { encounterFaults } from '../../kinds';

const labels = {
  ours: { en: 'The party', ja: '味方' },
  theirs: { en: 'The enemies', ja: '敵' },
  length: { en: 'Rounds', ja: 'ラウンド数' },
  health: 'HP',
};
const method = {
  en: 'Every character follows its tactics.',
  ja: '全員が作戦どおりに動いた結果です。',
};

export function EncounterBalance(props: { encounter: Encounter }): JSX.Element {
  function trials(seal: Sealer): Trial[] {
    const [fault] = encounterFaults(props.encounter);
    if (fault) throw new Problem(fault);
    return [{ side: 'party', setup: setupOf(props.encounter, seal) }];
  }
  return <BalanceButton game="count" trials={trials} labels={labels} method={method} />;
}

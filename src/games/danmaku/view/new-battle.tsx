import type { JSX } from '@solidjs/web';
import { onSettled } from 'solid-js';
import { TableTile } from '../../../ui/cards/table-tile';
import { Toggle } from '../../../ui/fields';
import type { NewBattleProps } from '../../../ui/game-view';
import { createStored } from '../../../ui/stored';
import { roster } from '../content/roster';
import { type Side, SIDES } from '../rules/sides';
import type { DuelSetup } from '../rules/setup';
import type { Danmaku } from '../rules/types';

const say = {
  phones: { en: 'Two phones', ja: 'スマホ2台' },
  phonesHint: { en: 'Invite your opponent to this table.', ja: '相手をこの卓に招待します。' },
  tablet: { en: 'One tablet', ja: 'タブレット1台' },
  tabletHint: {
    en: 'Lay it between you and play at once.',
    ja: '2人の間に置き、同時に操作します。',
  },
  paper: { en: 'Referee for paper cards', ja: '紙のカードの審判' },
  paperHint: {
    en: 'Life, accidents and whose turn it is.',
    ja: '気力、弾幕事故、解決の順番を管理します。',
  },
  assisted: { en: 'Assisted', ja: 'アシスト' },
  assistedHint: {
    en: 'For learning: illegal plays are refused, so there are no accidents.',
    ja: '練習用。出せないカードは出ないので、弾幕事故が起きません。',
  },
  onRequest: { en: 'Check only on request', ja: '弾幕事故の確認は申告制' },
  onRequestHint: {
    en: 'An accident counts only if a player asks to look.',
    ja: 'どちらかが確認を求めたときだけ事故になります。',
  },
};

export function NewDuel(props: NewBattleProps<Danmaku>): JSX.Element {
  const [chosen, choose] = createStored<{ assisted: boolean; onRequest: boolean }>(
    'danmaku options',
    { assisted: false, onRequest: false },
  );

  function duel(): DuelSetup {
    const check = chosen.onRequest ? 'request' : 'automatic';
    return { mode: 'duel', options: { assisted: chosen.assisted, check }, roster };
  }
  const begin = (seats: readonly Side[]): void => props.begin(duel(), [...seats]);
  onSettled(() => props.practiseWith?.(duel));

  return (
    <>
      <TableTile
        title={say.phones}
        detail={say.phonesHint}
        table="phones"
        onClick={() => begin(['sun'])}
      />
      <TableTile
        title={say.tablet}
        detail={say.tabletHint}
        table="tablet"
        onClick={() => begin(SIDES)}
      />
      <TableTile
        title={say.paper}
        detail={say.paperHint}
        table="paper"
        onClick={() => props.begin({ mode: 'paper' }, ['sun'])}
      />
      <Toggle
        label={say.assisted}
        hint={say.assistedHint}
        value={chosen.assisted}
        onChange={(assisted) => choose({ assisted })}
      />
      <Toggle
        label={say.onRequest}
        hint={say.onRequestHint}
        value={chosen.onRequest}
        onChange={(onRequest) => choose({ onRequest })}
      />
    </>
  );
}

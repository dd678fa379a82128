import type { JSX } from '@solidjs/web';
import { createSignal, For, Show } from 'solid-js';
import { t } from '../../../ui/i18n/translate';
import { Button } from '../../../ui/button';
import { PlayAgain } from '../../../ui/play-again';
import type { BattleProps } from '../../../ui/game-view';
import { Result } from '../../../ui/result';
import { Sheet } from '../../../ui/sheet';
import { sentences } from '../../../engine/phrasing';
import type { Text } from '../../../engine/text';
import { game } from '../game';
import { causeOf, verdictOf } from '../i18n/terms';
import type { Result as Outcome } from '../rules/state';
import type { Weiss } from '../rules/types';

const say = {
  sound: { en: 'Both decks passed the check.', ja: '両者のデッキに問題はありませんでした。' },
  faults: { en: 'The check found faults', ja: '検証で問題が見つかりました' },
};

interface EndingProps extends BattleProps<Weiss> {
  result: Outcome;
  /** What is wrong with the decks, once they are open. */
  findings?: Text[];
}

export function Ending(props: EndingProps): JSX.Element {
  const [showsFindings, setShowsFindings] = createSignal(false);
  return (
    <>
      <Result
        battle={props.battle}
        verdict={verdictOf(props.result)}
        detail={sentences(causeOf(props.result), props.findings?.length === 0 && say.sound)}
      >
        <Show when={!props.battle.canConfirm()}>
          <PlayAgain game={game.id} />
        </Show>
      </Result>
      <Show when={props.findings?.length}>
        <Button label={say.faults} tone="danger" onClick={() => setShowsFindings(true)} />
      </Show>
      <Show when={showsFindings()}>
        <Sheet title={say.faults} onClose={() => setShowsFindings(false)}>
          <For each={props.findings}>{(finding) => <p>{t(finding)}</p>}</For>
        </Sheet>
      </Show>
    </>
  );
}

import type { JSX } from '@solidjs/web';
import { createMemo, createSignal, For, snapshot } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { Button } from '../../../../ui/button';
import { capitalise } from '../../../../ui/cards/labels';
import { Sheet } from '../../../../ui/sheet';
import { Stepper } from '../../../../ui/stepper';
import { copyOf } from '../../../../engine/copy';
import { countNames } from '../../i18n/terms';
import { COUNTS, type Counts } from '../../rules/actions';
import { countOf, recount } from '../../rules/counts';
import type { Player } from '../../rules/state';
import { DECK_SIZE, LOSING_LEVEL } from '../../rules/vocabulary';
import { correctTitle } from './mat';

const say = {
  save: { en: 'Set these counts', ja: 'この枚数にする' },
  hint: {
    en: 'The stage stands for all other cards. When it has none to give, the deck gives them.',
    ja: '残りのカードは舞台に数えます。舞台で足りない分は山札から引かれます。',
  },
};

interface CountsSheetProps {
  player: Player;
  onSave: (counts: Counts) => void;
  onClose: () => void;
}

/** All changes go in together, so that no half-typed number sets off a refresh. */
export function CountsSheet(props: CountsSheetProps): JSX.Element {
  const [changes, setChanges] = createSignal<Counts>({});
  const after = createMemo(() => {
    const player = copyOf(snapshot(props.player));
    recount(player, changes());
    return player;
  });

  return (
    <Sheet title={correctTitle(props.player.seat)} onClose={props.onClose}>
      <For each={COUNTS}>
        {(count) => (
          <Stepper
            label={capitalise(countNames[count])}
            least={0}
            most={count === 'level' ? LOSING_LEVEL : DECK_SIZE}
            value={countOf(after(), count)}
            onChange={(value) => setChanges({ ...changes(), [count]: value })}
          />
        )}
      </For>
      <p class="hint">{t(say.hint)}</p>
      <Button
        class="sticky"
        label={say.save}
        tone="primary"
        onClick={() => props.onSave(changes())}
      />
    </Sheet>
  );
}

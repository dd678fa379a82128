import type { JSX } from '@solidjs/web';
import { createMemo, Show } from 'solid-js';
import type { Question } from '../../engine/match/question';
import { t } from '../../ui/i18n/translate';
import { Button } from '../../ui/button';
import type { Battle } from '../../ui/game-view';
import { UndoButtons } from '../../ui/undo-buttons';
import styles from './dealer-prompt.module.css';
import { FacePad } from './face-pad';
import { type LiveTable, told } from './live-table';

const say = {
  rollForMe: { en: 'Roll for me', ja: '端末で振る' },
  reveal: {
    en: 'The table waits for a hidden card of yours.',
    ja: '非公開のカードの公開を待っています。',
  },
  show: { en: 'Show it', ja: '公開する' },
};

interface PromptProps {
  battle: Battle;
  question: Question;
  /** The player leaves the answer to the dealer. */
  onDeal: () => void;
}

/** Lies over the dock, and asks for the faces of dice or for leave to show a card. */
export function Prompt(props: PromptProps): JSX.Element {
  return (
    <section class={`stack ${styles.prompt}`}>
      <div class="row">
        <strong class="grow">
          {t(props.question.kind === 'dice' ? props.question.purpose : say.reveal)}
        </strong>
        <Button
          label={props.question.kind === 'dice' ? say.rollForMe : say.show}
          onClick={props.onDeal}
        />
        <UndoButtons battle={props.battle} />
      </div>
      {props.question.kind === 'dice' && (
        <FacePad sides={props.question.sides} onDone={(faces) => props.battle.answer(faces)} />
      )}
    </section>
  );
}

/** What this phone's dealer leaves to its player: real dice, and showing a card that they chose. */
export function DealerPrompt(props: { live: LiveTable }): JSX.Element {
  const question = createMemo(() => {
    const open = props.live.question();
    if (!open || open.kind === 'choice' || !props.live.mySeats().includes(open.seat)) return false;
    return props.live.table().dealer.answer(open) !== undefined && open;
  });
  const deal = (): boolean => told(props.live.table().deal());
  return (
    <Show when={question()} keyed>
      {(open) => <Prompt battle={props.live} question={open} onDeal={deal} />}
    </Show>
  );
}

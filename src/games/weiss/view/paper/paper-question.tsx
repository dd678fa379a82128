import type { JSX } from '@solidjs/web';
import { flush, For, Show, untrack } from 'solid-js';
import { Button } from '../../../../ui/button';
import { ButtonRow } from '../../../../ui/cards/dock';
import type { BattleProps } from '../../../../ui/game-view';
import { Glyph } from '../../../../ui/glyph';
import type { ChoiceQuestion } from '../../../../engine/match/question';
import type { Name, Text } from '../../../../engine/text';
import { answers } from '../../i18n/asks';
import { iconName } from '../../i18n/journal';
import { typeNames } from '../../i18n/terms';
import { isClimax, PAPER_TRIGGERS } from '../../rules/cards';
import { faceOf, type State } from '../../rules/state';
import type { Prompt, Weiss } from '../../rules/types';
import { isSeat } from '../../rules/vocabulary';
import { iconGlyph } from '../cards/glyphs';
import { Pad } from './pad';

const say = {
  notClimax: { en: 'Not a climax', ja: 'クライマックス以外' },
  noIcon: { en: 'No icon', ja: 'アイコンなし' },
  twoSouls: { en: '2 souls', ja: 'ソウル2' },
  oneSoul: { en: 'CX, soul', ja: 'CXソウル' },
  allPlain: (count: number): Text => ({
    en: `No climax in all ${count}`,
    ja: `${count}枚ともクライマックス以外`,
  }),
  other: { en: 'Other CX', ja: '他のCX' },
};

const kindName = (climax: boolean): Name => (climax ? typeNames.climax : say.notClimax);

function labelsOf(state: State, prompt: Prompt): Name[] {
  if (prompt.kind === 'options') return prompt.options;
  if (prompt.kind === 'cards')
    return prompt.cards.map((ref) => kindName(isClimax(faceOf(state, ref))));
  if (prompt.kind === 'waiting') return prompt.effects.map(({ ability }) => ability?.text ?? '');
  return prompt.kind === 'may' ? [answers.no, answers.yes] : [false, true].map(kindName);
}

function triggerName({ climax, icons }: (typeof PAPER_TRIGGERS)[number]): Name {
  const last = icons.at(-1);
  if (!last) return say.noIcon;
  if (last === 'soul' && climax) return icons.length > 1 ? say.twoSouls : say.oneSoul;
  return last === 'other' ? say.other : iconName(last);
}

/** How many flips one tap may answer: the rest of a run that no refresh breaks into. */
function flipsAtOnce(state: State, { prompt, seat }: ChoiceQuestion<Prompt>): number {
  if (prompt.kind !== 'flip' || !['damage', 'brainstorm'].includes(prompt.purpose)) return 0;
  const left = prompt.of - prompt.nth + 1;
  return isSeat(seat) && state.players[seat].zones.deck.length > left ? left : 0;
}

/** One tap answers it. It is made anew for the next question. */
export function PaperQuestion(
  props: BattleProps<Weiss> & { question: ChoiceQuestion<Prompt> },
): JSX.Element {
  const { battle, question } = untrack(() => ({ ...props }));
  const { prompt, least } = question;
  const isTrigger = prompt.kind === 'flip' && prompt.purpose === 'trigger';
  const asked = untrack(battle.plain);
  const labels = labelsOf(asked, prompt);
  const run = flipsAtOnce(asked, question);

  function answerRun(): void {
    for (let nth = 0; nth < run; nth++) {
      const open = battle.question();
      const isOfRun = open?.kind === 'choice' && flipsAtOnce(battle.state, open) === run - nth;
      // The later answers count as automatic, so that one undo takes back the one tap.
      if (!isOfRun || !battle.answer([0], { automatic: nth > 0 })) return;
      // The next question is read at once.
      flush();
    }
  }

  const triggers = (climax: boolean): JSX.Element => (
    <For each={PAPER_TRIGGERS.filter((trigger) => trigger.climax === climax)}>
      {(trigger) => (
        <Button
          label={triggerName(trigger)}
          icon={trigger.icons.slice(-1).map((icon) => (
            <Glyph path={iconGlyph(icon)} />
          ))}
          tone={climax ? undefined : 'primary'}
          onClick={() => battle.answer([PAPER_TRIGGERS.indexOf(trigger)])}
        />
      )}
    </For>
  );

  return (
    <>
      <Show
        when={!isTrigger}
        fallback={
          <Pad columns={5} size="small">
            {triggers(true)}
          </Pad>
        }
      >
        <Pad columns={labels.length} size="large">
          <For each={labels}>
            {(label, index) => (
              <Button
                label={label}
                tone={label === typeNames.climax ? 'primary' : undefined}
                onClick={() => battle.answer([index()])}
              />
            )}
          </For>
        </Pad>
      </Show>
      <ButtonRow battle={battle}>
        {isTrigger && triggers(false)}
        {run > 1 && <Button label={say.allPlain(run)} onClick={answerRun} />}
        {least === 0 && <Button label={answers.none} onClick={() => battle.answer([])} />}
      </ButtonRow>
    </>
  );
}

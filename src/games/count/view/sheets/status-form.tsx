import type { JSX } from '@solidjs/web';
import { createSignal, For, Show } from 'solid-js';
import { findContent } from '../../../../ui/library/store';
import { Button } from '../../../../ui/button';
import { TextField, Toggle } from '../../../../ui/fields';
import { Glyph } from '../../../../ui/glyph';
import { Stepper } from '../../../../ui/stepper';
import { statusKind } from '../../kinds';
import type { Status } from '../../rules/cards';
import { GM } from '../../rules/seats';
import { roundsLabel } from '../editors/status';
import { statusGlyph } from '../glyphs';
import { type CharacterProps, indexOf } from './sheet-props';

const say = {
  override: { en: 'Set the duration', ja: '持続ラウンドを指定' },
  overrideHint: {
    en: 'Otherwise a status lasts its own rounds, and a tag until removed.',
    ja: '指定しなければ、状態は本来のラウンド数、タグは解除まで続きます。',
  },
  tag: { en: 'Or a tag of your own', ja: '自由なタグ' },
  add: { en: 'Add the tag', ja: 'タグを付ける' },
};

export function StatusForm(props: CharacterProps): JSX.Element {
  const [overridesRounds, setOverridesRounds] = createSignal(false);
  const [rounds, setRounds] = createSignal(2);
  const [tag, setTag] = createSignal('');

  function give(kind: Status): void {
    const status = { ...kind, rounds: overridesRounds() ? rounds() || undefined : kind.rounds };
    if (props.battle.act(GM, { type: 'tag', who: indexOf(props), status })) props.onClose();
  }

  return (
    <>
      <Toggle
        label={say.override}
        hint={say.overrideHint}
        value={overridesRounds()}
        onChange={setOverridesRounds}
      />
      <Show when={overridesRounds()}>
        <Stepper label={roundsLabel} value={rounds()} least={0} most={99} onChange={setRounds} />
      </Show>
      <div class="pairs">
        <For each={[...findContent(statusKind), ...statusKind.samples]}>
          {(status) => (
            <Button
              label={status.name}
              icon={<Glyph path={statusGlyph(status)} />}
              onClick={() => give(status)}
            />
          )}
        </For>
      </div>
      <TextField label={say.tag} value={tag()} onChange={setTag} />
      <Button label={say.add} disabled={!tag().trim()} onClick={() => give({ name: tag() })} />
    </>
  );
}

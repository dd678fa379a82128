import type { JSX } from '@solidjs/web';
import { t } from '../../../../ui/i18n/translate';
import { listOptions } from '../../../../ui/library/editor';
import { CollectionView } from '../../../../ui/library/collection-view';
import { Button } from '../../../../ui/button';
import { createDraft } from '../../../../ui/draft';
import { Choice, TextField } from '../../../../ui/fields';
import { Sheet } from '../../../../ui/sheet';
import { Stepper } from '../../../../ui/stepper';
import { toast } from '../../../../ui/toast';
import { type Character, combatantOf } from '../../cast';
import { reasons } from '../../i18n/reasons';
import { terms } from '../../i18n/terms';
import { characterKind } from '../../kinds';
import { MAX_HP, MAX_VALUE } from '../../rules/cards';
import { GM } from '../../rules/seats';
import { frontPlace } from '../../rules/space';
import { areEnemiesAutomatic } from '../../rules/state';
import { characterShelf } from '../editors/character';
import type { ToolProps } from './sheet-props';

export const addTitle = { en: 'Add a combatant', ja: '参戦させる' };

const say = {
  name: { en: 'Name', ja: '名前' },
  add: { en: 'Add', ja: '追加する' },
  library: { en: 'Or take one from the library.', ja: 'ライブラリから選ぶこともできます。' },
};

export function AddSheet(props: ToolProps): JSX.Element {
  const [draft, setDraft] = createDraft<
    Pick<Character, 'side' | 'hp' | 'actionValue'> & { name: string }
  >({
    name: '',
    side: 'enemy',
    hp: 12,
    actionValue: 10,
  });

  function add(character: Character): void {
    const battle = props.battle;
    const place = frontPlace(battle.state, character.side);
    if (place === undefined) {
      toast(reasons.placeTaken);
      return;
    }
    // A newcomer is run as the rest of the enemies are.
    const auto = character.side === 'enemy' && areEnemiesAutomatic(battle.state);
    const combatant = { ...combatantOf({ ...character, place }, battle.seal), auto };
    if (battle.act(GM, { type: 'add', combatant })) props.onDone();
  }

  return (
    <Sheet title={addTitle} onClose={props.onClose}>
      <TextField label={say.name} value={draft.name} onChange={(name) => setDraft({ name })} />
      <Stepper
        label={terms.hp}
        value={draft.hp}
        least={1}
        most={MAX_HP}
        onChange={(hp) => setDraft({ hp })}
      />
      <Stepper
        label={terms.actionValue}
        value={draft.actionValue}
        least={1}
        most={MAX_VALUE}
        onChange={(actionValue) => setDraft({ actionValue })}
      />
      <Choice
        label={terms.side}
        options={listOptions(terms.sides)}
        value={draft.side}
        onChange={(side) => setDraft({ side })}
      />
      <Button
        label={say.add}
        tone="primary"
        disabled={!draft.name.trim()}
        onClick={() => add({ ...characterKind.blank, ...draft, maxHp: draft.hp })}
      />
      <p>{t(say.library)}</p>
      <CollectionView view={characterShelf} onPick={add} />
    </Sheet>
  );
}

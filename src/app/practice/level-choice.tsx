import type { JSX } from '@solidjs/web';
import { createSignal, untrack } from 'solid-js';
import { type Level, LEVELS } from '../../engine/levels';
import type { BattleStore } from '../../storage/battle-store';
import type { Practice } from '../../storage/records';
import { Choice } from '../../ui/fields';

const label = { en: 'The computer’s level', ja: 'コンピューターの強さ' };
const names = {
  easy: { en: 'Easy', ja: 'やさしい' },
  normal: { en: 'Normal', ja: 'ふつう' },
  hard: { en: 'Hard', ja: 'つよい' },
};
const options = LEVELS.map((value) => ({ value, label: names[value] }));

export function LevelChoice(props: {
  value: Level;
  onChange: (level: Level) => void;
  bare?: boolean;
}): JSX.Element {
  return <Choice label={label} options={options} {...props} />;
}

/** Changes the level of a game under way, from the computer's next move on. */
export function BattleLevel(props: { store: BattleStore; practice: Practice }): JSX.Element {
  const { store, practice } = untrack(() => ({ ...props }));
  const [level, setLevel] = createSignal(practice.level);
  function change(chosen: Level): void {
    practice.level = setLevel(chosen);
    void store.save();
  }
  return <LevelChoice value={level()} onChange={change} />;
}

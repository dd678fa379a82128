import type { JSX } from '@solidjs/web';
import type { Name, Text } from '../../../../engine/text';
import type { Ability } from '../../rules/ability';
import { abilityFault } from '../../rules/legality';
import { Options } from '../options';

/** One field of an ability, picked from a list. What the rules forbid is dimmed, and says why. */
export function Picked<Key extends string>(props: {
  label: Name;
  keys: readonly Key[];
  names: Record<Key, Name>;
  value: Key;
  edit: (key: Key) => Ability;
  refuse?: (key: Key) => Text | undefined;
  onChange: (ability: Ability) => void;
}): JSX.Element {
  return (
    <Options
      {...props}
      refuse={(key) => props.refuse?.(key) ?? abilityFault(props.edit(key))}
      onChange={(key) => props.onChange(props.edit(key))}
    />
  );
}

import type { JSX } from '@solidjs/web';
import type { Kind, Named } from '../../content/kind';

/** An editor never changes its value: it hands over a new one. */
export interface EditorProps<Value> {
  value: Value;
  onChange(this: void, value: Value): void;
}

/** A kind of content with its screens. `view/shelves.ts` exports a game's list as `shelves`. */
export interface CollectionDefinition<Value extends Named = Named> {
  kind: Kind<Value>;
  /** The fields below the name. */
  Editor(this: void, props: EditorProps<Value>): JSX.Element;
  /** A small picture before the name, in lists. */
  Icon?(this: void, props: { value: Value }): JSX.Element;
  /** A small picture under the name, in lists. */
  Preview?(this: void, props: { value: Value }): JSX.Element;
  /** Buttons that write it in other tools' formats. */
  Exports?(this: void, props: { value: Value }): JSX.Element;
}

export interface Fields<Value> {
  /** The `value` and `onChange` of one field, to spread into a widget. */
  field: <Key extends keyof Value>(key: Key) => EditorProps<Value[Key]>;
  change: (changes: Partial<Value>) => void;
}

export function createFields<Value>(props: EditorProps<Value>): Fields<Value> {
  const change = (changes: object): void => props.onChange({ ...props.value, ...changes });
  return {
    change,
    field: (key) => ({
      get value() {
        return props.value[key];
      },
      onChange: (value) => change({ [key]: value }),
    }),
  };
}

/** For a stepper on an optional number, where 0 stands for none. */
export const zeroForNone = (props: EditorProps<number | undefined>): EditorProps<number> => ({
  get value() {
    return props.value ?? 0;
  },
  onChange: (value) => props.onChange(value || undefined),
});

/** For a switch on an optional flag. */
export const offForNone = (props: EditorProps<boolean | undefined>): EditorProps<boolean> => ({
  get value() {
    return props.value ?? false;
  },
  onChange: (value) => props.onChange(value || undefined),
});

/** The options of a `Choice`, from a table of their names. */
export const listOptions = <Key extends string, Label>(
  names: Record<Key, Label>,
): { value: Key; label: Label }[] =>
  (Object.keys(names) as Key[]).map((value) => ({ value, label: names[value] }));

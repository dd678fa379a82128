import { createStore } from 'solid-js';

export type Draft<Value> = [value: Value, change: (changes: Partial<Value>) => void];

/** A store of a form's fields, and the way to change some of them. */
export function createDraft<Value extends object>(initial: Value): Draft<Value> {
  const [value, setValue] = createStore<object>(initial);
  return [value as Value, (changes) => setValue((draft) => void Object.assign(draft, changes))];
}

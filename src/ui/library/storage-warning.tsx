import type { JSX } from '@solidjs/web';
import { Show } from 'solid-js';
import { Notice } from '../notice';
import { getStorageWarning } from './store';

export function StorageWarning(): JSX.Element {
  return <Show when={getStorageWarning()}>{(text) => <Notice text={text()} tone="bad" />}</Show>;
}

import { lazy } from 'solid-js';
import type { Shell } from '../ui/shell';
import trialsWorkerUrl from './trials.worker?worker&url';

export const shell: Shell = {
  ImportSheet: lazy(() => import('./library/import-sheet')),
  trialsWorkerUrl,
};
